"""A reserve card of Wood, or of Blondes and Brunettes, that waits for a card under itself.

Foundations alternate in colour, so each follows one of two chains, and four take any one rank and colour.
Only the reserve and the foundations are read, so this holds while the stock is hidden too.
"""

from collections import Counter

from woodwave.rules.automatic import Mode, next_automatic_move
from woodwave.rules.cards import Card, height
from woodwave.rules.piles import RESERVE
from woodwave.rules.position import Position

_COPIES = 4


def deadlock(position: Position, mode: Mode) -> str:
    """Empty if none is proved."""
    game = position.game
    # Cards that are up must stay up. Once building has run under ``always``, none can come down.
    if game.take_backs and (mode is not Mode.ALWAYS or next_automatic_move(position, mode)):
        return ""

    def link(card: Card) -> tuple[bool, int]:
        level = height(card, position.base)
        return card.red == bool(level % 2), level

    # How many cards of each link are sure to be up by the time that the reserve's next card has gone.
    up = Counter(link(card) for pile in game.foundations for card in position[pile])
    reserve = list(position[RESERVE])
    while reserve:
        chain, level = link(card := reserve.pop())
        up[chain, level] += 1
        for lower in range(level):
            buried = [under for under in reserve if link(under) == (chain, lower)]
            up[chain, lower] = max(up[chain, lower], up[chain, level])
            if buried and up[chain, level] + len(buried) > _COPIES:
                return _in_words(card, buried, because_of_mode=game.take_backs)
    return ""


def _in_words(card: Card, buried: list[Card], *, because_of_mode: bool) -> str:
    needed = " or ".join(f"the {name}" for name in dict.fromkeys(under.name for under in buried))
    opening = "With automatic building set to always, the" if because_of_mode else "The"
    return (
        f"{opening} {card.name} can never leave the reserve: "
        f"any foundation that is left for it first needs {needed}, which lies under it."
    )
