import itertools
import threading
from types import SimpleNamespace

from tests.support.winning_lines import WINNING_LINES
from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.service.solver.answers import answer_for_replay, start_verdicts
from woodwave.solving import budget

# Proving this takes far more nodes than a search does between two looks at the clock.
LOST = ("wood", 5, "always")
DEAL, MODE, LINE = WINNING_LINES["wave-motion"]


def thrown_away():
    play = Playthrough.begin(GAMES["wave-motion"], DEAL, Mode(MODE))
    for move in [*LINE[:47], "r7-t3"]:
        play = play.move(parse_move(move))
    return play


def test_no_clock_moves_the_turning_point_or_a_verdict(monkeypatch):
    an_hour_a_look = SimpleNamespace(monotonic=itertools.count(step=3600).__next__)
    monkeypatch.setattr(budget, "time", an_hour_a_look)
    point = answer_for_replay(thrown_away(), threading.Event())["turning_point"]
    assert (point["number"], point["certain"]) == (48, True)
    assert start_verdicts([LOST], threading.Event()) == ["lost"]
