import io
import json
import sys

import pytest

import woodwave
from tests.support.kinds_of_game import QUICKLY_SOLVED
from tests.support.positions import arranged
from woodwave.cli.reports.solution import in_words
from woodwave.play.catalogue import catalogue
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.solving import solver
from woodwave.solving.budget import Budget
from woodwave.solving.solver import shorten_line
from woodwave.solving.verdicts import Result, Verdict

LAYOUT = str(woodwave.deal("wave-motion", 1))


@pytest.mark.parametrize("game", QUICKLY_SOLVED)
def test_the_printed_line_and_the_json_are_the_same_win(woodwave_command, game):
    number = min(catalogue(GAMES[game]))
    answer = json.loads(woodwave_command("solve", game, number, "--json", "--seconds", 60).out)
    run = woodwave_command("solve", game, number, "--seconds", 60)
    heading, _, *steps = run.out.splitlines()
    assert (run.status, run.err, answer["verdict"]) == (0, "", "winnable")
    assert steps
    assert heading.startswith(f"winnable in {len(steps)} moves")
    assert [step.split()[1] for step in steps] == answer["moves"]


def test_a_line_names_each_card_that_turns_over_and_each_suit_that_is_finished():
    start = arranged("spider-1-suit", t1="<4S> KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", t2="<9S> AS", t3="5S")
    moves = [woodwave.parse_move(move) for move in ("t2-t1", "t1-t3")]
    *_, first, second = in_words(start, Mode.OFF, Result(Verdict.WINNABLE, moves, 0, 0)).splitlines()
    assert first.endswith("to column 1; finishes a suit; turns up the 4 of spades and the 9 of spades")
    assert second.endswith("4 of spades from column 1 to column 3")


def test_shorten_is_passed_to_the_solver(woodwave_command, monkeypatch):
    plain = json.loads(woodwave_command("solve", "freecell", 1, "--json", "--seconds", 60).out)
    # A budget in nodes, so that a slow machine finds the same line.
    monkeypatch.setattr(solver, "shorten_line", lambda line, _: shorten_line(line, Budget(nodes=200_000)))
    short = json.loads(woodwave_command("solve", "freecell", 1, "--json", "--seconds", 60, "--shorten").out)
    assert 0 < len(short["moves"]) < len(plain["moves"])


def test_automatic_moves_are_marked_and_turned_cards_named(woodwave_command):
    number = min(catalogue(GAMES["wood"]))
    steps = woodwave_command("solve", "wood", number, "--seconds", 60).out.splitlines()[2:]
    marks = {(step.endswith("(automatic)"), "to foundation" in step) for step in steps}
    assert marks == {(True, True), (False, False)}
    turned = [step.split(": ")[1] for step in steps if step.split()[1] == "s"]
    assert turned == [card.name for card in reversed(woodwave.deal("wood", number)["s"])]


@pytest.mark.parametrize(("arguments", "verdict"), [("3", "lost"), ("1 --seconds 0", "unknown")])
def test_any_verdict_exits_0(woodwave_command, arguments, verdict):
    run = woodwave_command("solve", "wave-motion", *arguments.split())
    assert (run.status, run.out.split(":")[0]) == (0, verdict)


def test_a_file_is_solved_like_its_deal(woodwave_command, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(f"Zoë’s deal\n{LAYOUT}\n", encoding="utf-16", newline="\r\n")
    run = woodwave_command("solve", path)
    assert run.out.startswith("winnable")
    assert run == woodwave_command("solve", "wave-motion", 1)


def test_standard_input_may_leave_the_game_to_the_command(woodwave_command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LAYOUT.partition("\n")[2].encode())))
    run = woodwave_command("solve", "wave-motion", "-")
    assert run.out.startswith("winnable")
    assert run == woodwave_command("solve", "wave-motion", 1)


def test_endless_input_is_refused(woodwave_command, monkeypatch):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    assert "over 1 MB" in woodwave_command("solve", "-").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "given 0 arguments"),
        ("wood", "deal number or a layout file"),
        ("617", "Name the game"),
        ("wood -5", "not a deal number"),
        ("pyramid 1", "no game 'pyramid'"),
        ("wood 1 --auto never", "no building mode"),
        ("wood 1 --seconds -1", "not a time limit"),
        ("wood 1 --jsno", "No such option: '--jsno'"),
        ("missing.txt", "'missing.txt' cannot be read"),
        (".", "'.' "),
        ("picture.png", "not a text file"),
        ("huge.txt", "over 1 MB"),
        ("typo.txt", "Line 2: '1X' is not a card"),
        ("wood typo.txt", "not of wood"),
    ],
)
def test_bad_input_exits_2_with_one_line(woodwave_command, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (tmp_path / "huge.txt").write_text(LAYOUT + " " * 1_000_000)
    (tmp_path / "typo.txt").write_text(LAYOUT.replace("JD", "1X"))
    run = woodwave_command("solve", *arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
