"""The complete search. Its only choice is which card to dig for next."""

from typing import NamedTuple

import numpy as np

from woodwave.rules.cards import PACK
from woodwave.solving.budget import NODES_USED
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, spend
from woodwave.solving.kernel.compiler import compiled, helper
from woodwave.solving.kernel.shuffle import deal_in_rows, shuffle_into
from woodwave.solving.kernel.suit_bits import PLACE_OF, PLACES
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wave_motion.state import (
    BUILD_PILES,
    CARDS,
    NO_CARD,
    RESERVES,
    RESERVES_SHAPE,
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

# The fields of a position on the stack.
_OUT, _TOPS, _DEPTH, _DUG, _PROMISE = _FIELDS = range(5)
_STACK_SHAPE = (CARDS * CARDS, len(_FIELDS))

_CARDS_WORTH_A_PILE = 4
_ALL_CARDS = sum(1 << place for place in PLACE_OF.values())
_PLACE_OF_PACK = np.array([PLACE_OF[card] for card in PACK])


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
    marked: Words
    """How many of the table's words are in use, and then which."""
    stack: Words
    """The positions that wait their turn, the most promising on top."""
    digs: Words
    """The cards of each dig on the way to the current position."""


def new_workspace() -> Workspace:
    """Memory for one thread."""
    shapes = (PLACES, PLACES + 1, RESERVES, _TABLE_WORDS, _TABLE_WORDS + 1, _STACK_SHAPE, CARDS + 2)
    return Workspace(*(np.zeros(shape, np.int64) for shape in shapes))


@compiled
def solve(out: int, reserves: Words, space: Workspace, meter: Meter, order: Words) -> int:
    """Decides a position. If it is won, ``order`` gets the reserves' cards in the order to play them."""
    rest, tops = load(reserves, space)
    outcome = _search(out, rest, tops, space, meter)
    # Free cards go first. When there is none, the next card is one of the earliest unfinished dig.
    depth = 0
    for played in range(len(order) if outcome == WON else 0):
        playable = free_cards(out, tops)
        while not playable:
            playable = tops & space.digs[depth]
            depth += not playable
        order[played] = lowest_bit(playable)
        out, tops = play(out, tops, order[played], space.beneath)
    return outcome


@compiled
def sweep(numbers: Words, space: Workspace, meter: Meter, outcomes: Words, nodes: Words) -> None:
    """Deals and decides each number."""
    drawn, pack = np.empty(CARDS, np.int8), np.empty(CARDS, np.int8)
    reserves = np.full(RESERVES_SHAPE, NO_CARD)
    for index in range(len(numbers)):
        shuffle_into(drawn, pack, numbers[index])
        deal_in_rows(reserves, drawn, _PLACE_OF_PACK)
        rest, tops = load(reserves, space)
        before = meter[NODES_USED]
        outcomes[index] = _search(_ALL_CARDS & ~rest, rest, tops, space, meter)
        nodes[index] = meter[NODES_USED] - before


@compiled
def load(reserves: Words, space: Workspace) -> tuple[int, int]:
    """Takes in the reserves, each from its bottom card. Returns all their cards, and their top cards."""
    rest = tops = 0
    for reserve in range(RESERVES):
        cover = 0
        for row in range(reserves.shape[1] - 1, -1, -1):
            card = reserves[reserve, row]
            if card != NO_CARD:
                space.beneath[card] = 1 << reserves[reserve, row - 1] if row else 0
                space.cover[card] = cover
                tops |= 0 if cover else 1 << card
                cover |= 1 << card
        space.reserves[reserve] = cover
        rest |= cover
    return rest, tops


@helper
def _search(out: int, rest: int, tops: int, space: Workspace, meter: Meter) -> int:
    stack, cards = space.stack, out | rest
    _forget(space)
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
    known = space.seen[word]
    if not known:
        space.marked[0] += 1
        space.marked[space.marked[0]] = word
    space.seen[word] = known | bit
    return not known & bit


@helper
def _forget(space: Workspace) -> None:
    """Clears only the words in use: clearing the whole table would take longer than most searches."""
    for index in range(1, space.marked[0] + 1):
        space.seen[space.marked[index]] = 0
    space.marked[0] = 0
