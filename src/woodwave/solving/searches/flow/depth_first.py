"""The complete search. Its only choice is which reserve's top run to move to an empty build pile."""

import numpy as np

from woodwave.engine.state import Rules, State
from woodwave.engine.state import size as pile_size
from woodwave.rules.cards import PACK
from woodwave.solving.job import DECIDE, JOB, Job
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, Table, new_table, table_add, table_capacity
from woodwave.solving.kernel.memory import local_array, new_array
from woodwave.solving.kernel.units import unit
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.flow.moves import play_win
from woodwave.solving.searches.flow.state import advance, covering, empty_piles, settle
from woodwave.solving.searches.suit_bits import PLACES, cards_in_columns, place_at

_RESERVES = 8
_CARDS = len(PACK)

# The layout of a reserve allows it seven runs, so it has seven states.
_POSITIONS = 7**_RESERVES

# The fields of a position on the stack.
_OPENED, _TOPS, _DEPTH, _CHOICE, _PROMISE = _FIELDS = range(5)
_STACK_SIZE = _CARDS * _RESERVES
_STACK_SHAPE = (_STACK_SIZE, len(_FIELDS))
_BYTES_BESIDE_THE_TABLE = 8 * _STACK_SIZE * len(_FIELDS) + 2_000

_CARDS_WORTH_A_PILE = 4


@unit("search-flow", JOB)
def solve(job: Job) -> None:
    """Decides a position."""
    # A position in the table has been counted as a node, or else waits on the stack.
    capacity = min(_POSITIONS, nodes_left(job.meter) + _STACK_SIZE)
    capacity = min(capacity, table_capacity(plain(1), job.solver.room - _BYTES_BESIDE_THE_TABLE))
    if job.task != DECIDE or capacity <= 0:
        job.outcome = UNKNOWN if job.task == DECIDE else LOST
        return
    beneath, choices = local_array(PLACES, np.int64), local_array(_CARDS, np.int64)
    opened, tops = _load(job.solver.rules, job.start, beneath)
    stack, seen = new_array(_STACK_SHAPE, np.int64), new_table(plain(1), capacity)
    job.outcome, depth = _search(opened, tops, beneath, stack, seen, job.meter, choices)
    job.length = 0
    if job.outcome == WON:
        play_win(job, opened, tops, beneath, choices[1 : depth + 1])


@helper
def _load(rules: Rules, state: State, beneath: Words) -> tuple[int, int]:
    """The open cards, and the open heads in the reserves. Fills in the run beneath each head there."""
    for place in range(PLACES):
        beneath[place] = 0
    opened, tops = cards_in_columns(rules, state), 0
    for pile in range(rules.first_reserve, rules.first_column):
        head = run = 0
        for row in range(pile_size(state, pile)):
            place = place_at(state, pile, row)
            if not run >> place + 1 & 1:
                beneath[place], head, run = run, 1 << place, 0
            run |= 1 << place
        opened |= run
        tops |= head
    return opened, tops


@helper
def _search(
    opened: int, tops: int, beneath: Words, stack: Words, seen: Table, meter: Meter, choices: Words
) -> tuple[int, int]:
    """With a win comes its depth. ``choices`` then has the heads to move to empty piles, from place 1."""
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
        if size == FULL:
            return UNKNOWN, 0
    return LOST, 0


@helper
def _expand(stack: Words, first: int, beneath: Words, seen: Table) -> int:
    """Puts a position's new successors in its place on the stack, and returns its size, or ``FULL``."""
    opened, tops, depth = stack[first, _OPENED], stack[first, _TOPS], stack[first, _DEPTH]
    size = first
    untried = covering(tops, beneath) if empty_piles(opened, tops) else 0
    while untried:
        head = lowest_bit(untried)
        untried &= untried - 1
        next_opened, next_tops = advance(opened, tops, head, beneath)
        room = empty_piles(next_opened, next_tops)
        stuck = room == 0 and covering(next_tops, beneath) != 0
        entry = KNOWN if stuck else table_add(seen, (next_opened,))
        if entry == FULL:
            return FULL
        if entry == KNOWN:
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
