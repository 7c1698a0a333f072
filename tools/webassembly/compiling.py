"""Turns a unit into a WebAssembly file: Numba writes LLVM code, LLVM compiles it, and `wasm-ld` links it."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numba
from llvmlite import binding
from numba import types
from numba.core import cgutils, codegen, cpu

from tools.webassembly import LINKER
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.units import Unit

UNIT_BYTES = 2**19
"""All units share one memory. Each has so much of it for its constants and its stack."""
_STACK_BYTES = 3 * 2**17
_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
# Numba's functions give a status, and take places for their result and their exception.
_ENTRY = """
define i32 @run(ptr %record) {{
  %result = alloca i64
  %exception = alloca i64
  %status = call i32 @"{name}"(ptr %result, ptr %exception, ptr %record)
  ret i32 %status
}}
"""


def leave_the_host_out() -> None:
    """From now on this process can run no compiled code.

    Numba would fold this machine's size of pointer into the code as it optimises, and compile it for nothing.
    """
    library: Any = codegen.JITCodeLibrary
    library._optimize_functions = library._optimize_final_module = lambda *_: None
    library._finalize_final_module = lambda self: setattr(self, "_finalized", True)
    library.get_pointer_to_function = lambda self, _name: self._ensure_finalized() or 0
    context: Any = cpu.CPUContext
    # Numba wants a built-in function that it has not seen before.
    context.get_executable = lambda _self, code, *_: code._ensure_finalized() or [].clear
    store = context.pack_value

    def pack_value(self: Any, builder: Any, kind: Any, value: Any, place: Any, align: Any = None) -> None:
        """A record that is stored as one value becomes an instruction for each of its bytes."""
        if isinstance(kind, types.Record):
            tools: Any = cgutils
            tools.raw_memmove(builder, place, value, tools.intp_t(kind.size), 1)
        else:
            store(self, builder, kind, value, place, align)

    context.pack_value = pack_value


def webassembly_of(unit: Unit, place: int) -> bytes:
    """`place` says which stretch of the memory is the unit's own. The first stretch stays empty."""
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    module = binding.parse_assembly(_llvm_code(unit))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != "run":
            value.linkage = "internal"
    tuning = binding.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_unrolling, tuning.loop_vectorization, tuning.slp_vectorization = False, False, False
    passes = binding.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return _linked(machine.emit_object(module), place)


def _llvm_code(unit: Unit) -> str:
    dispatcher: Any = helper(unit.function)
    dispatcher.compile((numba.from_dtype(unit.record_type),))
    (compiled,) = dispatcher.overloads.values()
    code = re.sub(r"^target .*$", "", str(compiled.library._final_module), flags=re.MULTILINE)
    return code + _ENTRY.format(name=compiled.fndesc.llvm_func_name)


def _linked(code: bytes, place: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, linked = Path(folder, "unit.o"), Path(folder, "unit.wasm")
        source.write_bytes(code)
        options = ["--no-entry", "--export=run", "--import-memory", "--allow-undefined", "--strip-all"]
        room = [f"--global-base={place * UNIT_BYTES}", f"-zstack-size={_STACK_BYTES}"]
        # The linker fails if the constants and the stack pass this.
        room += [f"--initial-memory={(place + 1) * UNIT_BYTES}"]
        subprocess.run([LINKER, *options, *room, "--compress-relocations", source, "-o", linked], check=True)
        return linked.read_bytes()
