"""Memory for compiled code, without Numba's runtime, which a browser lacks.

What the host lends lasts until the unit returns. What is *local* lasts until its function returns, and is
far cheaper. Called from Python, each of these makes an ordinary array.
"""

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.np.arrayobj import populate_array
from numpy.typing import DTypeLike, NDArray

from woodwave.solving.kernel.units import ask_host, bytes_at, instruction

Shape = int | tuple[int, ...]

_tools: Any = cgutils
_WORD = ir.IntType(64)
_LOCAL_ALIGNMENT = 16


def new_array(shape: Shape, dtype: DTypeLike) -> NDArray[Any]:
    """Not cleared, so a large one costs only what is touched."""
    array = np.empty(shape, dtype)
    return array.view(np.recarray) if array.dtype.names else array


def new_zeros(shape: Shape, dtype: DTypeLike) -> NDArray[Any]:
    """Cleared."""
    array = np.zeros(shape, dtype)
    return array.view(np.recarray) if array.dtype.names else array


def new_record(dtype: DTypeLike) -> Any:
    """Cleared."""
    return new_zeros(1, dtype)[0]


def local_array(length: int, dtype: DTypeLike) -> NDArray[Any]:
    """Not cleared. Its length must be a constant."""
    return new_array(length, dtype)


def local_record(dtype: DTypeLike) -> Any:
    """Not cleared."""
    return new_array(1, dtype)[0]


def memory_mark() -> int:
    """For ``release_to``."""
    return 0


def release_to(mark: int) -> None:
    """Gives back all that was lent since the mark was made. The mark goes with it."""


def copy_record(target: Any, source: Any) -> None:
    """Numba's own assignment goes byte by byte, which is slow to run and very slow to compile."""
    for name in source.dtype.names:
        target[name] = source[name]


def record_in(words: NDArray[Any], dtype: DTypeLike) -> Any:
    """The start of an array, seen as a record."""
    return words.view(np.uint8)[: np.dtype(dtype).itemsize].view(dtype).view(np.recarray)[0]


def record_at(address: int, dtype: DTypeLike) -> Any:
    """A record that the host keeps from one call to the next."""
    return record_in(bytes_at(int(address), np.dtype(dtype).itemsize), dtype)


def _array_type(shape: Any, dtype: Any) -> Any:
    return types.Array(dtype.dtype, len(shape) if isinstance(shape, types.BaseTuple) else 1, "C")


def _local_array_type(length: Any, dtype: Any) -> Any:
    return _array_type(length, dtype) if isinstance(length, types.IntegerLiteral) else None


def _size_of(context: Any, item: Any) -> int:
    return int(context.get_abi_sizeof(context.get_data_type(item)))


def _array_at(context: Any, builder: Any, kind: Any, start: Any, lengths: list[Any]) -> Any:
    array, strides = context.make_array(kind)(context, builder), [_WORD(_size_of(context, kind.dtype))]
    for length in reversed(lengths[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    start = builder.bitcast(start, array.data.type)
    populate_array(array, start, lengths, strides, strides[-1], meminfo=None)  # type: ignore[no-untyped-call]
    return array._getvalue()


def _borrow(context: Any, builder: Any, size: Any, *, clears: bool) -> Any:
    start = builder.inttoptr(ask_host(context, builder, "allocate", size), _tools.voidptr_t)
    if clears:
        _tools.memset(builder, start, size, 0)
    return start


def _borrow_array(context: Any, builder: Any, signature: Any, shape: Any, *, clears: bool) -> Any:
    kind = signature.args[0]
    is_tuple = isinstance(kind, types.BaseTuple)
    parts = zip(_tools.unpack_tuple(builder, shape), kind, strict=True) if is_tuple else [(shape, kind)]
    lengths = [context.cast(builder, length, its_type, types.int64) for length, its_type in parts]
    size = _WORD(_size_of(context, signature.return_type.dtype))
    for length in lengths:
        size = builder.mul(size, length)
    start = _borrow(context, builder, size, clears=clears)
    return _array_at(context, builder, signature.return_type, start, lengths)


def _on_the_stack(builder: Any, size: int) -> Any:
    with builder.goto_entry_block():
        start = builder.alloca(ir.ArrayType(_WORD, math.ceil(size / 8)))
    start.align = _LOCAL_ALIGNMENT
    return start


@instruction(new_array, _array_type)
def _write_new_array(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _borrow_array(context, builder, signature, arguments[0], clears=False)


@instruction(new_zeros, _array_type)
def _write_new_zeros(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _borrow_array(context, builder, signature, arguments[0], clears=True)


@instruction(new_record, lambda dtype: dtype.dtype)
def _write_new_record(context: Any, builder: Any, signature: Any, _arguments: Any) -> Any:
    start = _borrow(context, builder, _WORD(signature.return_type.size), clears=True)
    return builder.bitcast(start, context.get_value_type(signature.return_type))


@instruction(local_array, _local_array_type)
def _write_local_array(context: Any, builder: Any, signature: Any, _arguments: Any) -> Any:
    kind, length = signature.return_type, signature.args[0].literal_value
    start = _on_the_stack(builder, length * _size_of(context, kind.dtype))
    return _array_at(context, builder, kind, start, [_WORD(length)])


@instruction(local_record, lambda dtype: dtype.dtype)
def _write_local_record(context: Any, builder: Any, signature: Any, _arguments: Any) -> Any:
    start = _on_the_stack(builder, signature.return_type.size)
    return builder.bitcast(start, context.get_value_type(signature.return_type))


@instruction(memory_mark, lambda: types.int64)
def _write_mark(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
    return ask_host(context, builder, "allocate", _WORD(0))


@instruction(release_to, lambda _mark: types.none)
def _write_release(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    ask_host(context, builder, "release", arguments[0])
    return context.get_dummy_value()


@instruction(copy_record, lambda target, source: types.none if target == source else None)
def _write_copy(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """The two may be one record."""
    _tools.raw_memmove(builder, *arguments, _WORD(signature.args[0].size), 1)
    return context.get_dummy_value()


@instruction(record_in, lambda _words, dtype: dtype.dtype)
def _write_record_in(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(start, context.get_value_type(signature.return_type))


@instruction(record_at, lambda _address, dtype: dtype.dtype)
def _write_record_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))
