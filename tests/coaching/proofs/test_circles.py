from itertools import islice

import pytest

import woodwave
from tests.support.coached import coached_game, open_games
from tests.support.descriptions import described
from tests.support.positions import arranged
from woodwave.coaching import proofs
from woodwave.coaching.proofs import asking
from woodwave.coaching.sight import Sight
from woodwave.engine.encoding import decode, engine_move
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.solving.finding import find_tidy_line
from woodwave.solving.job import JOB
from woodwave.solving.kernel.budget import WON
from woodwave.solving.kernel.units import UNITS

RANKS = "A23456789TJQK"


class DitheringSolver:
    """Each of its lines first moves the queen to the other red king, and only then frees the jack."""

    record_type = JOB

    def __init__(self, game):
        self.game, self.searches = game, 0

    def __call__(self, job):
        self.searches += 1
        shuffle = "t2-t3" if len(decode(self.game, job["start"])["t2"]) == 2 else "t3-t2"
        job["outcome"], job["length"] = WON, 2
        job["moves"][:2] = [engine_move(self.game, parse_move(move)) for move in (shuffle, "t1-c1")]


def test_lines_that_undo_each_other_are_still_followed_to_the_win(monkeypatch):
    tops = {"f1": "QH", "f2": "QD", "f3": "KC", "f4": "TS"}
    built = {
        pile: " ".join(rank + suit for rank in RANKS[: RANKS.index(top) + 1])
        for pile, (top, suit) in tops.items()
    }
    position = arranged("freecell", **built, t1="JS KS", t2="KH QS", t3="KD")
    solver = DitheringSolver(position.game)
    monkeypatch.setitem(UNITS, find_tidy_line.number, solver)
    monkeypatch.setattr(asking, "_kept", type(asking._kept)())
    passed = set()
    while not position.won:
        assert position not in passed
        passed.add(position)
        position = position.play(proofs.best_move(Sight.of(position, Mode.OFF)))
    assert 2 <= solver.searches <= len(passed), "No position is searched twice."


def test_a_card_that_the_safe_mode_would_take_stays_down_if_the_win_needs_it():
    # Either red 2 fits the one black ace that is up, but only the 2 of diamonds frees the other ace.
    game = described(
        'title = "Chains"\nfoundations = { build = "alternating" }\n'
        'columns = { cards = [26, 26], build = "suit", lift = "card", gap = "none" }'
    )
    rest = " ".join(rank + suit for rank in "KQJT9876543" for suit in "HCDS").removeprefix("KH")
    start = arranged(game, f1="AS", t1="KH 2H", t2=f"{rest} 2C 2S AD AH AC 2D")
    *_, (end, _) = coached_game(start, Mode.OFF)
    assert end.won


@pytest.mark.parametrize("game", list(islice(open_games(), 10)), ids=str)
def test_following_the_advice_ends_the_game_and_keeps_a_proved_win(game):
    steps = list(coached_game(woodwave.deal(game, 1), game.default_mode))
    assert all(advice.reason for _, advice in steps)
    assert steps[-1][0].won or all(advice.chance != 1 for _, advice in steps)
