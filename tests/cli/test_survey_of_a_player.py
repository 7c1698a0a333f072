import csv
import json
import re
import sys
from pathlib import Path

import pytest

import woodwave
from tools import ROOT
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.modes import Mode

MOODY = """
print("loading")

def choose(sight):
    import helper
    print("thinking")
    if sight["t1"][-1].red:
        raise ValueError(helper.COMPLAINT)
"""


@pytest.fixture(autouse=True)
def own_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    yield
    for file in tmp_path.glob("*.py"):
        sys.modules.pop(file.stem, None)


@pytest.fixture
def survey(woodwave_command):
    return lambda arguments: woodwave_command("survey", *arguments.split())


def test_the_beginner_is_counted_as_it_plays(survey):
    won = sum(play_out(beginner, woodwave.deal("wood", n), Mode.SAFE).won for n in range(1, 11))
    summary = json.loads(survey("wood --auto safe --deals 1-10 --player beginner --jobs 1 --json").out)
    assert 0 < won < 10
    assert [summary[key] for key in ("deals", "won", "lost", "failed")] == [10, won, 10 - won, 0]
    assert summary["interval"][0] < summary["share"] == won / 10 < summary["interval"][1]


def test_with_no_card_hidden_the_coach_wins_what_the_solver_does(survey):
    coach = json.loads(survey("wave-motion --deals 1-6 --player coach --jobs 1 --json").out)
    solver = json.loads(survey("wave-motion --deals 1-6 --jobs 1 --json").out)
    assert (coach["won"], coach["failed"]) == (solver["winnable"], 0)
    assert coach["won"] > 0


def test_the_manuals_player_plays_alike_in_one_process_and_in_two(survey):
    manual = (ROOT / "docs/library/surveys.md").read_text(encoding="utf-8")
    player = re.search("```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(player.splitlines()) <= 20
    Path("mine.py").write_text(player)
    for jobs in (2, 1):
        run = survey(f"wood --deals 1-6 --player mine:choose --jobs {jobs} --output {jobs}.csv")
        assert "With 95% confidence, mine:choose wins between" in run.out
    assert Path("1.csv").read_text() == Path("2.csv").read_text()
    rows = list(csv.DictReader(Path("1.csv").read_text().splitlines()))
    assert len(rows) == 6
    assert all(int(row["moves"]) > 20 and not row["fault"] for row in rows)


def test_faults_are_reported_with_their_deals_and_survive_a_resume(survey):
    Path("moody.py").write_text(MOODY)
    Path("helper.py").write_text(r"""COMPLAINT = 'no, "red"\n\x1b[2J'""")
    red = [n for n in range(1, 9) if woodwave.deal("wood", n)["t1"][-1].red]
    command = "wood --auto off --player moody:choose --jobs 1 --output rows.csv --deals"
    fault = r'move 1: raised ValueError: no, "red" \x1b[2J (moody.py, line 8)'

    first = survey(f"{command} 1-{red[0]}")
    assert (first.status, "thinking" in first.out, "thinking" in first.err) == (0, False, True)
    assert f"deal {red[0]}, {fault}" in first.out

    summary = json.loads(survey(f"{command} 1-8 --json").out)
    assert [summary[key] for key in ("deals", "won", "lost", "failed")] == [8, 0, 8 - len(red), len(red)]
    assert [failure["deal"] for failure in summary["failures"]] == red
    rows = csv.DictReader(Path("rows.csv").read_text().splitlines())
    assert [row["fault"] for row in rows] == [fault if n in red else "" for n in range(1, 9)]


@pytest.mark.parametrize("other", ["", "--player coach"])
def test_the_file_of_another_player_is_refused(survey, other):
    survey("flow --deals 1 --player beginner --output rows.csv")
    before = Path("rows.csv").read_bytes()
    run = survey(f"flow --deals 1-2 {other} --output rows.csv")
    assert (run.status, Path("rows.csv").read_bytes()) == (2, before)


@pytest.mark.parametrize(
    ("player", "source", "cause"),
    [
        ("expert", "", "'expert' is not a player"),
        ("mine:", "", "'mine:' is not a player"),
        ("absent:choose", "", "no module 'absent'"),
        ("mine.py:choose", "", "mine:choose for the function choose in mine.py"),
        ("mine:choose", "", "mine.py' has no function 'choose'"),
        ("mine:choose", "choose = 3", "of type int, and not a function"),
        ("mine:choose", "import absent", "No module named 'absent' (mine.py, line 1)"),
        ("mine:choose", "\ndef choose(:", "SyntaxError: invalid syntax (mine.py, line 2)"),
        ("mine:choose", "raise SystemExit", "raised SystemExit"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_explained(survey, player, source, cause):
    Path("mine.py").write_text(source)
    run = survey(f"wood --deals 1 --player {player} --output rows.csv")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert not Path("rows.csv").exists()
