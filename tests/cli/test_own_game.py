"""A game that exists only as a description file, on the command line and in the library."""

import json
from pathlib import Path

import pytest

import woodwave

FIVE_CELLS = """\
title = "Baker's Game, five cells"
extends = "bakers-game"
cells = { count = 5 }
"""
NINE_COLUMNS = """\
title = "Wood, nine columns"
extends = "wood"
columns = { cards = [1, 1, 1, 1, 1, 1, 1, 1, 1] }
"""
SURVEY = ("--deals", "1-3", "--jobs", 1, "--json")


@pytest.fixture(autouse=True)
def description_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("five.toml").write_text(FIVE_CELLS)
    Path("nine.toml").write_text(NINE_COLUMNS)


def test_one_description_adds_a_game_that_is_dealt_played_and_solved(woodwave_command):
    position = woodwave.deal(woodwave.load_game("five.toml"), 1)
    assert woodwave_command("deal", "five.toml", 1) == (0, f"{position}\n", "")
    assert position.play("t1-c5")["c5"] == position["t1"][-1:]

    solution = woodwave_command("solve", "five.toml", 1, "--auto", "off", "--seconds", 60, "--json").out
    for move in json.loads(solution)["moves"]:
        position = position.play(move)
    assert position.won

    Path("moves.json").write_text(solution)
    played = ("five.toml", 1, "--auto", "off", "--moves", "moves.json")
    assert woodwave_command("verify", *played).out.startswith("won: ")
    assert woodwave_command("review", *played).out.endswith("Every move kept the win in reach.\n")
    assert json.loads(woodwave_command("coach", "five.toml", 1, "--json").out)["chance"] == 1


def test_a_layout_is_read_by_the_description_that_is_named_before_it(woodwave_command):
    Path("layout.txt").write_text(woodwave_command("deal", "five.toml", 1).out)
    assert woodwave_command("solve", "five.toml", "layout.txt").out.startswith("winnable")
    assert woodwave_command("solve", "nine.toml", "layout.txt").status == 2


@pytest.mark.parametrize("player", [(), ("--player", "beginner")])
def test_wood_with_nine_columns_takes_three_lines_and_one_command(woodwave_command, player):
    totals = json.loads(woodwave_command("survey", "nine.toml", *SURVEY, "--seconds", 0.2, *player).out)
    assert (totals["game"], totals["deals"], totals.get("failed", 0)) == ("nine", 3, 0)


def test_workers_play_the_file_and_not_the_built_in_game_of_its_name(woodwave_command):
    Path("freecell.toml").write_text('title = "No room"\nextends = "freecell"\ncells = { count = 0 }\n')
    run = woodwave_command("survey", "freecell.toml", "--deals", "1-3", "--jobs", 2, "--json")
    assert json.loads(run.out)["lost"] == 3


def test_a_survey_is_not_resumed_once_its_rules_have_changed(woodwave_command):
    survey = ("survey", "five.toml", *SURVEY, "--output", "rows.csv")
    assert woodwave_command(*survey).status == 0
    rows = Path("rows.csv").read_bytes()
    Path("five.toml").write_text("# A comment changes no rule.\n" + FIVE_CELLS.replace("five", "5"))
    assert woodwave_command(*survey).status == 0
    Path("five.toml").write_text(FIVE_CELLS.replace("5", "6"))
    assert "not a row of this game, rules and mode" in woodwave_command(*survey).err
    assert Path("rows.csv").read_bytes() == rows


def test_games_lists_every_game(woodwave_command):
    lines = woodwave_command("games").out.splitlines()
    assert tuple(line.split()[0] for line in lines) == woodwave.GAME_NAMES


@pytest.mark.parametrize("name", [*woodwave.GAME_NAMES, "nine.toml"])
def test_the_description_that_games_prints_is_whole_and_loads_again(woodwave_command, name):
    printed = woodwave_command("games", name).out
    Path("copy.toml").write_text(printed, encoding="utf-8")
    original = woodwave.deal(woodwave.load_game(name) if "." in name else name, 1).game
    assert "extends" not in printed
    assert woodwave.load_game("copy.toml").description == original.description


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("games faulty.toml", "cells.cuont"),
        ("deal faulty.toml 1", "cells.cuont"),
        ("solve faulty.toml 1", "cells.cuont"),
        ("survey faulty.toml --deals 1", "cells.cuont"),
        ("deal missing.toml 1", "missing.toml"),
        ("solve five.toml", "woodwave solve five.toml 617"),
        ("deal five 1", "give its file"),
        ("coach nine.toml 1", "no coach"),
        ("survey nine.toml --deals 1 --player coach --output rows.csv", "no coach"),
    ],
)
def test_what_cannot_work_exits_2_with_one_line(woodwave_command, arguments, cause):
    Path("faulty.toml").write_text(FIVE_CELLS.replace("count", "cuont"))
    run = woodwave_command(*arguments.split())
    assert (run.status, run.out, run.err.count("\n"), Path("rows.csv").exists()) == (2, "", 1, False)
    assert cause in run.err
