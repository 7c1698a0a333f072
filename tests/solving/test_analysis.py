from itertools import pairwise

import pytest

import woodwave
from tests.support.positions import arranged
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.catalogue import catalogue
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.stuck import guess
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move
from woodwave.solving.analysis import Analyst
from woodwave.solving.known_wins import KnownWins

WAVE = GAMES["wave-motion"]


def guessed_to_the_end(play):
    while move := guess(play.now):
        play = play.move(move)
        assert play.now.moves < 2000, "the guesses go round in circles"
    return play


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_guesses_never_circle(game):
    end = guessed_to_the_end(Playthrough.begin(GAMES[game], 2, Mode.SAFE))
    assert end.now.moves > 0
    assert len({moment.position for moment in end.moments()}) == end.now.moves + 1


@pytest.mark.parametrize("number", list(catalogue(WAVE))[:6])
def test_the_turning_point_is_the_last_moment_that_the_solver_can_win(number):
    moments = guessed_to_the_end(Playthrough.begin(WAVE, number, Mode.SAFE)).moments()
    winnable = [woodwave.solve(moment.position, 60).verdict == "winnable" for moment in moments]
    expected = [place for place, pair in enumerate(pairwise(winnable)) if pair == (True, False)]
    point = Analyst(KnownWins()).turning_point(moments)
    assert ([(moments.index(point.moment), point.certain)] if point else []) == [
        (place, True) for place in expected
    ]


class ScriptedAnalyst(Analyst):
    def __init__(self, verdicts):
        super().__init__(KnownWins())
        self.verdicts = verdicts

    def _search(self, moment, effort):
        return woodwave.Verdict(
            {"w": "winnable", "l": "lost", "?": "unknown"}[self.verdicts[moment.cursor - 1]]
        )


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ("wwl" + "lll", (2, True)),
        ("wll" + "wwl", (5, True)),
        ("www" + "lll", (3, True)),
        ("w??" + "?ll", (1, False)),
        ("lll" + "lll", None),
        ("wll" + "www", None),
    ],
)
def test_the_turning_point_minds_switches_of_mode_and_admits_doubt(verdicts, expected):
    play = Playthrough.begin(GAMES["wood"], 617, Mode.SAFE).move(USE_STOCK).move(USE_STOCK)
    play = play.switch(Mode.OFF).move(USE_STOCK).move(USE_STOCK)
    point = ScriptedAnalyst(verdicts).turning_point(play.moments())
    assert (point and (point.moment.cursor, point.certain)) == expected


def test_a_game_finishes_itself_only_once_nothing_is_left_to_decide():
    number, mode, line = WINNING_LINES["wave-motion"]
    play = Playthrough.begin(WAVE, number, Mode(mode))
    with pytest.raises(woodwave.IllegalMoveError, match="still something to decide"):
        play.finish()
    for move in line[:-3]:
        play = play.move(parse_move(move))
    finished = play.finish()
    assert finished.now.position.won
    assert Playthrough.resume(finished.record).now == finished.now


def test_the_last_empty_pile_is_not_spent_for_the_player():
    full = {f"t{number}": card for number, card in enumerate(["KC", "2C", "KS", "2S", "KD", "2D", "KH"], 1)}
    position = arranged("wave-motion", r1="6H 7H", r2="5H", **full)
    assert finishing_moves(Moment(1, position, Mode.OFF, 0, ())) == []
    assert len(finishing_moves(Moment(1, position.play("r1-t8"), Mode.OFF, 0, ()))) == 2
