"""The end of each game's winning line, from early enough to hold every kind of move that the line has."""

from tests.browser.support.driver import split
from tests.browser.support.positions import position_after
from tests.support.winning_lines import WINNING_LINES

_FEWEST_MOVES = 20


def ending(game):
    """A position, and the moves that win from it."""
    deal, mode, line = WINNING_LINES[game]
    last_of_each_kind = {_kind(move): place for place, move in enumerate(line)}
    start = min(len(line) - _FEWEST_MOVES, *last_of_each_kind.values())
    return position_after(game, deal, mode, line[:start]), line[start:]


def _kind(move):
    if move == "s":
        return move
    source, target, count = split(move)
    return source[0], target[0], min(count, 3)
