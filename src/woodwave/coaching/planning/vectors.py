"""Rows of floats that compiled code keeps in the processor's vector registers.

Numba's own loops would store every partial sum, which is most of a small network's cost.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

Vector: TypeAlias = Any

_instruction = cast("Callable[[Callable[..., Any]], Callable[..., Any]]", intrinsic)


class _VectorType(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Vector({width})")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _VectorType) -> None:
        super().__init__(manager, kind, ir.VectorType(ir.FloatType(), kind.width))  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    floats = context.make_array(table)(context, builder, arguments[0]).data
    start = builder.mul(arguments[1], arguments[1].type(table.shape[1]))
    return builder.bitcast(
        builder.gep(floats, [start]), ir.VectorType(ir.FloatType(), table.shape[1]).as_pointer()
    )


def _lanes(*numbers: int) -> Any:
    return ir.Constant(ir.VectorType(ir.IntType(32), len(numbers)), list(numbers))


@_instruction
def row(_typing: Any, table: Any, _place: Any) -> Any:
    """A row of a record's table."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _VectorType(table.shape[1])(table, types.int64), write


@_instruction
def set_row(_typing: Any, table: Any, _place: Any, vector: Any) -> Any:
    """Stores a vector as a row of a record's table."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.none(table, types.int64, vector), write


@_instruction
def add(_typing: Any, one: Any, other: Any) -> Any:
    """Their sum, lane by lane."""
    return one(one, other), lambda _context, builder, _signature, both: builder.fadd(*both)


@_instruction
def times(_typing: Any, one: Any, other: Any) -> Any:
    """Their product, lane by lane."""
    return one(one, other), lambda _context, builder, _signature, both: builder.fmul(*both)


@_instruction
def scaled(_typing: Any, vector: Any, _factor: Any) -> Any:
    """Each lane times a number."""

    def write(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(arguments[0], arguments[1], ir.IntType(32)(0))
        return builder.fmul(arguments[0], builder.shuffle_vector(first, first, _lanes(*[0] * vector.width)))

    return vector(vector, types.float32), write


@_instruction
def where_positive(_typing: Any, test: Any, vector: Any) -> Any:
    """The second vector in the lanes where the first is positive, and zero in the others."""

    def write(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = arguments[0].type(None)
        return builder.select(builder.fcmp_ordered(">", arguments[0], zeros), arguments[1], zeros)

    return vector(test, vector), write


@_instruction
def total(_typing: Any, vector: Any) -> Any:
    """The sum of the lanes. It adds halves, in an order that is the same on every processor."""

    def write(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        lanes, width = arguments[0], vector.width
        while width > 1:
            halves = _lanes(*range(width // 2)), _lanes(*range(width // 2, width))
            lanes = builder.fadd(*(builder.shuffle_vector(lanes, lanes, half) for half in halves))
            width //= 2
        return builder.extract_element(lanes, ir.IntType(32)(0))

    return types.float32(vector), write
