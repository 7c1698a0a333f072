"""Games in which only a card's rank and colour count."""

from woodwave.engine.state import HIGHEST, Rules, State, height
from woodwave.rules.description import Description
from woodwave.solving.kernel.compiler import helper

_DIAMONDS, _HEARTS, _SPADES = 1, 2, 3


def suits_never_matter(game: Description) -> bool:
    """No rule reads more of a card than its rank and colour."""
    by_colour = game.goal == "columns" or game.foundations.build == "alternating"
    return by_colour and game.columns.build != "suit" and game.columns.lift != "suit-run"


def by_colour(card: int) -> int:
    """What ``forget_suits`` makes of a card."""
    return card & ~3 | (_HEARTS if card & 3 in (_DIAMONDS, _HEARTS) else _SPADES)


_by_colour = helper(by_colour)


@helper
def forget_suits(rules: Rules, state: State) -> None:
    """Makes every red card a heart and every black card a spade. A code that is no card stays."""
    for place in range(rules.cards):
        card = state.cards[place]
        if height(card) <= HIGHEST:
            state.cards[place] = _by_colour(card)
