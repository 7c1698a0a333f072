import csv
import json
import sys
from collections import Counter
from pathlib import Path

import pytest

import woodwave
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.modes import Mode
from woodwave.solving.surveys.confidence_interval import difference_interval

RIVALS = """
import time
from woodwave.coaching.players.beginner import beginner

asked = []

def quitter(sight):
    asked.append(sight)

def fussy(sight):
    if sight["f1"][0].red:
        raise ValueError("red")
    return beginner(sight)

def sleeper(sight):
    time.sleep(60)
"""


@pytest.fixture(autouse=True)
def rivals(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    Path("rivals.py").write_text(RIVALS)
    yield
    sys.modules.pop("rivals", None)


@pytest.fixture
def survey(woodwave_command):
    def survey(players, options, jobs=1):
        named = [f"--player={player}" for player in players.split()]
        return woodwave_command("survey", "wood", "--auto=safe", f"--jobs={jobs}", *named, *options.split())

    return survey


def summary(run):
    assert run.status == 0, run.err
    return {name: value for name, value in json.loads(run.out).items() if name != "seconds"}


def rows():
    return list(csv.DictReader(Path("rows.csv").read_text().splitlines()))


def test_each_player_has_its_own_figures_and_each_pair_its_difference(survey):
    players = ["beginner", "rivals:fussy", "rivals:quitter"]
    found = summary(survey(" ".join(players), "--deals 1-10 --json --output rows.csv"))
    for player, figures in zip(players, found["players"], strict=True):
        alone = summary(survey(player, "--deals 1-10 --json"))
        assert {"game": "wood", "auto": "safe", "deals": 10, **figures} == alone
    assert [(int(row["deal"]), row["player"]) for row in rows()] == [
        (deal, player) for deal in range(1, 11) for player in players
    ]
    won = {
        player: [row["result"] == "won" for row in rows() if row["player"] == player] for player in players
    }
    assert sum(won["beginner"]) > sum(won["rivals:fussy"]) > 0
    for (first, second), pair in zip([(0, 1), (0, 2), (1, 2)], found["differences"], strict=True):
        counts = Counter(zip(won[players[first]], won[players[second]], strict=True))
        assert pair == {
            "first": players[first],
            "second": players[second],
            "both": counts[True, True],
            "only_first": counts[True, False],
            "only_second": counts[False, True],
            "neither": counts[False, False],
            "difference": (counts[True, False] - counts[False, True]) / 10,
            "interval": list(difference_interval(counts[True, False], counts[False, True], 10)),
        }


def test_the_report_gives_the_first_players_share_minus_the_seconds(survey):
    won = sum(play_out(beginner, woodwave.deal("wood", n), Mode.SAFE).won for n in range(1, 11))
    run = survey("rivals:quitter beginner", "--deals 1-10")
    low, high = (100 * end for end in difference_interval(0, won, 10))
    assert run.out.splitlines()[-3:] == [
        f"rivals:quitter minus beginner: {-10 * won:+.2f} percentage points",
        f"  Deals won by only one of them: 0 by rivals:quitter, and {won} by beginner.",
        f"With 95% confidence, the difference is between {low:+.2f} and {high:+.2f} points.",
    ]
    assert run.err.startswith("10 of 10 deals")


def test_a_player_that_is_named_twice_plays_twice(survey):
    found = summary(survey("rivals:quitter rivals:quitter", "--deals 1-3 --json --output rows.csv"))
    assert len(sys.modules["rivals"].asked) == 6
    assert [row["player"] for row in rows()] == ["rivals:quitter", "rivals:quitter#2"] * 3
    (pair,) = found["differences"]
    assert pair["interval"][0] < pair["difference"] == 0 < pair["interval"][1]


def test_it_resumes_wherever_it_was_cut(survey):
    command = ("rivals:fussy rivals:quitter rivals:quitter", "--deals 1-2 --json --output rows.csv")
    whole, written = summary(survey(*command)), Path("rows.csv").read_bytes()
    for length in (*range(0, len(written), 23), len(written)):
        Path("rows.csv").write_bytes(written[:length])
        assert summary(survey(*command)) == whole
        assert Path("rows.csv").read_bytes() == written


def test_a_player_can_join_a_file_and_nothing_is_played_again(survey):
    survey("rivals:quitter", "--deals 2-9 --output rows.csv")
    resumed = summary(survey("beginner rivals:quitter", "--deals 1-6 --json --output rows.csv"))
    assert (len(sys.modules["rivals"].asked), len(rows())) == (9, 9 + 6)
    assert resumed == summary(survey("beginner rivals:quitter", "--deals 1-6 --json"))


def test_a_file_with_a_player_that_is_not_named_is_refused(survey):
    survey("beginner rivals:quitter", "--deals 1 --output rows.csv")
    before = Path("rows.csv").read_bytes()
    run = survey("beginner rivals:fussy", "--deals 1-2 --output rows.csv")
    assert (run.status, Path("rows.csv").read_bytes()) == (2, before)
    assert "line 3 that is not a row of this game, mode and player" in run.err


def test_every_player_is_checked_before_any_plays(survey):
    run = survey("rivals:absent beginner", "--deals 1 --output rows.csv")
    assert (run.status, Path("rows.csv").exists()) == (2, False)
    assert "has no function 'absent'" in run.err


def test_in_several_processes_a_player_that_is_too_slow_fails_alone(survey):
    found = summary(survey("rivals:sleeper beginner", "--deals 1-3 --seconds 0.01 --json", jobs=2))
    slow, ours = found["players"]
    assert slow["failures"] == [{"deal": n, "fault": "move 1: no answer within 0.01 s"} for n in (1, 2, 3)]
    assert (ours["failed"], found["differences"][0]["only_second"]) == (0, ours["won"])
