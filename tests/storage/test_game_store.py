"""A change is made on a server's cached game only while the stored game is the same."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import select, update
from sqlalchemy.exc import DBAPIError

from tests.support.client import at_rest, state_in
from tests.support.tables import send
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.moment import Moment
from woodwave.service.player_data import export_file
from woodwave.storage import game_store
from woodwave.storage.errors import ContentionError
from woodwave.storage.tables import games


@pytest.fixture
def view(client):
    client.get("/wood")
    return client.play(client.new_game("wood", deal=617, auto="off"), "s")


def games_offered(client, game_id):
    """The games that an update is tried on: the cached one, then the stored one if that failed."""
    offered = []

    def change(game):
        offered.append(game)
        return replace(game, clock_ms=game.clock_ms + 1)

    client.site.games.update(client.player.id, game_id, change, lambda _record: None)
    return offered


def test_a_run_of_moves_loads_nothing_and_stores_all_that_a_restart_needs(
    client, elsewhere, view, database, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.delattr(game_store, "_SELECT")
        for _ in range(40):
            view = client.play(view, "s")
    assert elsewhere().get(f"/api/games/{view['id']}").json() == at_rest(view)
    with database.connect() as connection:
        assert Moment.from_text(connection.scalar(select(games.c.checkpoint))).moves >= 41 - 16


def test_a_move_made_on_another_server_is_not_overwritten(client, elsewhere, view):
    later = elsewhere().play(view, "s")
    assert client.command(view, "move", move="s").json()["view"] == at_rest(later)


def test_a_refusal_comes_from_the_stored_game(client, elsewhere, view):
    elsewhere().play(view, "s")
    assert client.command(view, "move", move="r1-t1").json()["error"] == "stale"


@pytest.mark.parametrize("actions", [["s", "s"], ["undo"], ["s", "undo"], ["undo", "t2-t1"], ["s"] * 20])
def test_play_goes_on_from_wherever_another_server_left_it(client, elsewhere, actions):
    view, other = client.play(client.open("/wood/5?auto=off"), "s"), elsewhere()
    for action in actions:
        view = other.do(view, action) if action == "undo" else other.play(view, action)
    view = client.play(view, "s")
    assert elsewhere().open("/wood") == at_rest(view)


def test_a_game_given_up_on_another_server_is_taken_up_again(client, elsewhere, view, database):
    elsewhere().new_game("wood", leaving=view["id"])
    client.play(view, "s")
    with database.connect() as connection:
        row = connection.execute(select(games).where(games.c.id == view["id"])).one()
    assert (row.is_open, row.outcome, row.moves) == (True, None, 2)


def test_a_move_keeps_the_time_reported_before_it(client, view):
    base = state_in(client.get(f"/wood?id={view['id']}").text) | {"clock_ms": 9_000}
    send(client, {"base": base, "commands": []})
    assert client.do(view, "move", move="s", clock_ms=5)["clock_ms"] == 9_000


def test_a_move_does_not_overwrite_a_win_that_a_merge_brought_meanwhile(client, elsewhere, new_browser):
    deal, _, line = WINNING_LINES["wave-motion"]
    view = client.play(client.open(f"/wave-motion/{deal}"), *line[:2])
    other = new_browser()
    other.get("/data")
    other.post("/api/import", content=client.get("/export").content)
    other.play(view, *line[2:])
    elsewhere().post("/api/import", content=other.get("/export").content)
    assert client.command(view, "undo").json()["view"]["win"]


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
    file = (
        exported | content | {"checksum": export_file._checksum(**content, practice=exported.get("practice"))}
    )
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
        {"help": "hint"},
    ],
    ids=str,
)
def test_the_cached_game_is_changed_only_on_an_untouched_row(client, view, database, change):
    with database.begin() as connection:
        connection.execute(update(games).values({"moves": 1} | change))
    assert len(games_offered(client, view["id"])) == (2 if change else 1)


def test_an_update_that_the_database_refuses_is_an_error(view, database):
    with pytest.raises(DBAPIError, match=r"(?i)null"):
        database.update_one_row(update(games), {"steps": None})


def test_a_game_that_never_holds_still_is_an_error(client, elsewhere, view):
    other = elsewhere()

    def overtaken(game):
        other.play(other.open("/wood"), "s")
        return replace(game, clock_ms=1)

    with pytest.raises(ContentionError):
        client.site.games.update(client.player.id, view["id"], overtaken, lambda _record: None)


def test_the_cache_drops_the_game_that_has_lain_longest_and_keeps_no_long_one(client, view):
    (game,) = games_offered(client, view["id"])
    cache = game_store._GameCache()
    cache.MOST_GAMES = 2
    for name in "abac":
        cache.put("ann", game_store._Stored(replace(game, id=name), {}))
    cache.MOST_STEPS = 1
    cache.put("ann", game_store._Stored(replace(game, id="c"), {}))
    assert [name for name in "abc" if cache.get("ann", name)] == ["a"]
