from itertools import islice

import pytest

import woodwave
from tests.support.coached import coached_game, open_games
from tests.support.descriptions import described
from tests.support.positions import arranged
from woodwave.coaching.proofs import circles
from woodwave.coaching.proofs.lines import Proof
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.solving.verdicts import Verdict


def dithering_solver(position, _mode):
    """Each of its lines first moves the 2 of spades to the other red 3, and only then frees the ace."""
    shuffle = "t2-t3" if len(position["t2"]) == 2 else "t3-t2"
    return Proof(Verdict.WINNABLE, (parse_move(shuffle), parse_move("t1-c1")))


def test_lines_that_undo_each_other_are_still_followed_to_the_win(monkeypatch):
    monkeypatch.setattr(circles, "prove", dithering_solver)
    position = arranged("freecell", f1="AH 2H", f2="AD 2D", t1="AS 3S", t2="3H 2S", t3="3D")
    passed = set()
    while not position.won:
        assert position not in passed
        passed.add(position)
        position = position.play(circles.way_on(position, Mode.OFF)[0])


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
