"""Cards without their suits.

Suits never matter, so a card is a *link*: twice its height above the base, plus one if it is black.
The links form two chains of alternating colours, and the two decks hold four copies of each link.
"""

import numpy as np

from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper

COPIES = 4
LINKS = 2 * SUIT_LENGTH
BASE_LINKS = (0, 1)
# What the full foundations of the two chains ask for: links that no card has.
ALL_LINKS = LINKS + 2


def links_below(link: int) -> list[int]:
    """The links that lie under this one on a foundation, nearest first."""
    return [(link - 2 * step) ^ (step & 1) for step in range(1, link // 2 + 1)]


@helper
def height_of(link: int) -> int:
    """The rank, counted from the base."""
    return link >> 1


@helper
def above(link: int) -> int:
    """The next link of the chain: it follows this one on a foundation, and holds it in a column."""
    return (link + 2) ^ 1


# For each link, the set of lower links in its chain, one bit a link.
LOWER = np.array([sum(1 << lower for lower in links_below(link)) for link in range(ALL_LINKS)])


@helper
def is_safe(link: int, wanted: int) -> bool:
    """Whether every lower card of its chain is up, given the set of links that the foundations ask for."""
    return not LOWER[link] & wanted
