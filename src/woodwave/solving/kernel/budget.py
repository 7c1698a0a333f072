"""A budget as compiled code sees it."""

import ctypes
from typing import Any

import numpy as np
from numba import types

from woodwave.solving.budget import NODE_LIMIT, NODES_USED, STOP_ADDRESS, Budget
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.units import instruction
from woodwave.solving.kernel.words import Words
from woodwave.solving.verdicts import Verdict

Meter = Words

# What compiled searches return, and the verdicts that these stand for.
WON, LOST, UNKNOWN = range(3)
VERDICTS = (Verdict.WINNABLE, Verdict.LOST, Verdict.UNKNOWN)


def meter_of(budget: Budget) -> Meter:
    """An array that shares the budget's memory."""
    return np.frombuffer(budget.meter, np.int64)


@helper
def spend(meter: Meter, nodes: int) -> bool:
    """Counts some nodes. False once the search must stop."""
    meter[NODES_USED] += nodes
    return bool(meter[NODES_USED] <= meter[NODE_LIMIT] and not is_called_off(meter[STOP_ADDRESS]))


@inlined
def is_spent(meter: Meter) -> bool:
    """Whether the search must stop."""
    return not spend(meter, plain(0))


@inlined
def nodes_left(meter: Meter) -> int:
    """How many more it allows."""
    return plain(meter[NODE_LIMIT] - meter[NODES_USED])


def is_called_off(stop_address: int) -> bool:
    """Reads a word that another thread writes. A search that nothing can call off has the address 0."""
    return bool(stop_address and ctypes.c_int64.from_address(int(stop_address)).value)


@instruction(is_called_off, lambda _address: types.boolean)
def _write_reading(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    """A plain read could be hoisted out of the search's loop."""
    word = arguments[0].type
    unread = builder.block
    with builder.if_then(builder.icmp_signed("!=", arguments[0], word(0))):
        read = builder.block
        flag = builder.load_atomic(builder.inttoptr(arguments[0], word.as_pointer()), "monotonic", 8)
    found = builder.phi(word)
    found.add_incoming(word(0), unread)
    found.add_incoming(flag, read)
    return builder.icmp_signed("!=", found, word(0))
