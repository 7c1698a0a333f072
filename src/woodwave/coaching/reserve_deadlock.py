"""A reserve card that can only go up, and that waits for a card under itself.

Foundations that alternate in colour each follow one of two chains, and half of them take any one link.
Only the reserve and the foundations are read, so this holds while the stock is hidden too.
"""

from collections import Counter

from woodwave.rules.cards import Card, height
from woodwave.rules.game import Game
from woodwave.rules.piles import RESERVE
from woodwave.rules.position import Position


def _is_right_for(game: Game) -> bool:
    """Whether the foundations alternate, and are the only way out of one open reserve."""
    rules = game.description
    goes_only_up = rules.reserves.to == "foundations" and "reserve" not in rules.columns.refill
    is_one_open_pile = len(game.reserves) == 1 and not (rules.reserves.face_down or rules.reserves.build)
    return rules.foundations.build == "alternating" and goes_only_up and is_one_open_pile


def reserve_deadlock(position: Position) -> tuple[Card, list[Card]] | None:
    """A card that cannot leave while the cards that are up stay up, and those under it that it needs."""
    if not _is_right_for(position.game):
        return None
    copies = len(position.game.foundations) // 2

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
            if buried and up[chain, level] + len(buried) > copies:
                return card, buried
    return None
