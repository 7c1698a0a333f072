"""Units: compiled functions of one record, which run alike under Python and in a browser.

Each is compiled on its own, and becomes one WebAssembly file. Its *host*, which is this module or the
browser's ``units.js``, lends it memory and carries its calls to other units.
"""

import ctypes
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable, typeof_impl
from numpy.typing import NDArray

from woodwave.solving.kernel.compiler import compiled, inlined

ALIGNMENT = 64
UNITS: dict[int, "Unit"] = {}
"""Those that have been imported, by number."""


class Unit:
    """Python and compiled code both call it with its record, in which it leaves its answer."""

    def __init__(self, name: str, record_type: np.dtype[Any], function: Callable[[Any], None]) -> None:
        self.name, self.record_type, self.function = name, record_type, function
        self.number = number = zlib.crc32(name.encode())
        self._compiled: Any = compiled(function, makes_arrays=False)
        UNITS[number] = self

        def call(record: Any) -> None:
            call_unit(number, record)

        call.__qualname__ = f"call_{number}"
        self.caller = inlined(call)

    def __call__(self, record: Any) -> None:
        """Runs it. The memory that it takes is given back when it returns."""
        if record.dtype.itemsize != self.record_type.itemsize:
            raise TypeError(f"The unit {self.name} was given another kind of record.")
        with lent_memory():
            self._compiled(record if _IS_COMPILING else record.view((np.record, record.dtype)))

    def load(self) -> None:
        """Compiles it, or loads it from the disk cache, so that no time limit pays for that."""
        if hasattr(self._compiled, "compile"):
            self._compiled.compile((numba.from_dtype(self.record_type),))


def unit(name: str, record_type: np.dtype[Any]) -> Callable[[Callable[[Any], None]], Unit]:
    """Makes a function a unit. The name is also that of its WebAssembly file."""
    return lambda function: Unit(name, record_type, function)


def call_unit(number: int, record: Any) -> None:
    """For a unit that is only known as the code runs, such as the game's search."""
    UNITS[number](record)


class _HostFailedError(Exception):
    """Compiled code raises it in place of the host's own exception."""


class _Host(threading.local):
    def __init__(self) -> None:
        self.lent: list[tuple[int, object]] = []
        self.failure: BaseException | None = None


_host = _Host()
_IS_COMPILING = not cast("Any", numba.config).DISABLE_JIT


@contextmanager
def lent_memory() -> Iterator[None]:
    """What compiled code takes inside the block is given back at its end."""
    count = len(_host.lent)
    try:
        yield
    except _HostFailedError as stand_in:
        failure, _host.failure = _host.failure or stand_in, None
        raise failure from None
    finally:
        del _host.lent[count:]


def _allocate(size: int, _unused: int) -> int:
    block = np.empty(size + ALIGNMENT, np.uint8)
    start: int = block.ctypes.data
    _host.lent.append((start + -start % ALIGNMENT, block))
    return _host.lent[-1][0]


def _release(address: int, _unused: int) -> int:
    del _host.lent[[start for start, _ in _host.lent].index(address) :]
    return 1


def bytes_at(address: int, size: int) -> NDArray[np.uint8]:
    """A view of that memory."""
    return np.frombuffer(memoryview((ctypes.c_uint8 * size).from_address(address)), np.uint8)


def _call(number: int, address: int) -> int:
    called = UNITS[number]
    called(bytes_at(address, called.record_type.itemsize).view(called.record_type)[0])
    return 1


def _offer(name: str, service: Callable[[int, int], int]) -> object:
    """No exception can pass through compiled code. So the service gives 0, and the exception waits."""

    def guarded(first: int, second: int) -> int:
        try:
            return service(first, second)
        except BaseException as error:  # noqa: BLE001 (``lent_memory`` raises it again)
            _host.failure = error
            return 0

    callback = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_int64)(guarded)
    binding.add_symbol(f"woodwave_{name}", ctypes.cast(callback, ctypes.c_void_p).value)
    return callback


_SERVICES = [_offer("allocate", _allocate), _offer("release", _release), _offer("call", _call)]


def ask_host(context: Any, builder: Any, service: str, first: Any, second: Any = None) -> Any:
    """Writes a call to one of the host's services, each of which takes two words and gives one."""
    word = ir.IntType(64)
    declared = cast("Any", cgutils).get_or_insert_function(
        builder.module, ir.FunctionType(word, [word, word]), f"woodwave_{service}"
    )
    result = builder.call(declared, [first, second or word(0)])
    with builder.if_then(builder.icmp_signed("==", result, word(0)), likely=False):
        context.call_conv.return_user_exc(builder, _HostFailedError)
    return result


def instruction(function: Callable[..., Any], result: Callable[..., Any]) -> Callable[[Any], Any]:
    """Gives a Python function its compiled form. ``result`` maps the arguments' types to the result's."""
    cast("Any", type_callable)(function)(lambda _context: result)
    return lower_builtin(function, types.VarArg(types.Any))  # type: ignore[no-any-return, no-untyped-call]


@instruction(call_unit, lambda _number, record: types.none if isinstance(record, types.Record) else None)
def _write_call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    number = context.cast(builder, arguments[0], signature.args[0], types.int64)
    ask_host(context, builder, "call", number, builder.ptrtoint(arguments[1], number.type))
    return context.get_dummy_value()


typeof_impl.register(Unit, lambda called, _context: types.Dispatcher(called.caller))
