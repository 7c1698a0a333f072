"""A deleted player cannot be found in the bytes of a SQLite file or its log."""

import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import insert, select, update

from tests.support.client import Browser, everything_stored
from tests.support.tables import Table
from woodwave.storage import erasing, player_data
from woodwave.storage.connections import sqlite
from woodwave.storage.database import Database
from woodwave.storage.tables import games

LEAVING = [f"leaving{number}" for number in range(8)]
STAYING = [f"staying{number}" for number in range(40)]
_COUNT = """
import pathlib, sys
files = [pathlib.Path(sys.argv[1] + ending) for ending in ("", "-wal")]
print(sum(file.read_bytes().count(sys.argv[2].encode()) for file in files if file.exists()))
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


def copies_in(file, text):
    """By another process, since closing the file in this one would let go of SQLite's locks."""
    return int(subprocess.check_output([sys.executable, "-I", "-c", _COUNT, file, text]))


def until_gone(file, text):
    deadline = time.monotonic() + 60
    while copies_in(file, text):
        assert time.monotonic() < deadline


def play(database, players, seed=1):
    """Games that grow and shrink by turns, so that rows move between pages. Each step names its player."""
    chance = random.Random(seed)
    blank = {column.name: column.type.python_type() for column in games.c if not column.nullable}
    rows = [blank | {"player": chance.choice(players), "id": f"{seed}-{number}"} for number in range(2000)]
    with database.begin() as connection:
        connection.execute(insert(games), rows)
    for _ in range(20):
        moves = [
            (f"move-{row['player']}\n" * chance.randrange(100), row["player"], row["id"])
            for row in chance.choices(rows, k=200)
        ]
        with database.begin() as connection:
            connection.exec_driver_sql("UPDATE games SET steps = ? WHERE player = ? AND id = ?", moves)


def forget(database, players):
    with database.begin() as connection:
        player_data.forget(connection, players)


def is_whole(database):
    with database.connect() as connection:
        return connection.exec_driver_sql("PRAGMA integrity_check").all() == [("ok",)]


def test_nothing_stays_in_a_file_over_100_mb_and_the_file_does_not_grow(file):
    with Database(file, patient=True) as database:
        with database.begin() as connection:
            connection.exec_driver_sql("INSERT INTO feedback VALUES (1, 1, zeroblob(105000000), '', NULL)")
        play(database, LEAVING + STAYING)
        forget(database, LEAVING)
        with database.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            kept, size = connection.execute(select(games)).all(), file.stat().st_size
        assert copies_in(file, "leaving") > 0, "secure_delete alone leaves copies"

        database.erase_deleted()

        assert copies_in(file, "leaving") == 0
        assert sum(each.stat().st_size for each in file.parent.iterdir()) < size + 1_000_000
        with database.connect() as connection:
            assert connection.execute(select(games)).all() == kept
        assert is_whole(database)
    file.unlink()


def test_moves_go_on_meanwhile_and_bring_no_copy_back(file, monkeypatch):
    def change_every_page(revision):
        with database.begin() as connection:
            assert connection.execute(update(games).values(revision=revision)).rowcount == len(kept)

    def zero_after_moves(*arguments):
        # They take pages that still hold copies into the log, and into their connection's cache.
        monkeypatch.undo()
        change_every_page(1)
        erasing._zero(*arguments)

    monkeypatch.setattr(erasing, "_zero", zero_after_moves)
    with Database(file) as database:
        play(database, LEAVING + STAYING)
        forget(database, LEAVING)
        kept = everything_stored(database)
        erasing.erase(file)
        change_every_page(0)
        assert (everything_stored(database), is_whole(database)) == (kept, True)
        assert copies_in(file, "leaving") == 0


def test_deletions_that_race_with_moves_and_each_other_harm_no_game(file):
    def delete(players):
        with Database(file, patient=True) as other_worker:
            forget(other_worker, players)
            other_worker.erase_deleted()

    with Database(file) as database, ThreadPoolExecutor(3) as workers:
        play(database, LEAVING + STAYING)
        deletions = workers.map(delete, [LEAVING[:2], LEAVING[2:5], LEAVING[5:]])
        play(database, STAYING, seed=2)
        list(deletions)
        assert (copies_in(file, "leaving"), is_whole(database)) == (0, True)


def test_a_file_that_was_written_without_secure_delete_is_cleaned_when_a_site_opens_it(file, monkeypatch):
    monkeypatch.setattr(sqlite, "_SETTINGS", ["secure_delete = OFF"])
    with Database(file) as database:
        play(database, LEAVING + STAYING)
        with database.begin() as connection:
            connection.execute(games.delete().where(games.c.player.in_(LEAVING)))
            connection.exec_driver_sql("PRAGMA application_id = 0")
    monkeypatch.undo()
    assert copies_in(file, "leaving") > 0
    with Database(file):
        assert copies_in(file, "leaving") == 0


def test_what_a_crash_left_unerased_goes_at_the_next_start(file):
    with Database(file) as database:
        play(database, LEAVING + STAYING)
        forget(database, LEAVING)
    assert copies_in(file, "leaving") > 0
    with Database(file):
        until_gone(file, "leaving")


def test_delete_my_data_erases_and_a_long_read_delays_that_but_no_move(new_app, file, monkeypatch):
    monkeypatch.setattr(sqlite, "SECONDS_TO_AWAIT_ERASING", 0.2)
    with Database(file) as database, closing(sqlite3.connect(file)) as reader:
        (table := Table(browser := Browser(new_app(database)))).play("s").flush()
        reader.executescript("BEGIN; SELECT * FROM games")
        assert browser.delete("/api/player").status_code == 204
        assert Table(browser).play("s").flush()["revision"] == 1
        assert copies_in(file, table.game.id) > 0
        reader.rollback()
        until_gone(file, table.game.id)


def test_a_file_whose_pages_could_be_mistaken_is_left_as_it_is(file, caplog):
    with Database(file, patient=True) as database:
        play(database, LEAVING + STAYING)
        with closing(sqlite3.connect(file)) as other_program:
            other_program.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
        forget(database, LEAVING)
        database.erase_deleted()
        assert ("another program has changed" in caplog.text, is_whole(database)) == (True, True)


def test_the_log_is_not_copied_while_another_connection_writes(file, monkeypatch):
    """Before SQLite 3.51.3, a commit at that moment can be lost: https://sqlite.org/wal.html#walresetbug."""
    connect, was_copied = sqlite3.connect, []

    class Interrupted(sqlite3.Connection):
        def execute(self, statement):
            if "TRUNCATE" not in statement or was_copied:
                return super().execute(statement)
            with closing(connect(file)) as move:
                move.executescript("INSERT INTO feedback VALUES (1, 1, 'latest', '', NULL); BEGIN IMMEDIATE")
                outcome = super().execute(statement)
            with closing(connect(f"{file.as_uri()}?immutable=1", uri=True)) as without_log:
                was_copied.append(bool(without_log.execute("SELECT * FROM feedback").fetchall()))
            return outcome

    with Database(file) as database:
        forget(database, LEAVING)
        monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Interrupted))
        erasing.erase(file)
    assert was_copied == [False]
