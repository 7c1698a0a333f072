"""Shorter lines, in every game."""

import threading
from itertools import islice

import pytest

import woodwave
from woodwave.play.catalogue import catalogue
from woodwave.play.playthrough import Playthrough
from woodwave.rules.automatic import build
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.solver.answers import Question, answer
from woodwave.solving.analyst.asking import ask_analyst
from woodwave.solving.analyst.case import HINT
from woodwave.solving.budget import Budget
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line, shorten_line

AMPLE_SECONDS = 120
ENDGAME = """game: freecell
f1: AC 2C 3C 4C 5C 6C 7C 8C 9C
f2: AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD
f3: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH
f4: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS
t1: QC KC TC JC
"""


def plain_line(game, number, mode):
    return find_line(build(woodwave.deal(game, number), mode)[0], mode, Budget())[1]


def shortened(game, number, mode):
    line = plain_line(game, number, mode)
    shorten_line(line, Budget(nodes=search_for(game).quick_nodes))
    return line


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_line_gets_shorter_and_still_wins_by_the_rules(game):
    mode = game.default_mode
    for number in islice(catalogue(game), 30):
        line = shortened(game, number, mode)
        replayed = Line(line.start, mode)
        for turn in line.turns:
            replayed.play(turn.move)
        assert replayed.turns == line.turns
        assert replayed.position.won
        saved = len(list(plain_line(game, number, mode).moves())) - len(list(line.moves()))
        assert saved >= 0
        if saved:
            return
    pytest.fail("No line got shorter.")


def test_a_budget_in_nodes_gives_the_same_line_each_time():
    game = GAMES["flow"]
    number = next(iter(catalogue(game)))
    assert shortened(game, number, Mode.OFF).turns == shortened(game, number, Mode.OFF).turns


def test_a_cancelled_budget_leaves_the_line_as_it_was():
    line, cancel = plain_line(GAMES["freecell"], 1, Mode.SAFE), threading.Event()
    before = list(line.turns)
    cancel.set()
    shorten_line(line, Budget(cancel=cancel))
    assert line.turns == before


def test_solve_ends_once_nothing_is_left_to_try():
    position = woodwave.parse(ENDGAME)
    result = woodwave.solve(position, float("inf"), shorten=True)
    assert len(result.moves) == 6
    assert result.nodes > woodwave.solve(position, AMPLE_SECONDS).nodes


def test_only_a_win_is_shortened():
    result = woodwave.solve(woodwave.deal("freecell", 11982), AMPLE_SECONDS, shorten=True)
    assert (result.verdict, result.moves) == ("lost", [])


def test_show_me_plays_a_shorter_line_than_the_first_hint_began():
    play = Playthrough.begin(GAMES["freecell"], 1, Mode.OFF)
    first = ask_analyst(HINT, play, KnownWins())
    shown, _ = answer(Question.SOLUTION, play, 0, first.known)
    assert 0 < len(shown["solution"]) < len(first.line.turns)
