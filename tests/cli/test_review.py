import io
import json
import sys
from pathlib import Path

import pytest

import woodwave

MOVES_1610 = Path(__file__).parents[1] / "coaching/reviews/games/wood-1610-moves.txt"


@pytest.fixture
def review(woodwave_command, monkeypatch):
    def run(moves, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(moves.encode())))
        return woodwave_command("review", *arguments, "--moves", "-")

    return run


def test_the_headline_is_followed_by_the_three_costliest_decisions(woodwave_command):
    status, out, err = woodwave_command("review", "wood", 1610, "--moves", MOVES_1610)
    assert (status, err) == (0, "")
    assert "Move 10, w-t3: jack of " in out
    assert "Better was s: turn the stock. Keeps column 3 empty" in out
    _, opening, *decisions = out.split("\n\n")
    assert opening.startswith("The cards weighed most")
    assert [each.count("Your chance to win fell") for each in decisions] == [1, 1, 1]
    assert "points" not in out


def test_json_has_the_librarys_marks(review):
    moves = MOVES_1610.read_text(encoding="utf-8")
    printed = json.loads(review(moves, "wood", 1610, "--json").out)
    marks = woodwave.review(woodwave.deal("wood", 1610), moves.split())
    assert (printed["game"], printed["auto"], printed["won"]) == ("wood", "always", False)
    assert printed["costliest"][0] == 10
    assert [each["best"] for each in printed["marks"]] == [mark.best and str(mark.best) for mark in marks]
    assert [(each["move"], each["grade"], each["chance"], each["better"]) for each in printed["marks"]] == [
        (str(mark.move), mark.grade, mark.chance, mark.better and str(mark.better)) for mark in marks
    ]


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize(("game", "number"), [("freecell", 2), ("wood", 1)])
def test_what_solve_prints_is_reviewed_without_its_automatic_moves(
    woodwave_command, review, game, number, form
):
    line = woodwave_command("solve", game, number, "--seconds", 60, *form).out
    printed = json.loads(review(line, game, number, "--json").out)
    assert printed["won"]
    assert len(printed["marks"]) < len(woodwave.solve(woodwave.deal(game, number), 60).moves)


@pytest.mark.parametrize(
    ("moves", "arguments", "cause"),
    [
        ("r1-t1 r2-t2 r3-t1", ["wave-motion", 1], "Move 3, r3-t1: Only the 5 of spades"),
        ("s", ["-"], "cannot both come from standard input"),
        ("# nothing", ["wood", 1], "no move to review"),
        ("s", ["wood"], "woodwave review wood 617"),
        ("s", ["wood", 1, "--auto", "never"], "no building mode 'never'"),
    ],
)
def test_bad_input_exits_2_with_its_cause(review, moves, arguments, cause):
    status, out, err = review(moves, *arguments)
    assert (status, out) == (2, "")
    assert cause in err
