import io
import json
import re
import sys

import pytest

import woodwave
from tests.support.coached import coached_game
from tests.support.winning_lines import WINNING_LINES


@pytest.mark.parametrize("game", ["wood", "wave-motion", "klondike-draw-3", "spider-2-suits", "scorpion"])
def test_the_json_and_the_words_give_the_advice_of_the_library(woodwave_command, game):
    number = WINNING_LINES[game][0]
    advice = woodwave.coach(woodwave.deal(game, number), "off")
    answer = json.loads(woodwave_command("coach", game, number, "--auto", "off", "--json").out)
    assert answer == {
        "game": game,
        "auto": "off",
        "automatic": [],
        "move": str(advice.move),
        "chance": advice.chance,
        "reason": advice.reason,
        "options": [{"move": str(move), "chance": chance} for move, chance in advice.options],
    }
    run = woodwave_command("coach", game, number, "--auto", "off")
    move, reason, chance, *_ = run.out.splitlines()
    assert (run.status, run.err, reason) == (0, "", advice.reason)
    assert move.startswith(f"Play {advice.move}: ")
    assert re.search(r": .*\d%\.$" if advice.is_estimate else r": proved win\.$", chance)


def test_a_layout_may_come_from_a_file_or_from_standard_input(woodwave_command, tmp_path, monkeypatch):
    layout, expected = str(woodwave.deal("wood", 617)), woodwave_command("coach", "wood", 617)
    named, bare = tmp_path / "named.txt", tmp_path / "bare.txt"
    named.write_text(layout, encoding="utf-8")
    bare.write_text(layout.partition("\n")[2], encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(layout.encode())))
    for words in ([named], ["wood", bare], ["-"]):
        assert woodwave_command("coach", *words) == expected


def test_building_that_is_due_is_listed_first(woodwave_command):
    building = list(map(str, woodwave.deal("freecell", 2).automatic_moves()))
    assert json.loads(woodwave_command("coach", "freecell", 2, "--json").out)["automatic"] == building
    assert woodwave_command("coach", "freecell", 2).out.startswith(f"First, automatically: {building[0]}: ")


def test_a_seen_stock_changes_the_advice(woodwave_command):
    seen = woodwave.coach(woodwave.deal("canfield", 1), stock_seen=True).chance
    assert (
        json.loads(woodwave_command("coach", "canfield", 1, "--stock-seen", "--json").out)["chance"] == seen
    )
    assert json.loads(woodwave_command("coach", "canfield", 1, "--json").out)["chance"] != seen


@pytest.mark.parametrize(("number", "chance", "words"), [(1, 1, "already won"), (3, 0, "proved lost")])
def test_a_finished_game_has_no_move_and_exits_0(woodwave_command, tmp_path, number, chance, words):
    *_, (end, _) = coached_game(woodwave.deal("wave-motion", number), "off")
    (layout := tmp_path / "end.txt").write_text(str(end), encoding="utf-8")
    answer = json.loads(woodwave_command("coach", layout, "--json").out)
    assert (answer["move"], answer["chance"], answer["options"]) == (None, chance, [])
    run = woodwave_command("coach", layout)
    assert (run.status, words in run.out) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "coach takes GAME NUMBER"),
        ("wood", "woodwave coach wood 617"),
        ("chess 1", "chess"),
        ("wood -1", "deal number"),
        ("wood 1 --auto sometimes", "sometimes"),
        ("wood 1 --seconds 2", "--seconds"),
        ("missing.txt", "missing.txt"),
    ],
)
def test_bad_input_exits_2_with_its_cause(woodwave_command, arguments, cause):
    run = woodwave_command("coach", *arguments.split())
    assert (run.status, run.out, len(run.err.splitlines())) == (2, "", 1)
    assert cause in run.err
