"""FreeCell's standard notation."""

import random

import pytest

import woodwave

DEAL = woodwave.deal("freecell", 617)
RUNS = woodwave.parse(
    "Founds: H-9 C-9 D-9 S-9\nFC: - TC\nKS QH JS TH\nKC\n:\nKH QS JH TS\nKD QC JD\nJC TD QD", "freecell"
)


@pytest.mark.parametrize(
    ("standard", "own"),
    [
        ("1a", "t1-c1"),
        ("BD", "c2-c4"),
        ("b5", "c2-t5"),
        ("1h", "t1-f1"),
        ("bh", "c2-f2"),
        ("12", "t1-t2x3"),
        ("13", "t1-t3"),
        ("13v4", "t1-t3x4"),
        ("12v3", "t1-t2x3"),
    ],
)
def test_a_move_means_what_it_does_in_layout_notation(standard, own):
    assert RUNS.play(standard) == RUNS.play(own)
    assert RUNS.play_and_build(standard) == RUNS.play_and_build(own)


@pytest.mark.parametrize(
    ("standard", "own"), [("1b", "t1-c2"), ("6h", "t6-f3"), ("14", "t1-t4"), ("3h", "t3-f1")]
)
def test_a_refusal_gives_the_rule(standard, own):
    causes = []
    for move in (standard, own):
        with pytest.raises(woodwave.IllegalMoveError) as refusal:
            RUNS.play(move)
        causes.append(str(refusal.value))
    assert causes[0] == causes[1]


def test_a_long_run_is_counted_in_hexadecimal_or_decimal():
    columns = "KS QH JS TH 9S 8H 7S 6H 5S 4H\nKH QS JH TS 9H 8S 7H 6S 5H 4S"
    position = woodwave.parse(f"Founds: H-3 C-K D-K S-3\n{columns}", "freecell")
    assert position.play("13va") == position.play("13v10") == position.play("t1-t3x10")
    assert position.standard_notation("t1-t3x10") == "13va"


@pytest.mark.parametrize("start", [DEAL, RUNS], ids=["deal", "runs"])
def test_every_legal_move_is_read_back_as_written(start):
    chance, position = random.Random(1), start
    for _ in range(25):
        moves = position.legal_moves()
        for move in moves:
            written = position.standard_notation(move)
            # Which empty foundation an ace starts is not written.
            if move.target.kind != "f" or position[move.target]:
                assert position.play(written) == position.play(move)
        position = position.play(chance.choice(moves)) if moves else start


def test_other_games_have_no_standard_notation():
    position = woodwave.deal("wave-motion", 1)
    with pytest.raises(woodwave.IllegalMoveError, match="not a move"):
        position.play("12")
    with pytest.raises(woodwave.WoodwaveError, match="Wave Motion has no standard notation"):
        position.standard_notation("r1-t1")


def test_an_illegal_move_is_not_written():
    with pytest.raises(woodwave.IllegalMoveError):
        DEAL.standard_notation("t1-f1")
