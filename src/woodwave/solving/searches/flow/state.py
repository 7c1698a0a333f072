"""Flow as sets of cards, one bit a card.

A card is *open* if it lies in the run at the top of some pile, and a run's *head* is its highest card.
Putting a head on the next higher card never loses a win: that card can take no other, and moves as freely
with the longer run as without it. With every such join made, the open cards are the whole position.
"""

from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

BUILD_PILES = 8


@helper
def heads_of(cards: int) -> int:
    """The cards whose next higher card is not among them."""
    return cards & ~(cards >> 1)


@helper
def empty_piles(opened: int, tops: int) -> int:
    """How many build piles are empty once every join is made. ``tops`` has the open heads in the reserves."""
    return BUILD_PILES - count_bits(heads_of(opened) & ~tops)


@helper
def joinable(opened: int, heads: int) -> int:
    """The heads whose next higher card is open, and so at the top of a pile."""
    return heads & opened >> 1


@helper
def lift(opened: int, tops: int, head: int, beneath: Words) -> tuple[int, int]:
    """Takes a run off a reserve. ``beneath`` has, for each head there, the run that it covers, if any."""
    return opened | beneath[head], tops ^ 1 << head | heads_of(beneath[head])


@helper
def settle(opened: int, tops: int, beneath: Words) -> tuple[int, int]:
    """Makes joins until there is none."""
    while joinable(opened, tops):
        opened, tops = lift(opened, tops, lowest_bit(joinable(opened, tops)), beneath)
    return opened, tops


@helper
def advance(opened: int, tops: int, head: int, beneath: Words) -> tuple[int, int]:
    """Moves a run from a reserve to an empty build pile, and makes the joins that follow."""
    opened, tops = lift(opened, tops, head, beneath)
    return settle(opened, tops, beneath)


@helper
def covering(tops: int, beneath: Words) -> int:
    """The heads that are worth an empty pile. A reserve's last run uncovers nothing, so it can wait."""
    found = 0
    while tops:
        head = lowest_bit(tops)
        tops &= tops - 1
        found |= (beneath[head] != 0) << head
    return found
