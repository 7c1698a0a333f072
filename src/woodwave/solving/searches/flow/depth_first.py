"""The complete search. Its only choice is which reserve's top run to move to an empty build pile."""

import numpy as np

from woodwave.rules.cards import PACK
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, spend
from woodwave.solving.kernel.compiler import compiled, helper
from woodwave.solving.kernel.hash_table import KNOWN, Table, new_table, table_add
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.flow.state import advance, covering, empty_piles, settle

_RESERVES = 8

# The layout of a reserve allows it seven runs, so it has seven states. The table has room for them all.
_POSITIONS = 7**_RESERVES

# The fields of a position on the stack.
_OPENED, _TOPS, _DEPTH, _CHOICE, _PROMISE = _FIELDS = range(5)
_STACK_SHAPE = (len(PACK) * _RESERVES, len(_FIELDS))

_CARDS_WORTH_A_PILE = 4


def solve(opened: int, tops: int, beneath: Words, meter: Meter) -> tuple[int, Words]:
    """Decides a position. With a win come the heads to move to empty piles, in order."""
    stack, choices = np.empty(_STACK_SHAPE, np.int64), np.empty(len(PACK), np.int64)
    outcome, length = _search(opened, tops, beneath, stack, new_table(1, _POSITIONS), meter, choices)
    return outcome, choices[1 : length + 1]


@compiled
def _search(
    opened: int, tops: int, beneath: Words, stack: Words, seen: Table, meter: Meter, choices: Words
) -> tuple[int, int]:
    stack[0, _OPENED], stack[0, _TOPS] = settle(opened, tops, beneath)
    stack[0, _DEPTH] = stack[0, _CHOICE] = 0
    size = 1
    while size:
        if not spend(meter, 1):
            return UNKNOWN, 0
        size -= 1
        depth = stack[size, _DEPTH]
        choices[depth] = stack[size, _CHOICE]
        # With every card open the suits are whole, and there are piles enough for them.
        if not covering(stack[size, _TOPS], beneath):
            return WON, depth
        size = _expand(stack, size, beneath, seen)
    return LOST, 0


@helper
def _expand(stack: Words, first: int, beneath: Words, seen: Table) -> int:
    """Puts a position's new successors in its place on the stack, and returns the stack's size."""
    opened, tops, depth = stack[first, _OPENED], stack[first, _TOPS], stack[first, _DEPTH]
    size = first
    untried = covering(tops, beneath) if empty_piles(opened, tops) else 0
    while untried:
        head = lowest_bit(untried)
        untried &= untried - 1
        next_opened, next_tops = advance(opened, tops, head, beneath)
        room = empty_piles(next_opened, next_tops)
        stuck = room == 0 and covering(next_tops, beneath) != 0
        if stuck or table_add(seen, (next_opened,)) == KNOWN:
            continue
        stack[size, _OPENED], stack[size, _TOPS], stack[size, _DEPTH] = next_opened, next_tops, depth + 1
        stack[size, _CHOICE] = head
        stack[size, _PROMISE] = count_bits(next_opened) + _CARDS_WORTH_A_PILE * room
        size += 1
    _raise_the_best(stack, first, size)
    return size


@helper
def _raise_the_best(stack: Words, first: int, size: int) -> None:
    """Brings the most promising of the siblings to the top of the stack."""
    for slot in range(first, size - 1):
        if stack[slot, _PROMISE] > stack[slot + 1, _PROMISE]:
            for field in range(_STACK_SHAPE[1]):
                stack[slot, field], stack[slot + 1, field] = stack[slot + 1, field], stack[slot, field]
