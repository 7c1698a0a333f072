import json

import pytest

from tests.support.client import at_rest, everything_stored
from tests.support.exports import with_games
from tests.support.winning_lines import WINNING_LINES
from woodwave.service import preferences
from woodwave.service.games import results
from woodwave.web import middleware


@pytest.fixture
def exported(client):
    deal, _, line = WINNING_LINES["freecell"]
    client.play(client.open(f"/freecell/{deal}"), *line)
    client.do(client.play(client.open("/wood/617?auto=off"), "s", "s"), "undo")
    client.choose(four_colours=True)
    return client.get("/export").content


@pytest.fixture
def other(new_browser):
    browser = new_browser()
    browser.open("/wood")
    return browser


def test_an_export_brings_the_same_cards_and_figures_and_counts_nothing_twice(client, other, exported):
    assert other.post("/api/import", content=exported).json() == {"imported": 2, "already_here": 0}
    assert other.post("/api/import", content=exported).json() == {"imported": 0, "already_here": 2}
    assert other.open("/wood") == client.open("/wood")
    assert results.statistics(other.site, other.player) == results.statistics(client.site, client.player)
    assert preferences.load(other.site, other.player).four_colours
    assert other.get("/export").content == exported


def test_an_import_keeps_the_later_state_of_a_game(client, other, exported):
    other.post("/api/import", content=exported)
    later = other.play(other.open("/wood"), "s", "s")
    other.post("/api/import", content=exported)
    client.post("/api/import", content=other.get("/export").content)
    assert client.open("/wood") == other.open("/wood") == at_rest(later)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_survives_an_editor(other, exported, encoding):
    saved = json.dumps(json.loads(exported), indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    assert other.post("/api/import", content=saved).json()["imported"] == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file[:-40], "cut short"),
        (lambda file: file.replace(b"t6-t7", b"t6-t8"), "checksum"),
        (lambda file: file.replace(b'"deal":617', b'"deal":-1'), ".deal"),
        (lambda file: file.replace(b'"version":3', b'"version":4'), "newer release"),
        (lambda file: file + b"{}", "damaged"),
        (lambda file: file.replace(b'"games":', b'"games":[],"games":'), "damaged"),
        (lambda file: with_games(file, lambda games: games * 2), "a game twice"),
        (lambda file: with_games(file, lambda games: [games[0], games[1] | {"mood": 1}]), "games.1.mood"),
        (lambda file: with_games(file, lambda games: [games[0] | {"other_lines": "7\ns"}]), "kept lines"),
        (lambda file: b"\x89PNG" + file, "damaged"),
        (lambda _: b'{"games": []}', "not a file that woodwave exported"),
        (lambda _: b"", "not a file that woodwave exported"),
        (lambda file: file + b" " * 50_000, "too large"),
    ],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(other, exported, database, monkeypatch, spoil, cause):
    monkeypatch.setitem(middleware._LARGER_BODIES, "/api/import", 50_000)
    before = everything_stored(database)
    reply = other.post("/api/import", content=spoil(exported))
    assert reply.status_code in (413, 422)
    assert cause in reply.json()["message"]
    assert everything_stored(database) == before


def test_deleting_leaves_nothing_of_the_player_and_all_of_the_others(client, other, exported, database):
    client.ask(client.open("/wave-motion/1"), "hint")
    theirs = other.play(other.open("/wood/5"), "s")
    assert client.delete("/api/player").status_code == 204
    # Their game, and their last visit.
    assert [row.player for row in everything_stored(database)] == [other.player.id] * 2
    assert other.open("/wood") == at_rest(theirs)


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_a_day_that_no_calendar_could_show_is_refused(other, exported, day):
    reply = other.post("/api/import", content=exported.replace(b'"daily":null', f'"daily":"{day}"'.encode()))
    assert "games.0.daily" in reply.json()["message"]


def test_a_newer_file_is_named_as_such_though_its_version_comes_last(other, exported):
    file = json.dumps(json.loads(exported) | {"version": 4, "games": [{"new": 1}]}, sort_keys=True)
    assert "newer release" in other.post("/api/import", content=file).json()["message"]
