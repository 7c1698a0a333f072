"""The complete search."""

from typing import NamedTuple

import numpy as np

from woodwave.engine.state import size as pile_size
from woodwave.solving.job import DECIDE, JOB, Job
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, Table, new_table, table_add, table_capacity
from woodwave.solving.kernel.memory import local_array, new_array
from woodwave.solving.kernel.units import unit
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.scorpion.board import (
    FIRST_FLOOR,
    FLOORS,
    NO_CARD,
    SPOTS,
    Board,
    Links,
    View,
    deal_stock,
    lying_on,
    new_links,
    shift,
    survey,
)
from woodwave.solving.searches.scorpion.deadlock import is_deadlocked
from woodwave.solving.searches.scorpion.moves import harmless, movable, targets
from woodwave.solving.searches.scorpion.translation import load, play_win
from woodwave.solving.searches.suit_bits import KINGS

_KEY_WORDS = 2
_SPOT_BITS = 8
_SPOT_MASK = 2**_SPOT_BITS - 1

# What is noted of each board on the stack. The move that led to it has no card if it dealt the stock.
_CARD, _TARGET, _DEPTH, _FACE_DOWN, _STOCK_WAITS = _FIELDS = range(5)
_STACK_SIZE = 4096
_MOST_SUCCESSORS = 32
_NOTE_WORDS = len(_FIELDS)
_BYTES_BESIDE_THE_TABLE = _STACK_SIZE * (SPOTS + 8 * (_NOTE_WORDS + 2)) + 4_000


class _Workspace(NamedTuple):
    boards: Board
    """The boards that wait their turn, the most promising on top."""
    notes: Words
    links: Links
    stock: Words
    """The cards of the stock at the start, in the order of dealing."""
    path: Words
    """The move at each depth on the way to the current board."""


@unit("search-scorpion", JOB)
def solve(job: Job) -> None:
    """Decides a position."""
    rules, room = job.solver.rules, job.solver.room - _BYTES_BESIDE_THE_TABLE
    capacity = min(nodes_left(job.meter) + 1, table_capacity(plain(_KEY_WORDS), room))
    if job.task != DECIDE or capacity <= 0:
        job.outcome = UNKNOWN if job.task == DECIDE else LOST
        return
    space = _Workspace(
        new_array((_STACK_SIZE, SPOTS), np.int8),
        new_array((_STACK_SIZE, _NOTE_WORDS), np.int64),
        new_links(),
        new_array(pile_size(job.start, rules.stock), np.int64),
        new_array((_STACK_SIZE, 2), np.int64),
    )
    note = space.notes[0]
    note[_CARD] = note[_TARGET] = NO_CARD
    note[_DEPTH], note[_STOCK_WAITS] = 0, len(space.stock) > 0
    note[_FACE_DOWN] = load(rules, job.start, space.boards[0], space.stock)
    job.outcome, length = _search(space, new_table(plain(_KEY_WORDS), capacity), job.meter)
    job.length = 0
    play_win(job, space.path, length)


@helper
def _search(space: _Workspace, seen: Table, meter: Meter) -> tuple[int, int]:
    """The outcome, and how many moves a win has."""
    board = local_array(SPOTS, np.int8)
    size = 1
    while size:
        size -= 1
        note = space.notes[size]
        depth, stock_waits = note[_DEPTH], note[_STOCK_WAITS] != 0
        if not spend(meter, 1) or max(size, depth) + _MOST_SUCCESSORS > _STACK_SIZE:
            return UNKNOWN, 0
        _copy(space.boards[size], board)
        view = survey(board, space.links)
        face_down = note[_FACE_DOWN] & ~view.uncovered
        entry = table_add(seen, (view.placed, _arrangement(board, view, stock_waits, space)))
        if entry == FULL:
            return UNKNOWN, 0
        if entry == KNOWN or is_deadlocked(view, space.links, face_down):
            continue
        space.path[depth, 0], space.path[depth, 1] = note[_CARD], note[_TARGET]
        if not view.loose and not stock_waits:
            return WON, depth
        first, size = size, _expand(board, view, face_down, stock_waits, size, space)
        for slot in range(first, size):
            space.notes[slot, _DEPTH], space.notes[slot, _FACE_DOWN] = depth + 1, face_down
            space.notes[slot, _STOCK_WAITS] = stock_waits and space.notes[slot, _CARD] != NO_CARD
    return LOST, 0


@helper
def _arrangement(board: Board, view: View, stock_waits: bool, space: _Workspace) -> int:
    """What the placed cards leave unsaid, since every loose card still lies where it was dealt.

    Before the stock is dealt, that is which columns it will fall on. Afterwards, it is where it fell.
    """
    word = plain(stock_waits)
    for index in range(len(space.stock)):
        card = space.stock[index]
        if stock_waits:
            spot = plain(board[FIRST_FLOOR + index])
        else:
            spot = min(space.links.support[card], FIRST_FLOOR) if view.loose >> card & 1 else NO_CARD
        word = word << _SPOT_BITS | spot & _SPOT_MASK
    return word


@helper
def _expand(board: Board, view: View, face_down: int, stock_waits: bool, size: int, space: _Workspace) -> int:
    """Puts the board's successors on the stack, the least natural first, and returns the stack's size."""
    cards = movable(view, space.links, face_down)
    if stock_waits:
        # A king that changes columns alters nothing but where the stock will fall.
        idle_kings = view.placed & KINGS & ~face_down if view.uncovered & FLOORS else 0
        size = _push_moves(board, view, idle_kings, stock_waits, size, space)
        size = _push_deal(board, size, space)
    else:
        cards = harmless(cards, view, space.links) or cards
    revealing = lying_on(face_down, cards, space.links)
    size = _push_moves(board, view, cards & ~revealing, stock_waits, size, space)
    return _push_moves(board, view, revealing, stock_waits, size, space)


@helper
def _push_moves(board: Board, view: View, cards: int, stock_waits: bool, size: int, space: _Workspace) -> int:
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        spots = targets(card, view, space.links, stock_waits)
        while spots:
            target = lowest_bit(spots)
            spots &= spots - 1
            _copy(board, space.boards[size])
            shift(space.boards[size], card, target, space.links)
            space.notes[size, _CARD], space.notes[size, _TARGET] = card, target
            size += 1
    return size


@helper
def _push_deal(board: Board, size: int, space: _Workspace) -> int:
    _copy(board, space.boards[size])
    deal_stock(space.boards[size], space.stock, space.links)
    space.notes[size, _CARD] = space.notes[size, _TARGET] = NO_CARD
    return size + 1


@helper
def _copy(board: Board, onto: Board) -> None:
    for spot in range(SPOTS):
        onto[spot] = board[spot]
