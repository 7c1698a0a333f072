"""Sets of cards, one bit a card.

*Twins* are the two cards of one rank and colour, and have neighbouring bits. Each height above the base
has four bits, in which the colours take turns to come first. So the twins that a card can lie on, its
*parents*, are always four bits above it and its own twin.
"""

from woodwave.engine.state import height, is_red, suit
from woodwave.rules.cards import PACK, SUITS
from woodwave.solving.kernel.compiler import helper

ALL_CARDS = (1 << len(PACK)) - 1
LEVEL = len(SUITS)
"""The bits from one height to the next."""
BASE_CARDS = (1 << LEVEL) - 1

FIRST_TWINS = ALL_CARDS // 0b11
_FIRST_COLOURS = ALL_CARDS // 0b1111 * 0b11


@helper
def place_of(card: int) -> int:
    """The place of the bit for one of the engine's cards."""
    return LEVEL * height(card) + 2 * (is_red(card) ^ height(card) & 1) + (suit(card) >> 1)


@helper
def either_twin(cards: int) -> int:
    """Both twins, wherever at least one is among the cards."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11


@helper
def both_twins(cards: int) -> int:
    """The cards whose twins are among them too."""
    return (cards & cards >> 1 & FIRST_TWINS) * 0b11


@helper
def children_of(parents: int) -> int:
    """The cards that can lie on any of these."""
    return either_twin(parents) >> LEVEL


@helper
def next_to_build(built: int) -> int:
    """The cards that foundations of these cards want next."""
    colours_swapped = (built & _FIRST_COLOURS) << 2 | built >> 2 & _FIRST_COLOURS
    return (colours_swapped << LEVEL | BASE_CARDS) & ALL_CARDS & ~built
