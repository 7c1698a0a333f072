"""Scorpion's columns as linked lists, and what a walk along them finds out.

A *spot* is a card, or the floor of a column. A board holds, for each spot, the card that lies on it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import new_zeros
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.suit_bits import KINGS, PLACES

Board = NDArray[np.int8]

COLUMNS = 7
FIRST_FLOOR = PLACES
SPOTS = FIRST_FLOOR + COLUMNS
FLOORS = (1 << SPOTS) - (1 << FIRST_FLOOR)
NO_CARD = -1


class Links(NamedTuple):
    """What ``survey`` found on the last board that it walked."""

    support: Words
    """For each card in a column, the spot that it lies on."""
    stack: Words
    """For each card in a column, the set of it and all the cards beneath it."""
    top: Words
    """For each column, its uncovered spot."""


class View(NamedTuple):
    """A board as sets."""

    loose: int
    """The cards in columns that have yet to move."""
    placed: int
    """The cards that lie on the next higher of their suit, and the kings on floors."""
    uncovered: int
    """The spots that nothing lies on."""


@helper
def new_links() -> Links:
    """Memory for one search."""
    return Links(new_zeros(SPOTS, np.int64), new_zeros(SPOTS, np.int64), new_zeros(COLUMNS, np.int64))


@helper
def survey(board: Board, links: Links) -> View:
    """Walks up every column."""
    cards = placed = uncovered = 0
    for column in range(COLUMNS):
        spot, stack = FIRST_FLOOR + column, 0
        while board[spot] != NO_CARD:
            card = plain(board[spot])
            stack |= 1 << card
            links.support[card], links.stack[card] = spot, stack
            placed |= (spot == card + 1) << card
            spot = card
        placed |= stack and KINGS & 1 << board[FIRST_FLOOR + column]
        links.top[column] = spot
        cards |= stack
        uncovered |= 1 << spot
    return View(cards & ~placed, placed, uncovered)


@helper
def in_the_way(card: int, links: Links) -> int:
    """If the next higher card is above this one: the cards above this one, up to and including that."""
    higher = links.stack[card + 1]
    return int(higher & ~links.stack[card]) if higher >> card & 1 else 0


@helper
def lying_on(spots: int, cards: int, links: Links) -> int:
    """Those of the cards that lie directly on one of the spots."""
    found = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        found |= (spots >> links.support[card] & 1) << card
    return found


@helper
def shift(board: Board, card: int, target: int, links: Links) -> None:
    """Moves a card, with all that covers it, onto a spot."""
    board[links.support[card]], board[target] = NO_CARD, card


@helper
def deal_stock(board: Board, stock: Words, links: Links) -> None:
    """Puts a card on each of the first columns."""
    for column in range(len(stock)):
        board[links.top[column]] = stock[column]
