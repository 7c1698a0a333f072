"""Where each pile stands in the picture, worked out from the kinds of pile that a game has."""

from woodwave.rules.game import Game
from woodwave.rules.piles import STOCK, WASTE, Kind, Pile

_BETWEEN_GROUPS = 0.4

Row = dict[Pile, float]
"""Each pile's distance from the left, in cards."""


def rows(game: Game) -> list[Row]:
    """The foundations and all that feeds them above, and the columns below, with a lone reserve beside."""
    above = game.piles_of(Kind.STOCK) + game.piles_of(Kind.WASTE, Kind.CELL)
    beside = game.reserves
    if len(beside) > 1:
        above, beside = above + beside, ()
    if above == (STOCK,) and not game.foundations:
        above, beside = (), above + beside
    groups = [
        (left, right) for left, right in [(above, game.foundations), (beside, game.columns)] if left or right
    ]
    width = max(_width(left, right) for left, right in groups)
    return [_row(left, right, width) for left, right in groups]


def _width(left: tuple[Pile, ...], right: tuple[Pile, ...]) -> float:
    # The waste is spread across two places.
    return len(left) + (WASTE in left) + len(right) + (_BETWEEN_GROUPS if left and right else 0)


def _row(left: tuple[Pile, ...], right: tuple[Pile, ...], width: float) -> Row:
    """One group against each edge; columns that have the row to themselves are centred."""
    start = (width - len(right)) / (1 if left else 2)
    return {pile: float(place) for place, pile in enumerate(left)} | {
        pile: start + place for place, pile in enumerate(right)
    }
