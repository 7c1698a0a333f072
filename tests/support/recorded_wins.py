"""Winning lines that do not depend on the search under test.

A search with an unsound reduction still finds lines, but only those that the reduction spares, so its own
lines cannot expose it. ``recorded_wins.txt`` has one win a line: game, deal, mode and the player's moves.
Under ``safe`` and ``off``, Wood's 7, 40 and 58 pass positions whose reserve only a take-back can unlock.
"""

from pathlib import Path

import pytest

import woodwave
from woodwave.rules.automatic import build
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.solving.line import Line

_WINS = {
    (game, int(number), Mode(mode)): moves
    for game, number, mode, *moves in map(
        str.split, Path(__file__).with_suffix(".txt").read_text(encoding="ascii").splitlines()
    )
}


def each_recorded_win(game):
    """Runs a test for each ``number`` and ``mode`` in which the game has a recorded win."""
    cases = [(number, mode) for slug, number, mode in _WINS if slug == game]
    assert {mode for _, mode in cases} == set(Mode)
    return pytest.mark.parametrize(("number", "mode"), cases)


def winnable_positions(game, number, mode):
    """Every position of a recorded win in which the player moves. The rules prove that each can be won."""
    line = Line(build(woodwave.deal(game, number), mode)[0], mode)
    for move in _WINS[game, number, mode]:
        line.play(parse_move(move))
    assert line.turns
    assert line.position.won
    return [line.before(turn) for turn in range(len(line.turns))]
