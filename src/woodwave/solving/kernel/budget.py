"""A budget as compiled code sees it."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

from woodwave.solving.budget import NODE_LIMIT, NODES_USED, STOPPED, Budget
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.verdicts import Verdict

Meter = Words

# What compiled searches return, and the verdicts that these stand for.
WON, LOST, UNKNOWN = range(3)
VERDICTS = (Verdict.WINNABLE, Verdict.LOST, Verdict.UNKNOWN)

_cell_reader = cast("Callable[[Callable[..., Any]], Callable[[Meter, int], int]]", intrinsic)


def meter_of(budget: Budget) -> Meter:
    """An array that shares the budget's memory."""
    return np.frombuffer(budget.meter, np.int64)


@helper
def spend(meter: Meter, nodes: int) -> bool:
    """Counts some nodes. False once the search must stop."""
    meter[NODES_USED] += nodes
    return bool(meter[NODES_USED] <= meter[NODE_LIMIT] and not _fresh_read(meter, STOPPED))


@_cell_reader
def _fresh_read(_typing: Any, array: Any, _index: Any) -> Any:
    """Reads a cell that another thread writes. A plain read could be hoisted out of the search's loop."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        return builder.load_atomic(builder.gep(data, [arguments[1]]), "monotonic", 8)

    return types.int64(array, types.intp), generate
