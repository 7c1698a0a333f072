"""A reserve card of Wood, or of Blondes and Brunettes, that waits for a card under itself.

Foundations alternate in colour, so each follows one of two chains, and four take any one rank and colour.
Only the reserve and the foundations are read, so this holds while the stock is hidden too.
"""

from collections import Counter

from woodwave.rules.cards import Card, height
from woodwave.rules.piles import RESERVE
from woodwave.rules.position import Position

_COPIES = 4


def reserve_deadlock(position: Position) -> tuple[Card, list[Card]] | None:
    """A card that cannot leave while the cards that are up stay up, and those under it that it needs."""

    def link(card: Card) -> tuple[bool, int]:
        level = height(card, position.base)
        return card.red == bool(level % 2), level

    # How many cards of each link are sure to be up by the time that the reserve's next card has gone.
    up = Counter(link(card) for pile in position.game.foundations for card in position[pile])
    reserve = [(card, link(card)) for card in position[RESERVE]]
    while reserve:
        card, (chain, level) = reserve.pop()
        up[chain, level] += 1
        for lower in range(level):
            buried = [under for under, its_link in reserve if its_link == (chain, lower)]
            up[chain, lower] = max(up[chain, lower], up[chain, level])
            if buried and up[chain, level] + len(buried) > _COPIES:
                return card, buried
    return None
