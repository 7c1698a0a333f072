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
