"""The complete search. It takes the most promising position next, and counts moves against a line."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import count_bits, mix
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, Table, new_table, table_add
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.memory import new_array, new_zeros
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.canfield.building import settle
from woodwave.solving.searches.canfield.dead_ends import is_dead_end
from woodwave.solving.searches.canfield.keys import KEY_WORDS, key_of, state_of
from woodwave.solving.searches.canfield.moves import MOST_MOVES, list_moves, play, stock_turns
from woodwave.solving.searches.canfield.state import Deal, State, is_won

_BYTES_A_POSITION = 72
# The moves, the crowds and the first buckets.
_OTHER_BYTES = 40_000
# A node finds under three new positions on average, though the first few may find more.
_POSITIONS_A_NODE, _SPARE_POSITIONS = 4, 4096

_FIELD_COUNT = 4
_PARENT, _MOVE, _LENGTH, _WASTE_SIZE = range(_FIELD_COUNT)

# What is left to do, weighed against a turn already taken.
_RESERVE_CARD, _TALON_CARD, _COLUMN_CARD, _COLUMN = 30, 8, 6, 6

# Positions that differ only in which talon cards lie on the columns are of a kind. Each that is found makes
# the next less promising, so that the search does not spend itself on one hopeless plan.
_KINDS = 4096
_CROWD_WORTH_A_TURN = 2


class Workspace(NamedTuple):
    """The memory of a search."""

    seen: Table
    trail: NDArray[np.int32]
    """For each entry in the table: how it was first reached, and what its key leaves out."""
    waiting: Words
    """A heap of the entries that have not been expanded."""
    moves: Words
    crowds: Words
    """How many positions of each kind have been found."""


@helper
def search(start: State, deal: Deal, room: int, meter: Meter, found: Words) -> tuple[int, int]:
    """The outcome, and how many moves of a win are in ``found``."""
    most = (room - _OTHER_BYTES) // _BYTES_A_POSITION
    capacity = min(most, _POSITIONS_A_NODE * min(nodes_left(meter), most) + _SPARE_POSITIONS)
    if capacity <= 0:
        return UNKNOWN, 0
    space = Workspace(
        new_table(plain(KEY_WORDS), capacity),
        new_array((capacity, _FIELD_COUNT), np.int32),
        new_array(capacity, np.int64),
        new_array(MOST_MOVES, np.int64),
        new_zeros(_KINDS, np.int64),
    )
    outcome, entry = _search_in(start, deal, space, meter)
    length = _retrace(space, entry, found)
    return outcome if length <= len(found) else UNKNOWN, length


@helper
def _retrace(space: Workspace, entry: int, found: Words) -> int:
    """Returns how many moves lead to the entry, and writes them down if they fit."""
    length, earlier = 0, entry
    while earlier:
        length, earlier = length + 1, space.trail[earlier, _PARENT]
    for place in range(length - 1 if length <= len(found) else -1, -1, -1):
        found[place], entry = space.trail[entry, _MOVE], space.trail[entry, _PARENT]
    return length


@helper
def _search_in(start: State, deal: Deal, space: Workspace, meter: Meter) -> tuple[int, int]:
    """The outcome, and if it is ``WON``, the entry of the won position."""
    # Under `always`, building that is due at the start waits for the player's first move.
    start = start if deal.always else settle(start, deal)
    entry = table_add(space.seen, key_of(start, deal))
    _record(space, entry, parent=entry, move=plain(0), length=plain(0), state=start)
    heap_push(space.waiting, plain(0), _cost(start, entry, space), entry)
    waiting = plain(1)
    while waiting:
        parent = heap_pop(space.waiting, waiting)
        waiting -= 1
        state = state_of(space.seen.rows[parent], space.trail[parent, _WASTE_SIZE], deal)
        if not spend(meter, plain(1)):
            return UNKNOWN, 0
        if is_won(state):
            return WON, parent
        if is_dead_end(state, deal):
            continue
        for index in range(list_moves(state, deal, space.moves)):
            move = space.moves[index]
            after = play(state, move, deal)
            entry = table_add(space.seen, key_of(after, deal))
            if entry == FULL:
                return UNKNOWN, 0
            if entry != KNOWN:
                length = space.trail[parent, _LENGTH] + 1 + stock_turns(move)
                _record(space, entry, parent, move, length, after)
                heap_push(space.waiting, waiting, _cost(after, entry, space), entry)
                waiting += 1
    return LOST, 0


@helper
def _record(space: Workspace, entry: int, parent: int, move: int, length: int, state: State) -> None:
    step = space.trail[entry]
    step[_PARENT], step[_MOVE], step[_LENGTH], step[_WASTE_SIZE] = parent, move, length, state.waste_size


@helper
def _cost(state: State, entry: int, space: Workspace) -> int:
    """How unpromising a new entry looks. It is also counted among those of its kind."""
    kind = mix(mix(state.reserve_size, state.bottoms), state.built) & _KINDS - 1
    space.crowds[kind] += 1
    return int(
        space.trail[entry, _LENGTH]
        + _RESERVE_CARD * state.reserve_size
        + _TALON_CARD * count_bits(state.talon)
        + _COLUMN_CARD * count_bits(state.tableau)
        + _COLUMN * count_bits(state.bottoms)
        + space.crowds[kind] // _CROWD_WORTH_A_TURN
    )
