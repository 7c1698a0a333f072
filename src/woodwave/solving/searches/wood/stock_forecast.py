"""What the scoring knows of the stock, worked out once for a deal."""

import numpy as np

from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import new_zeros
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.deal import CARDS, Deal
from woodwave.solving.searches.wood.links import ALL_LINKS, BASE_LINKS, COPIES, LINKS, above

_SOON = 12
# The rows of the counts that the easier game keeps for each link.
_IN_HAND, _OPENINGS, _UP = range(3)


@helper
def forecast(deal: Deal, in_reserve: int) -> None:
    """Fills in the deal's ``ready``, ``coming_soon`` and ``still_to_come``."""
    counts = new_zeros((_UP + 1, ALL_LINKS), np.int64)
    for layer in range(deal.last_layer - 1, -1, -1):
        deal.still_to_come[layer] = deal.still_to_come[layer + 1] | 1 << deal.talon[layer]
        for place in range(layer, min(layer + _SOON, deal.last_layer)):
            deal.coming_soon[layer] |= 1 << deal.talon[place]
    _count_cards_in_hand(deal, in_reserve, counts)
    _play_easier_game(deal, in_reserve, counts)


@helper
def _count_cards_in_hand(deal: Deal, in_reserve: int, counts: Words) -> None:
    for link in range(LINKS):
        counts[_IN_HAND, link] = COPIES
    for place in range(deal.last_layer):
        counts[_IN_HAND, deal.talon[place]] -= 1
    for place in range(in_reserve):
        counts[_IN_HAND, deal.reserve[place]] -= 1


@helper
def _play_easier_game(deal: Deal, in_reserve: int, counts: Words) -> None:
    """In it, no card covers another except in the reserve."""
    for card in range(CARDS):
        deal.ready[card] = deal.last_layer
    for base in BASE_LINKS:
        counts[_OPENINGS, base] = COPIES
        for _ in range(COPIES):
            _climb(deal, counts, base, plain(0))
    for layer in range(deal.last_layer):
        while in_reserve and counts[_OPENINGS, deal.reserve[in_reserve - 1]]:
            in_reserve -= 1
            counts[_IN_HAND, deal.reserve[in_reserve]] += 1
            _climb(deal, counts, deal.reserve[in_reserve], layer)
        counts[_IN_HAND, deal.talon[layer]] += 1
        _climb(deal, counts, deal.talon[layer], layer + 1)


@helper
def _climb(deal: Deal, counts: Words, link: int, layer: int) -> None:
    while link < LINKS and counts[_UP, link] < min(counts[_IN_HAND, link], counts[_OPENINGS, link]):
        deal.ready[COPIES * link + counts[_UP, link]] = layer
        counts[_UP, link] += 1
        link = above(link)
        counts[_OPENINGS, link] += 1
