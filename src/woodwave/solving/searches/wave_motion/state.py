"""Wave Motion as sets of cards, one bit a card.

Joining two runs frees a pile and covers no card that anything else could lie on, so it never hurts. With
every run joined, the build piles are the maximal suit runs among the cards that are out of the reserves,
and that set is the whole position.
"""

from woodwave.rules.cards import PACK
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

RESERVES = 8
BUILD_PILES = 8
CARDS = len(PACK)


@helper
def count_runs(out: int) -> int:
    """How many build piles are in use: one for each card whose next higher card is not out."""
    return count_bits(out & ~(out >> 1))


@helper
def has_empty_pile(out: int) -> bool:
    """Whether the cards that are out make fewer runs than there are build piles."""
    return count_runs(out) < BUILD_PILES


@helper
def free_cards(out: int, tops: int) -> int:
    """Top cards that can be played without adding a run.

    Such a card touches one that is out and stays out, so in no later position does it add a run, and it
    covers only a card that nothing else could use. Playing it at once therefore never loses a win.
    """
    # A card that goes under a run must first have a pile to itself.
    return tops & (out >> 1 | (out << 1) * has_empty_pile(out))


@helper
def play(out: int, tops: int, card: int, beneath: Words) -> tuple[int, int]:
    """Takes a top card. ``beneath`` has, for each card, the bit of the one that it covers, if any."""
    return out | 1 << card, tops ^ 1 << card ^ beneath[card]


@helper
def settle(out: int, tops: int, beneath: Words) -> tuple[int, int]:
    """Plays free cards until there is none."""
    while free_cards(out, tops):
        out, tops = play(out, tops, lowest_bit(free_cards(out, tops)), beneath)
    return out, tops
