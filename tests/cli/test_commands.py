import csv
import io
import json
import socket

import pytest

import woodwave
from tests.support.servers import url_of_file
from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service import feedback
from woodwave.service.player import Player
from woodwave.service.site import Site


def test_deal_prints_a_layout(woodwave_command):
    assert woodwave_command("deal", "wood", 617) == (0, f"{woodwave.deal('wood', 617)}\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal wood 0", "no deal 0"),
        ("deal wood -5", "'-5' is not a deal number"),
        ("deal pyramid 1", "no game 'pyramid'"),
        ("deal wood", "NUMBER"),
        ("shuffle", "shuffle"),
        ("serve --port 70000", "--port"),
        ("serve --database nonsense", "not a database URL"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(woodwave_command, arguments, cause):
    run = woodwave_command(*arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_serve_says_when_its_port_is_taken(woodwave_command, database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = woodwave_command("serve", "--port", port, "--database", database_url)
    assert (run.status, run.err) == (2, f"woodwave: Port {port} is in use. Choose another with --port.\n")


def test_feedback_is_printed_as_text_with_its_game(woodwave_command, database, solver, database_url):
    feedback.send(Site(database, solver), Player("someone"), "first", "", None)
    play = Playthrough.begin(GAMES["wood"], 617, Mode.OFF)
    feedback.send(
        Site(database, solver), Player("someone"), "\x1b[2J[bold]hi\x9b\rthere\nagain", "a@b.example", play
    )
    out = woodwave_command("feedback", "--database", database_url).out
    assert (
        "reply to a@b.example\n> \\x1b[2J[bold]hi\\x9b\\rthere\n> again\n  wood, deal 617, building off"
        in out
    )
    listed = json.loads(woodwave_command("feedback", "--database", database_url, "--json", "--last", 1).out)
    assert [woodwave.parse(message["attachment"]["layout"]) for message in listed] == [play.now.position]


def test_feedback_does_not_take_a_mistyped_file_for_an_empty_inbox(woodwave_command, tmp_path):
    run = woodwave_command("feedback", "--database", url_of_file(tmp_path / "typo.db"))
    assert (run.status, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=SUM(A1)", "'=SUM(A1)"),
        ('a, "b";+1\n@c', "a, \"b\";'+1\n'@c"),
        ("<b>\x1b[2J 2-1", "<b>\\x1b[2J 2-1"),
    ],
)
def test_feedback_stays_text_in_a_spreadsheet(woodwave_command, database, solver, database_url, text, cell):
    feedback.send(Site(database, solver), Player("someone"), text, "-a@b.example", None)
    (row,) = csv.DictReader(
        io.StringIO(woodwave_command("feedback", "--csv", "--database", database_url).out)
    )
    assert (row["message"], row["reply_to"]) == (cell, "'-a@b.example")
