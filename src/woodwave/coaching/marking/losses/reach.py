"""All that can still happen in a lost position, found by trying every move."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.marking.remarks import LONGEST_LINE, Remarks
from woodwave.engine.moves import (
    MOST_MOVES,
    NO_MOVE,
    USE_STOCK,
    count_of,
    first_built_on,
    list_moves,
    source_of,
)
from woodwave.engine.playing import apply_move, next_automatic_move
from woodwave.engine.state import (
    IN_SUIT,
    LIFT_CARD,
    LIFT_SUPERMOVE,
    MOST_PILES,
    STATE,
    Rules,
    State,
    card_at,
    cards_in,
    in_order,
    lies_on,
    size,
)
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, new_table, table_add
from woodwave.solving.kernel.memory import copy_record, local_record, new_array

Reach: TypeAlias = Any
"""A record of type ``REACH``."""

REACH = np.dtype(
    [
        ("unmoved", np.int64, MOST_PILES),  # How many cards at each pile's bottom never move.
        ("most_gained", np.int64),  # Cards that go up or, with no foundations, leave the reserves.
        ("most_free", np.int64),  # Free piles, where there are only runs.
        ("joined", np.int64),  # A bit for each card of a column on which the next of its suit can lie.
    ]
)
"""What holds over every way of playing on."""

_MOST_POSITIONS = 25_000
# How a position was first reached.
_WAY = np.dtype([("before", np.int64), ("move", np.int64)])


@helper
def reach_by_the_rules(rules: Rules, start: State, mode: int, reach: Reach, remarks: Remarks) -> bool:
    """Narrows ``reach``, which begins as if nothing could move. False if there are too many ways on.

    The line that it leaves in ``remarks`` gains the most, and ends with no move left if such a one can.
    """
    reached, seen = new_array(_MOST_POSITIONS, STATE), new_table(plain(1), plain(_MOST_POSITIONS))
    moves, after = new_array(MOST_MOVES, np.int32), local_record(STATE)
    copy_record(reached[table_add(seen, (_identity(rules, start),))], start)
    ways = new_array(_MOST_POSITIONS, _WAY)
    done = furthest = best = plain(0)
    while done < seen.size[0]:
        state = reached[done]
        gained, listed = _gained(rules, state) - _gained(rules, start), list_moves(rules, state, moves, False)
        if 2 * gained + (listed == 0) > best:
            furthest, best = done, 2 * gained + (listed == 0)
        reach.most_gained = max(reach.most_gained, gained)
        reach.joined |= _joined(rules, state)
        for place in range(listed):
            move = plain(moves[place])
            if _only_splits_a_run(rules, state, move):
                _note_lifted(reach, state, move)
                continue
            copy_record(after, state)
            _play_and_note(rules, after, move, mode, reach)
            entry = table_add(seen, (_identity(rules, after),))
            if entry == FULL:
                return False
            if entry != KNOWN:
                copy_record(reached[entry], after)
                ways[entry].before, ways[entry].move = done, move
        done += 1
    _give_line(ways, furthest, remarks)
    return True


@helper
def _give_line(ways: Any, last: int, remarks: Remarks) -> None:
    """From the first position to that one, unless it is too long."""
    length, entry = plain(0), last
    while entry:
        length, entry = length + 1, ways[entry].before
    remarks.line_length, entry = length if length <= LONGEST_LINE else 0, last
    for step in range(remarks.line_length - 1, -1, -1):
        remarks.line[step], entry = ways[entry].move, ways[entry].before


@inlined
def _has_twins(rules: Rules) -> bool:
    return bool(rules.decks > 1 or rules.suits < 4)


@inlined
def _runs_move_whole(rules: Rules) -> bool:
    """Whether columns are built in suit, a run always moves as one, and no gap is refilled."""
    lifts_runs = rules.lift != LIFT_CARD and rules.lift != LIFT_SUPERMOVE
    return bool(rules.column_order == IN_SUIT and lifts_runs and not rules.refills)


@helper
def _only_splits_a_run(rules: Rules, state: State, move: int) -> bool:
    """Where runs of one suit move whole and columns are the only places, a split makes no move possible."""
    has_other_places = rules.first_reserve > 0 or size(state, rules.stock) > 0
    if move == USE_STOCK or has_other_places or _has_twins(rules) or not _runs_move_whole(rules):
        return False
    source = source_of(move)
    left = size(state, source) - count_of(move)
    if not first_built_on(rules) <= source < rules.waste or left <= state.hidden[source]:
        return False
    return lies_on(rules, card_at(state, source, left), card_at(state, source, left - 1))


@inlined
def _note_lifted(reach: Reach, state: State, move: int) -> None:
    source = source_of(move)
    reach.unmoved[source] = min(reach.unmoved[source], size(state, source) - count_of(move))


@helper
def _play_and_note(rules: Rules, state: State, move: int, mode: int, reach: Reach) -> None:
    """Move by move, since a pile that is emptied may be filled again within the turn."""
    builds = move == USE_STOCK or source_of(move) >= rules.first_cell
    while move != NO_MOVE:
        _note_lifted(reach, state, move)
        apply_move(rules, state, move)
        for pile in range(rules.stock):
            reach.unmoved[pile] = min(reach.unmoved[pile], size(state, pile))
        move = next_automatic_move(rules, state, mode) if builds else NO_MOVE


@helper
def _identity(rules: Rules, state: State) -> int:
    """Piles change places only once both were emptied, unless equal cards could be confused."""
    is_dealt_on = rules.stock_to_columns and size(state, rules.stock) > 0
    last_alike = rules.first_cell if _has_twins(rules) else rules.first_column if is_dealt_on else rules.waste
    total = plain(0)
    for pile in range(rules.stock + 1):
        kind = (pile >= rules.first_cell) + (pile >= rules.first_reserve) + (pile >= rules.first_column)
        cards = mix(kind + 1 if pile < last_alike else pile + 5, plain(state.hidden[pile]) << 8)
        for place in range(size(state, pile)):
            cards = mix(cards, card_at(state, pile, place))
        total += cards
    return total


@inlined
def _gained(rules: Rules, state: State) -> int:
    if rules.first_cell:
        return plain(state.starts[rules.first_cell])
    return -cards_in(state, rules.first_reserve, rules.first_column)


@helper
def _joined(rules: Rules, state: State) -> int:
    joined = plain(0)
    for column in range(rules.first_column, rules.waste):
        for place in range(1, size(state, column)):
            below = card_at(state, column, place - 1)
            joined |= in_order(plain(IN_SUIT), card_at(state, column, place), below) << below
    return joined
