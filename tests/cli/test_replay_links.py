"""``woodwave verify LINK`` and ``woodwave review LINK``."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.support.winning_lines import WINNING_LINES
from woodwave.play.playthrough import Playthrough
from woodwave.play.replays.code import to_code
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move


def played(game, cards, mode, actions):
    play = Playthrough.begin(GAMES[game], cards, Mode(mode))
    for action in actions:
        play = play.switch(action) if isinstance(action, Mode) else play.move(parse_move(action))
    return play


DEAL, MODE, LINE = WINNING_LINES["wood"]
CODE = to_code(played("wood", DEAL, MODE, LINE).record)
LINK = f"https://cards.example/replay/{CODE}"
SWITCHED = played("wood", 617, "always", [Mode.OFF, "s", "s", Mode.ALWAYS, "s"])
PASTED = {
    "link": LINK,
    "code": CODE,
    "path": f"/replay/{CODE}",
    "quotes": f"“{LINK}”",
    "quoted code": f"'{CODE}'.",
    "angle brackets": f"<{LINK}>",
    "full stop": f" {LINK}.\n",
    "slash": f"{LINK}/",
    "fragment": f"{LINK}#12",
    "query": f"{LINK}?utm_source=mail&step=3",
    "markdown": f"[{LINK}]({LINK})",
    "line breaks": f"{LINK[:25]}\r\n{LINK[25:72]}\r\n  {LINK[72:]}",
    "quoted in a reply": f"> {LINK[:72]}\n> {LINK[72:]}\n> Thanks",
    "soft line break": f"{LINK[:72]}=\n{LINK[72:]}",
    "invisible breaks": f"{LINK[:50]}\u200b{LINK[50:60]}\u00ad{LINK[60:]}",
    "wrapped by a mail filter": f"https://filter.example/?url={quote(LINK, safe='')}&data=05",
    **{f"in a sentence {word}": f"Look: {LINK} {word}" for word in ("I", "so", "wow", "nice")},
}


@pytest.mark.parametrize("pasted", PASTED.values(), ids=PASTED)
def test_a_link_is_read_as_people_paste_it(woodwave_command, pasted):
    run = woodwave_command("verify", pasted)
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith(f"won: the line wins in {len(LINE)} moves")


def test_a_link_may_come_in_pieces_or_in_a_file(woodwave_command, tmp_path):
    (tmp_path / "mail.txt").write_text(PASTED["quoted in a reply"], encoding="utf-16")
    assert woodwave_command("verify", tmp_path / "mail.txt").status == 0
    assert woodwave_command("verify", LINK[:40], LINK[40:]).status == 0


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[1].glob("released/*/replay.txt")))
def test_the_links_of_every_release_are_read(woodwave_command, path):
    for link in path.read_text(encoding="utf-8").split():
        assert json.loads(woodwave_command("verify", link, "--json").out)["played"] > 0


def test_verify_follows_switches_of_mode(woodwave_command):
    code = to_code(SWITCHED.record)
    run = woodwave_command("verify", code, "--json")
    report = json.loads(run.out)
    assert (run.status, report["played"], report["position"]) == (1, 3, str(SWITCHED.now.position))
    assert (report["auto"], report["switches"]) == ("off", [{"after": 2, "auto": "always"}])
    assert "set to off, then always after move 2" in woodwave_command("verify", code).out


def test_review_follows_switches_of_mode(woodwave_command):
    # Under "always" alone, the game would be won after the second move.
    ending, by_hand = (
        "Founds: H-K C-K D-K S-9\n: TS JS KS\n: QS\n",
        ["t1-c2", "t1-f4", "c2-f4", "t2-f4", "c1-f4"],
    )
    play = played("freecell", ending, "always", ["t1-c1", Mode.OFF, *by_hand])
    report = json.loads(woodwave_command("review", to_code(play.record), "--json").out)
    assert [mark["move"] for mark in report["marks"]] == ["t1-c1", *by_hand]
    assert report["won"]


@pytest.mark.parametrize("command", ["verify", "review"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["https://cards.example/history/20260301-0000-4000-8000-776f6f640000"], "choose Share"),
        (["/history/20260301-0000-4000-8000-776f6f640000"], "choose Share"),
        (["20260301-0000-4000-8000-776f6f640000"], "choose Share"),
        (["<cards.example/wood?id=20260301-0000-4000-8000-776f6f640000>"], "choose Share"),
        (["http://localhost:8000/wood/617"], "choose Share"),
        ([LINK[:-30]], "cut off"),
        (["https://cards.example/replay/x"], "cut off"),
        ([LINK, f"/replay/{to_code(SWITCHED.record)}"], "one replay"),
        ([LINK, "--auto", "off"], "Leave out --auto"),
        ([LINK, "--moves", "-"], "Leave out --moves"),
        ([LINK, "--jsn"], "No such option"),
        ([to_code(played("wood", 617, "off", []).record)], "no move"),
        (["wood", "617"], "--moves"),
        ([], "--moves"),
    ],
)
def test_what_cannot_work_says_what_would(woodwave_command, command, arguments, cause):
    run = woodwave_command(command, *arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
