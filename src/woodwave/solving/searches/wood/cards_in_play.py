"""How many copies of each link are *in play*: on the foundations or in the columns."""

from typing import NamedTuple

import numpy as np

from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.columns import RUNS
from woodwave.solving.searches.wood.links import ALL_LINKS, BASE_LINKS, LINKS, links_below
from woodwave.solving.searches.wood.state import COLUMNS, PILES, State, column_at, pile_at


class InPlay(NamedTuple):
    """A word for each chain, with four bits for each height."""

    red_based: int
    black_based: int


# A link adds to the word of the chain whose base lies under it.
_CARD = np.array(
    [
        [(base in (link, *links_below(link))) << 4 * (link // 2) for base in BASE_LINKS]
        for link in range(LINKS)
    ]
)
_LOWER_CARDS = np.array([_CARD[links_below(link)].sum(axis=0) for link in range(ALL_LINKS)])
_COLUMN_CARDS = np.array([_CARD[list(run)].sum(axis=0) for run in RUNS])
_ONE_OF_EACH = sum(1 << 4 * height for height in range(SUIT_LENGTH))
_LOW_HALVES = 0x0F0F0F0F0F0F0F
_EVERY_BYTE = 0x01010101010101


@helper
def cards_in_play(state: State) -> InPlay:
    """Counts the foundations and the columns."""
    red = black = 0
    for place in range(PILES):
        wanted = pile_at(state.foundations, place)
        red, black = red + _LOWER_CARDS[wanted, 0], black + _LOWER_CARDS[wanted, 1]
    for place in range(COLUMNS):
        column = column_at(state, place)
        red, black = red + _COLUMN_CARDS[column, 0], black + _COLUMN_CARDS[column, 1]
    return InPlay(red, black)


@helper
def with_card(cards: InPlay, link: int) -> InPlay:
    """Counts one more card."""
    return InPlay(cards[0] + _CARD[link, 0], cards[1] + _CARD[link, 1])


@helper
def could_climb(cards: InPlay, link: int, copies_up: int) -> bool:
    """Whether there are enough lower cards for another copy of the link to go up."""
    up = copies_up * _ONE_OF_EACH
    short = _LOWER_CARDS[link, 0] & ~_more(cards[0], up) | _LOWER_CARDS[link, 1] & ~_more(cards[1], up)
    return not short


@helper
def has_holder(cards: InPlay, link: int) -> bool:
    """Whether the link above has more copies than this one, so that one of them tops a column."""
    red, black = _more(cards[0] >> 4, cards[0]), _more(cards[1] >> 4, cards[1])
    return bool(red & _CARD[link, 0] | black & _CARD[link, 1])


@helper
def columns_needed(cards: InPlay) -> int:
    """Each copy of a link beyond the number of the link below it is the top card of a column."""
    surplus = _surplus(cards[0]) + _surplus(cards[1])
    return ((surplus & _LOW_HALVES) + (surplus >> 4 & _LOW_HALVES)) * _EVERY_BYTE >> 48 & 0xFF


@helper
def _surplus(chain: int) -> int:
    higher = chain >> 4
    kept = 15 * _more(higher, chain)
    return (higher & kept) - (chain & kept)


@helper
def _more(these: int, those: int) -> int:
    """A one at each height where the first count is the greater."""
    return (these + 7 * _ONE_OF_EACH - those) >> 3 & _ONE_OF_EACH
