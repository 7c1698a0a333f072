"""Cards as numbers, and sets of them as bits: four times the rank from 0, twice the colour, and the twin.

Twins are the two cards of one rank and colour.
"""

import numpy as np

from woodwave.rules.cards import BLACK_SUITS, PACK, RED_SUITS, SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper

CARDS = len(PACK)
SUITS = 4
# For each of the engine's cards.
NUMBER_OF = np.array([SUITS * (card.rank - 1) + (BLACK_SUITS + RED_SUITS).index(card.suit) for card in PACK])
NO_CARD = 63

ALL_CARDS = (1 << CARDS) - 1
FIRST_SUIT = sum(1 << SUITS * rank for rank in range(SUIT_LENGTH))
_FIRST_TWINS = FIRST_SUIT * 0b0101
_BLACK = FIRST_SUIT * 0b0011
KINGS = 0b1111 << CARDS - SUITS

# How a card's colour differs from its holder's, as a bit of its number. One of the same colour is in suit.
SAME_COLOUR, OTHER_COLOUR = 0, 2


@helper
def rank_of(card: int) -> int:
    """From 0 for an ace."""
    return card >> 2


@helper
def twins(cards: int) -> int:
    """Each card's twin."""
    return (cards & _FIRST_TWINS) << 1 | cards >> 1 & _FIRST_TWINS


@helper
def _other_colour(cards: int) -> int:
    return (cards & _BLACK) << 2 | cards >> 2 & _BLACK


@helper
def builders(cards: int, colour: int) -> int:
    """The cards that could lie on one of these."""
    return (cards if colour == SAME_COLOUR else _other_colour(cards | twins(cards))) >> SUITS


@helper
def holder(card: int, twin: int, colour: int) -> int:
    """A card that this one could lie on. In suit, only its own ``twin`` gives one. A king's is no card."""
    return (card + SUITS ^ colour) & ~1 | twin


@helper
def holds(lower: int, card: int, colour: int) -> bool:
    """Whether the card could be built on the one that lies beneath it."""
    return lower == holder(card, (card if colour == SAME_COLOUR else lower) & 1, colour)


@helper
def _raised(home: int, ranks: int) -> int:
    """The cards that are at most so many ranks above their foundation's top."""
    return ~(~home << SUITS * ranks)


@helper
def fitting(home: int) -> int:
    """The cards that the foundations take next."""
    return _raised(home, 1) & ~home & ALL_CARDS


@helper
def needless(home: int, colour: int) -> int:
    """The cards that no win needs in a column, once they fit a foundation.

    In suit that is every card, since its only builder went home before it. In alternating colours,
    either both builders are home. Or both fit a foundation, and so will their own builders: any of these
    can go home when it would have been built on the card, and what could lie on the last is home already.
    """
    if colour == SAME_COLOUR:
        return ALL_CARDS
    opposite = _other_colour(home & twins(home))
    return _raised(opposite, 1) | _raised(opposite, 2) & _raised(twins(home), 3)
