"""The cards as the panel's compiled players have them. Piles are numbered in the order of ``game.piles``."""

from functools import cache
from typing import NamedTuple

import numpy as np

from woodwave.rules.cards import PACK, SUITS, Card, height, of_rank
from woodwave.rules.game import Game
from woodwave.rules.position import Position
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.words import Words

# A card is four times its height plus its suit. These come after the last one.
NO_CARD, UNSEEN = 52, 53
FACE_DOWN = 64
"""Added to a card that cannot be seen."""
NOWHERE = -1
KING_HEIGHT = 12


class Table(NamedTuple):
    """A position, and what fits on what. A set of cards is the bits of a number."""

    cards: Words
    """Each pile from the bottom. Players read it through ``card_at`` alone, which hides what is face down."""
    sizes: Words
    builds_on: Words
    """For each card, those that can lie on it in a column."""
    goes_up_on: Words
    """For each card or none, those that can lie on it on a foundation."""


def lay_out(position: Position) -> Table:
    """The position as a table."""
    game = position.game
    codes, builds_on, goes_up_on = _orders(game, position.base)
    cards = np.zeros((len(game.piles), len(PACK) * game.decks), np.int64)
    for place, (pile, held) in enumerate(zip(game.piles, position.piles, strict=True)):
        if held:
            shown = zip(held, position.visible(pile), strict=True)
            cards[place, : len(held)] = [codes[card] + (0 if seen else FACE_DOWN) for card, seen in shown]
    return Table(cards, np.array([len(held) for held in position.piles], np.int64), builds_on, goes_up_on)


@cache
def _orders(game: Game, base: int) -> tuple[dict[Card, int], Words, Words]:
    codes = {card: len(SUITS) * height(card, base) + SUITS.index(card.suit) for card in PACK}
    builds_on, goes_up_on = np.zeros((2, UNSEEN + 1), np.int64)
    goes_up_on[NO_CARD] = sum(1 << codes[card] for card in of_rank(base))
    for card, code in codes.items():
        builds_on[code] = sum(1 << codes[each] for each in game.column_order.followers(card, base))
        if game.has_foundations:
            goes_up_on[code] = sum(1 << codes[each] for each in game.foundation_order.followers(card, base))
    return codes, builds_on, goes_up_on


@helper
def card_at(table: Table, pile: int, depth: int) -> int:
    """The card that so many others cover, or ``UNSEEN``, or ``NO_CARD``."""
    size = table.sizes[pile]
    return min(int(table.cards[pile, size - 1 - depth]), UNSEEN) if depth < size else NO_CARD


@helper
def top(table: Table, pile: int) -> int:
    """The pile's top card, or ``NO_CARD``."""
    return card_at(table, pile, plain(0))


@helper
def holds(cards: int, card: int) -> int:
    """1 if the card is in the set, and else 0."""
    return cards >> card & 1


@helper
def height_of(card: int) -> int:
    """The card's rank, counted from the base rank."""
    return card >> 2


@helper
def wanted_on(table: Table, fits: Words, piles: tuple[int, int]) -> int:
    """The cards that fit on any of a range of piles, by one of the table's two orders."""
    cards = 0
    for pile in range(piles[0], piles[1]):
        cards |= fits[top(table, pile)]
    return cards


@helper
def place_for(table: Table, fits: Words, piles: tuple[int, int], card: int) -> int:
    """The first of a range of piles that the card fits on, or ``NOWHERE``."""
    for pile in range(piles[0], piles[1]):
        if holds(fits[top(table, pile)], card):
            return pile
    return NOWHERE


@helper
def gaps_among(table: Table, piles: tuple[int, int]) -> tuple[int, int]:
    """The first empty one of a range of piles, or ``NOWHERE``, and how many are empty."""
    first, count = NOWHERE, 0
    for pile in range(piles[1] - 1, piles[0] - 1, -1):
        if not table.sizes[pile]:
            first, count = pile, count + 1
    return first, count


@helper
def run_length(table: Table, pile: int) -> int:
    """How many cards at the top of a pile are in building order."""
    if not table.sizes[pile]:
        return 0
    length = plain(1)
    while holds(table.builds_on[card_at(table, pile, length)], card_at(table, pile, length - 1)):
        length += 1
    return length


@helper
def carry(table: Table, source: int, target: int, count: int) -> None:
    """Moves cards in their order, and turns up the one that they covered."""
    left = table.sizes[source] - count
    for place in range(count):
        table.cards[target, table.sizes[target] + place] = table.cards[source, left + place]
    table.sizes[source] = left
    table.sizes[target] += count
    if left:
        table.cards[source, left - 1] &= FACE_DOWN - 1


@helper
def turn_over(table: Table, source: int, target: int) -> None:
    """Moves one card, and turns it face up or face down."""
    table.sizes[source] -= 1
    table.cards[target, table.sizes[target]] = table.cards[source, table.sizes[source]] ^ FACE_DOWN
    table.sizes[target] += 1


@helper
def cards_in(table: Table, piles: tuple[int, int]) -> int:
    """How many cards a range of piles holds."""
    count = 0
    for pile in range(piles[0], piles[1]):
        count += table.sizes[pile]
    return count
