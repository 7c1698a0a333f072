"""The complete search. Its only choice is which card to dig for next."""

from typing import NamedTuple

import numpy as np

from woodwave.engine.state import size as pile_size
from woodwave.solving.budget import NODES_USED
from woodwave.solving.job import DECIDE, JOB, Job
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, spend
from woodwave.solving.kernel.compiler import compiled, helper, plain
from woodwave.solving.kernel.memory import local_array, new_array, new_zeros
from woodwave.solving.kernel.shuffle import shuffle_into
from woodwave.solving.kernel.units import unit
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.suit_bits import ALL_CARDS, PLACES, cards_in_columns, place_at, place_of
from woodwave.solving.searches.wave_motion.moves import play_in_order
from woodwave.solving.searches.wave_motion.state import (
    BUILD_PILES,
    CARDS,
    RESERVES,
    count_runs,
    free_cards,
    has_empty_pile,
    play,
    settle,
)

# A reserve gives up at most seven cards, so three bits for each reserve number every position exactly.
# The table has a bit for every such key: it can neither fill up nor take one position for another.
_KEY_BITS = 3
_TABLE_WORDS = 2 ** (_KEY_BITS * RESERVES) // 64
# Clearing it all would take longer than most searches, so each block is cleared when it is first used.
_BLOCK_WORDS = 8
_BLOCK_MARKS = _TABLE_WORDS // _BLOCK_WORDS // 64

# The fields of a position on the stack.
_OUT, _TOPS, _DEPTH, _DUG, _PROMISE = _FIELDS = range(5)
_STACK_SHAPE = (CARDS * CARDS, len(_FIELDS))

_CARDS_WORTH_A_PILE = 4
# The table, the stack, and an allowance for the small arrays.
_BYTES_NEEDED = 8 * (_TABLE_WORDS + CARDS * CARDS * len(_FIELDS)) + 8_000


class Workspace(NamedTuple):
    """The memory of a search, which one deal after another can use."""

    beneath: Words
    """For each card in a reserve, the bit of the card that it covers."""
    cover: Words
    """For each card in a reserve, all the cards that lay above it at the start."""
    reserves: Words
    """The cards that each reserve held at the start."""
    seen: Words
    """The table of keys."""
    cleared: Words
    """A bit for each of the table's blocks that this search has used."""
    stack: Words
    """The positions that wait their turn, the most promising on top."""
    digs: Words
    """The cards of each dig on the way to the current position."""


@helper
def _new_workspace() -> Workspace:
    return Workspace(
        new_zeros(PLACES, np.int64),
        new_zeros(PLACES + 1, np.int64),
        new_array(RESERVES, np.int64),
        new_array(_TABLE_WORDS, np.int64),
        new_array(_BLOCK_MARKS, np.int64),
        new_array(_STACK_SHAPE, np.int64),
        new_array(CARDS + 2, np.int64),
    )


@unit("search-wave-motion", JOB)
def solve(job: Job) -> None:
    """Decides a position."""
    if job.task != DECIDE or job.solver.room < _BYTES_NEEDED:
        job.outcome = UNKNOWN if job.task == DECIDE else LOST
        return
    space, rest, tops = _new_workspace(), plain(0), plain(0)
    for reserve in range(RESERVES):
        pile, top = job.solver.rules.first_reserve + reserve, plain(0)
        space.reserves[reserve] = 0
        for row in range(pile_size(job.start, pile)):
            top = _lay(place_at(job.start, pile, row), top, reserve, space)
        rest, tops = rest | space.reserves[reserve], tops | top
    out = cards_in_columns(job.solver.rules, job.start)
    job.outcome, job.length = _search(out, rest, tops, space, job.meter), 0
    if job.outcome == WON:
        _play_digs(job, out, rest, tops, space)


@helper
def _play_digs(job: Job, out: int, rest: int, tops: int, space: Workspace) -> None:
    """Free cards go first. When there is none, the next card is one of the earliest unfinished dig."""
    order = local_array(CARDS, np.int64)[: count_bits(rest)]
    depth = starters = plain(0)
    for played in range(len(order)):
        playable = free_cards(out, tops)
        while not playable:
            playable = tops & space.digs[depth]
            depth += not playable
        order[played] = card = lowest_bit(playable)
        starters |= 1 << card & ~(out >> 1)
        out, tops = play(out, tops, card, space.beneath)
    play_in_order(job, order, starters)


@compiled
def sweep(numbers: Words, meter: Meter, outcomes: Words, nodes: Words) -> None:
    """Deals and decides each number."""
    space, drawn, pack = _new_workspace(), local_array(CARDS, np.int8), local_array(CARDS, np.int8)
    for index in range(len(numbers)):
        shuffle_into(drawn, pack, numbers[index])
        tops = plain(0)
        for reserve in range(RESERVES):
            space.reserves[reserve] = top = plain(0)
            for draw in range(reserve, CARDS, RESERVES):
                top = _lay(place_of(plain(drawn[draw])), top, reserve, space)
            tops |= top
        before = meter[NODES_USED]
        outcomes[index] = _search(plain(0), plain(ALL_CARDS), tops, space, meter)
        nodes[index] = meter[NODES_USED] - before


@helper
def _lay(card: int, top: int, reserve: int, space: Workspace) -> int:
    """Puts a card on a reserve, whose top card has the bit ``top``. Returns the card's own bit."""
    space.beneath[card] = top
    space.reserves[reserve] |= 1 << card
    return 1 << card


@helper
def _note_covers(tops: int, space: Workspace) -> None:
    while tops:
        bit, cover = tops & -tops, 0
        tops ^= bit
        while bit:
            space.cover[lowest_bit(bit)] = cover
            cover, bit = cover | bit, space.beneath[lowest_bit(bit)]


@helper
def _search(out: int, rest: int, tops: int, space: Workspace, meter: Meter) -> int:
    stack, cards = space.stack, out | rest
    _note_covers(tops, space)
    for mark in range(_BLOCK_MARKS):
        space.cleared[mark] = 0
    stack[0, _OUT], stack[0, _TOPS] = settle(out, tops, space.beneath)
    stack[0, _DEPTH] = stack[0, _DUG] = 0
    size = 1
    while size:
        if not spend(meter, 1):
            return UNKNOWN
        size -= 1
        out, depth = stack[size, _OUT], stack[size, _DEPTH]
        rest = cards & ~out
        space.digs[depth], space.digs[depth + 1] = stack[size, _DUG], rest
        # The last dig is for all that is left, once each card could have a pile to itself.
        if count_bits(rest) <= BUILD_PILES - count_runs(out):
            return WON
        size = _expand(size, rest, space)
    return LOST


@helper
def _dig_for(card: int, out: int, cover: Words) -> int:
    """The cards that must start new runs before this one touches a neighbour in its suit.

    A card that touches none only takes up a pile, so it can wait until it is in the way of one that does.
    Every win can therefore be told as a series of these digs. Of two neighbours that are both still
    in the reserves, the higher may as well come out first: the lower then needs no pile.
    """
    above = cover[card] & ~out
    higher = (cover[card + 1] | 2 << card) & ~out
    return int(above if _neighbours(out | above) >> card & 1 else above | higher)


@helper
def _neighbours(cards: int) -> int:
    return cards << 1 | cards >> 1


@helper
def _possible_digs(out: int, rest: int, cover: Words) -> int:
    """The cards that there are enough empty piles to dig for.

    A dig in which some card already touches a neighbour is left out: it begins with the dig for that card.
    """
    empty_piles = BUILD_PILES - count_runs(out)
    possible = 0
    # Every place is tried, and nothing branches, so that the compiler can work on several at once.
    for card in range(PLACES):
        dug = _dig_for(card, out, cover)
        faults = dug & (_neighbours(out | dug) | ~rest)
        possible |= ((count_bits(dug) <= empty_piles) & (faults == 0)) << card
    return possible & rest


@helper
def _expand(first: int, rest: int, space: Workspace) -> int:
    """Puts a position's new successors in its place on the stack, and returns the stack's size."""
    stack = space.stack
    out, tops, depth = stack[first, _OUT], stack[first, _TOPS], stack[first, _DEPTH]
    size, untried = first, _possible_digs(out, rest, space.cover)
    while untried:
        card = lowest_bit(untried)
        untried &= untried - 1
        dug = _dig_for(card, out, space.cover)
        uncovered = 1 << card | space.beneath[card + 1] * (dug >> card + 1 & 1)
        next_out, next_tops = settle(out | dug, (tops | uncovered) & ~dug, space.beneath)
        stuck = next_tops != 0 and not has_empty_pile(next_out)
        if stuck or not _remember(next_out, space):
            continue
        promise = count_bits(next_out) - _CARDS_WORTH_A_PILE * count_runs(next_out)
        slot = _make_room(stack, first, size, promise)
        stack[slot, _OUT], stack[slot, _TOPS], stack[slot, _DEPTH] = next_out, next_tops, depth + 1
        stack[slot, _DUG], stack[slot, _PROMISE] = dug, promise
        size += 1
    return size


@helper
def _make_room(stack: Words, first: int, size: int, promise: int) -> int:
    """Moves the more promising siblings up by one, and returns the slot beneath them."""
    while size > first and stack[size - 1, _PROMISE] > promise:
        for field in range(_STACK_SHAPE[1]):
            stack[size, field] = stack[size - 1, field]
        size -= 1
    return size


@helper
def _remember(out: int, space: Workspace) -> bool:
    """False if the position was already known."""
    key = 0
    for reserve in range(RESERVES):
        key = key << _KEY_BITS | count_bits(out & space.reserves[reserve])
    word, bit = key >> 6, 1 << (key & 63)
    block = word // _BLOCK_WORDS
    if not space.cleared[block >> 6] >> (block & 63) & 1:
        space.cleared[block >> 6] |= 1 << (block & 63)
        for offset in range(_BLOCK_WORDS):
            space.seen[block * _BLOCK_WORDS + offset] = 0
    known = space.seen[word]
    space.seen[word] = known | bit
    return not known & bit
