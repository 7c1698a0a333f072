"""A state is copied as a block of memory. Assigning a record moves it byte by byte, and compiles slowly."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from woodwave.engine.state import STATE, State

_copier = cast("Callable[[Callable[..., Any]], Callable[[State, State], None]]", intrinsic)


@_copier
def copy_state(_typing: Any, target: Any, source: Any) -> Any:
    """Makes the first state equal to the second, which must be another."""

    def generate(context: Any, builder: Any, _signature: Any, states: Any) -> Any:
        cast("Any", cgutils).raw_memcpy(builder, *states, context.get_constant(types.intp, STATE.itemsize), 1)
        return context.get_dummy_value()

    return types.void(target, source), generate
