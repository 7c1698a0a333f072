"""While the database cannot be written, every read is served, and /health tells the host."""

import resource
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx2
import psycopg
import pytest
from sqlalchemy import event, insert, update

from tests.support.client import Browser
from tests.support.servers import Server
from tests.support.tables import Table, send
from woodwave.play.replays.code import to_code
from woodwave.service import limits
from woodwave.service.player_data import parts
from woodwave.storage.database import Database
from woodwave.storage.tables import games, visits


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process's files.")
def test_a_server_whose_files_cannot_grow(tmp_path):
    def limit_files(size):
        resource.prlimit(server._process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with (
        Server(tmp_path / "games.db", warm_up=False) as server,
        httpx2.Client(base_url=server.url, timeout=60) as browser,
    ):
        (table := Table(browser)).play("s").flush()
        whole = browser.get("/export").content
        limit_files(16_000)

        assert send(browser, table.play("s").batch())[0]["error"] == "unavailable"
        assert [browser.get("/health").status_code for _ in range(2)] == [503, 503]
        assert "cannot be written: disk I/O error, as when a disk" in server.log.read_text()
        assert browser.get("/export").content == whole
        refused = browser.post("/api/import", content=whole + b" " * 20_000)
        assert (refused.status_code, "no room for the file" in refused.text) == (429, True)
        assert "File too large" in server.log.read_text()

        limit_files(resource.RLIM_INFINITY)
        assert browser.get("/health").status_code == 200
        assert table.flush()["revision"] == 2
    assert "Traceback" not in server.log.read_text()


def test_a_read_only_postgresql_is_unhealthy_and_still_exports(postgres, new_app):
    with Database(url := postgres.new_database()) as database, psycopg.connect(url, autocommit=True) as host:
        Table(browser := Browser(new_app(database))).play("s").flush()
        host.execute(f"ALTER DATABASE {host.info.dbname} SET default_transaction_read_only = on")
        for pool in (database._transactional, database._autocommit):
            pool.dispose()
        assert browser.get("/health").status_code == 503
        assert len(browser.get("/export").json()["games"]) == 1


@pytest.fixture
def on_sqlite(tmp_path, new_app):
    """A browser, and what makes every write fail from then on."""

    def refuse_writes():
        for pool in {
            database._transactional,
            database._autocommit,
            getattr(database, "_optional", database._autocommit),
        }:
            event.listen(
                pool, "checkout", lambda connection, *_: connection.execute("PRAGMA query_only = ON")
            )

    with Database(tmp_path / "games.db") as database:
        yield Browser(new_app(database)), refuse_writes


def test_no_page_needs_a_write(on_sqlite, monkeypatch):
    browser, refuse_writes = on_sqlite
    (long := Table(browser)).play("s", "s").flush()
    (given_up := Table(browser, "wood", 1)).play("s").flush()
    browser.new_game("wood", leaving=given_up.game.id)
    (damaged := Table(browser, "wood", 7)).play("s").flush()
    with browser.site.database.begin() as connection:
        connection.execute(update(games).where(games.c.id == damaged.game.id).values(steps="nonsense"))
        connection.execute(update(games).values(start_verdict=None))
        connection.execute(update(visits).values(seen_at=0))
    monkeypatch.setattr(limits, "FREE_STEPS", 0)
    refuse_writes()

    paths = ["/", "/wood", "/wood/617", "/wood/7", "/wood/daily", "/wood/calendar", "/wood/rules", "/daily"]
    paths += ["/statistics", "/history", "/practice", "/data", "/export", "/feedback", "/api/devices"]
    paths += [
        f"/history/{long.game.id}",
        f"/api/games/{long.game.id}",
        f"/replay/{to_code(long.game.play.record)}",
    ]
    assert {path: browser.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)


def test_limits_hold_while_their_counts_cannot_be_written(on_sqlite, monkeypatch):
    browser, refuse_writes = on_sqlite
    Table(browser).play("s").flush()
    (size,) = parts.sizes(browser.site, browser.player)
    refuse_writes()
    monkeypatch.setattr(limits, "FILE_BYTES", limits.FILE_BYTES._replace(per_player=2 * size))
    assert [browser.get("/export").status_code for _ in range(3)] == [200, 200, 429]


def test_writes_that_wait_for_the_lock_hold_up_neither_a_read_nor_health(on_sqlite, tmp_path):
    def write(number):
        with database.autocommit() as connection:
            connected.release()
            connection.execute(insert(visits), {"player": str(number), "seen_at": 0})

    browser, connected = on_sqlite[0], threading.Semaphore(0)
    database = browser.site.database
    Table(browser).play("s").flush()
    with ThreadPoolExecutor(8) as crowd, ExitStack() as until_unlocked:
        until_unlocked.enter_context(closing(sqlite3.connect(tmp_path / "games.db"))).execute(
            "BEGIN IMMEDIATE"
        )
        writes = [crowd.submit(write, number) for number in range(8)]
        for _ in writes:
            connected.acquire(timeout=2)
        assert [browser.get(path).status_code for path in ("/health", "/export", "/wood")] == [200] * 3
        assert not any(each.done() for each in writes)
