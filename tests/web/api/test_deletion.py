"""Deleting leaves nothing, and nothing brings it back."""

import random
import re
import sqlite3
import time
from contextlib import closing
from operator import methodcaller
from pathlib import Path

import pytest
from sqlalchemy import insert, select, update

from tests.support.client import Browser, at_rest, everything_stored
from woodwave.service.errors import QuestionDroppedError
from woodwave.service.games import saved_games
from woodwave.service.solver.queue import Priority
from woodwave.solving.known_wins import KnownWins
from woodwave.storage import database as databases
from woodwave.storage import known_wins
from woodwave.storage.database import Database
from woodwave.storage.tables import games, usage

WOOD = "/wood/617?auto=off"


def tag_of(browser):
    return re.search(r'name="player-tag" content="(\w+)"', browser.get("/data").text)[1]


def delete(browser):
    assert browser.delete("/api/player").status_code == 204


def let_the_hours_pass(database):
    with database.begin() as connection:
        connection.execute(usage.delete())


def test_deleting_takes_every_row_cached_game_and_job_of_the_group(client, new_browser, database, solver):
    other = new_browser()
    other.link_with(client)
    client.play(client.open(WOOD), "s", "s")
    other.post("/api/preferences", json={"sound": True})
    other.new_code()
    player = client.player
    with database.begin() as connection:
        known_wins.save(connection, player.id, "wood", KnownWins())
    jobs = [solver.submit(player, methodcaller("wait"), priority) for priority in Priority]
    delete(other)
    assert everything_stored(database) == []
    assert player.id not in str(list(client.site.games._cache._games))
    assert all(isinstance(job.outcome.exception(0), QuestionDroppedError) for job in jobs)
    with database.begin() as connection:
        known_wins.save(connection, player.id, "wood", KnownWins())
    assert everything_stored(database) == []


@pytest.mark.parametrize("is_linked_device", [True, False])
def test_an_open_tab_sends_nothing_back(client, new_browser, database, is_linked_device):
    sender = new_browser() if is_linked_device else client
    if is_linked_device:
        sender.link_with(client)
    view = sender.open(WOOD)
    sender.play(view, "s")
    file = sender.get("/export").content
    sender.headers["Player-Tag"] = tag = tag_of(sender)
    assert tag not in sender.cookies["player"] + sender.player.id
    delete(client)
    let_the_hours_pass(database)
    for _before_and_after_a_new_page in range(2):
        replies = [
            sender.command(view, "move", move="s"),
            sender.question(view, "hint"),
            sender.post("/api/preferences", json={"sound": True}),
            sender.post("/api/import", content=file),
            sender.post("/api/devices/code"),
        ]
        assert {(reply.status_code, reply.json()["error"]) for reply in replies} == {(410, "forgotten")}
        assert everything_stored(database) == []
        new_tag = tag_of(sender)
    sender.headers["Player-Tag"] = new_tag
    assert sender.play(view, "s")["saved"]


def test_a_request_sent_before_the_new_cookie_arrived_stores_nothing(client, elsewhere, database):
    view, late = client.open(WOOD), elsewhere()
    delete(client)
    assert late.command(view, "move", move="s").status_code == 410
    assert everything_stored(database) == []


def test_a_move_that_the_deletion_overtakes_is_removed(client, database, monkeypatch):
    view, store = client.open(WOOD), saved_games.update

    def overtaken(*arguments):
        delete(client)
        return store(*arguments)

    monkeypatch.setattr(saved_games, "update", overtaken)
    assert client.command(view, "move", move="s").status_code == 410
    assert everything_stored(database) == []


def write_long_history(database, players):
    """Games that grow by turns, so that their rows move between pages. Each step names its player."""
    chance, lengths = random.Random(1), {}
    with database.connect() as connection:
        model = connection.execute(select(games)).first()._asdict()
    for _ in range(60):
        with database.begin() as connection:
            for _ in range(50):
                player, game = key = chance.choice(players), str(chance.randrange(60))
                if key not in lengths:
                    connection.execute(
                        insert(games), model | {"player": player, "id": game, "is_open": False}
                    )
                lengths[key] = lengths.get(key, 0) + chance.choice([1, 2, 3, 5, 60])
                growing = update(games).where(games.c.player == player, games.c.id == game)
                connection.execute(growing.values(steps=f"move-{player[:8]}\n" * lengths[key]))


def bytes_on_disk(file):
    return b"".join(path.read_bytes() for path in (file, Path(f"{file}-wal")) if path.exists())


@pytest.mark.parametrize("is_from_first_release", [True, False])
def test_no_move_stays_readable_in_the_sqlite_file_or_its_log(
    new_app, tmp_path, monkeypatch, is_from_first_release
):
    file = tmp_path / "games.db"
    if is_from_first_release:
        monkeypatch.setattr(databases, "_tune_sqlite", lambda c, _: c.execute("PRAGMA secure_delete = OFF"))
    with Database(file) as database:
        app = new_app(database)
        leaving, staying = Browser(app), Browser(app)
        kept = staying.play(staying.open(WOOD), "s")
        leaving.get("/data")
        player = leaving.player.id
        write_long_history(database, [player, staying.player.id, "a third"])
    monkeypatch.undo()
    with Database(file) as database:
        app = new_app(database)
        leaving = Browser(app, cookies=leaving.cookies)
        leaving.play(leaving.open("/wood/5"), "s", "s")
        assert f"move-{player[:8]}".encode() in bytes_on_disk(file)
        delete(leaving)
        assert bytes_on_disk(file).count(player[:8].encode()) == 0
        assert Browser(app, cookies=staying.cookies).open(f"/wood?id={kept['id']}") == at_rest(kept)


def test_a_long_read_delays_the_erasing_but_no_move(new_app, tmp_path, monkeypatch):
    monkeypatch.setattr(databases, "_SECONDS_TO_AWAIT_ERASING", 0.2)
    # As in a file that is too large to rewrite.
    monkeypatch.setattr(databases, "LARGEST_REWRITTEN", 0)
    file = tmp_path / "games.db"
    with Database(file) as database, closing(sqlite3.connect(file)) as reader:
        client = Browser(new_app(database))
        game_id = client.play(client.open(WOOD), "s")["id"].encode()
        reader.executescript("BEGIN; SELECT * FROM games")
        delete(client)
        client.play(client.open(WOOD), "s")
        reader.rollback()
        deadline = time.monotonic() + 10
        while game_id in bytes_on_disk(file):
            assert time.monotonic() < deadline
            time.sleep(0.1)
