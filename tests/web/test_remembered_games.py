"""A move is made on the server's memory of a game only while the stored game is the same."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import select, update
from sqlalchemy.exc import DBAPIError

from tests.web.client import at_rest
from woodwave.play.moment import Moment
from woodwave.service import export_file
from woodwave.storage import games as stored_games
from woodwave.storage import lately_saved
from woodwave.storage.direct import updated_one_row
from woodwave.storage.tables import games


@pytest.fixture
def view(client):
    return client.play(client.open("/wood/617?auto=off"), "s")


def as_if_by_another_server(client, view, change):
    remembered = lately_saved.recall(client.player.id, view["id"])
    outcome = change()
    lately_saved.remember(client.player.id, remembered)
    return outcome


def test_a_run_of_moves_loads_nothing_and_stores_all_that_a_restart_needs(
    client, view, database, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.delattr(stored_games, "fetch")
        view = client.play(view, *["s"] * 40)
    monkeypatch.setattr(lately_saved, "_games", {})
    assert client.get(f"/api/games/{view['id']}").json() == at_rest(view)
    with database.connect() as connection:
        assert Moment.from_text(connection.scalar(select(games.c.checkpoint))).moves >= 41 - 16


def test_a_move_made_on_another_server_is_not_overwritten(client, view):
    later = as_if_by_another_server(client, view, lambda: client.play(view, "s"))
    assert client.command(view, "move", move="s").json()["view"] == at_rest(later)


@pytest.mark.parametrize("actions", [["s", "s"], ["undo"], ["s", "undo"], ["undo", "t2-t1"], ["s"] * 20])
def test_play_goes_on_from_wherever_another_server_left_it(client, monkeypatch, actions):
    def elsewhere(view):
        for action in actions:
            view = client.do(view, action) if action == "undo" else client.play(view, action)
        return view

    view = client.play(client.open("/wood/5?auto=off"), "s")
    view = client.play(as_if_by_another_server(client, view, lambda: elsewhere(view)), "s")
    monkeypatch.setattr(lately_saved, "_games", {})
    assert client.open("/wood") == at_rest(view)


def test_a_game_given_up_on_another_server_is_taken_up_again(client, view, database):
    as_if_by_another_server(client, view, lambda: client.new_game("wood", leaving=view["id"]))
    client.play(view, "s")
    with database.connect() as connection:
        row = connection.execute(select(games).where(games.c.id == view["id"])).one()
    assert (row.is_open, row.outcome, row.moves) == (True, None, 2)


def test_a_move_keeps_the_time_reported_before_it(client, view):
    client.post(f"/api/games/{view['id']}/clock", json={"clock_ms": 9_000})
    assert client.do(view, "move", move="s", clock_ms=5)["clock_ms"] == 9_000


def test_a_move_follows_an_imported_game_of_the_same_revision(client, view, new_browser, database):
    other = new_browser()
    theirs = other.play(other.open("/wood/5?auto=off"), "s")
    with database.begin() as connection:
        connection.execute(update(games).where(games.c.id == theirs["id"]).values(id=view["id"]))
    client.post("/api/import", content=other.get("/export").content)
    assert client.play(view, "s")["deal"] == 5


def test_a_move_does_not_bring_back_a_deleted_game(client, view):
    cookie = client.cookies["player"]
    client.delete("/api/player")
    client.cookies["player"] = cookie
    assert client.command(view, "move", move="s").status_code == 404


def test_a_first_move_follows_an_import_that_differs_only_in_its_cards(client):
    client.get("/wood")
    view, cookie = client.new_game("wood", deal=617, auto="off"), client.cookies["player"]
    exported = client.get("/export").json()
    content = {"choices": {}, "games": [exported["games"][0] | {"deal": 5}]}
    client.delete("/api/player")
    client.cookies["player"] = cookie
    file = exported | content | {"checksum": export_file._checksum(content)}
    assert client.post("/api/import", content=json.dumps(file)).status_code == 200
    assert client.play(view, "s")["deal"] == 5


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"revision": 9},
        {"last_key": "k"},
        {"updated_at": 9},
        {"clock_ms": 9},
        {"is_open": False},
        {"format": 9},
    ],
    ids=str,
)
def test_a_move_from_memory_is_stored_only_on_an_untouched_row(client, view, database, change):
    game = lately_saved.recall(client.player.id, view["id"])
    with database.begin() as connection:
        connection.execute(update(games).values({"moves": 1} | change))
    assert stored_games.save_move(database, client.player.id, game, game) == (not change)


def test_an_update_that_the_database_refuses_is_an_error(view, database):
    with pytest.raises(DBAPIError, match=r"(?i)null"):
        updated_one_row(database, update(games), {"steps": None})


def test_the_memory_drops_the_game_that_has_lain_longest_and_keeps_no_long_one(client, view, monkeypatch):
    game = lately_saved.recall(client.player.id, view["id"])
    monkeypatch.setattr(lately_saved, "_games", {})
    monkeypatch.setattr(lately_saved, "_MOST_GAMES", 2)
    for name in "abac":
        lately_saved.remember("ann", replace(game, id=name))
    monkeypatch.setattr(lately_saved, "_LONGEST_KEPT", 1)
    lately_saved.remember("ann", replace(game, id="c"))
    assert [name for name in "abc" if lately_saved.recall("ann", name)] == ["a"]
