"""No page waits for a write that it can do without."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from sqlalchemy import select, update

from tests.support.client import Browser
from tests.support.tables import Table
from woodwave.storage.connections import sqlite
from woodwave.storage.database import Database
from woodwave.storage.tables import devices, games, visits

PAGES = ["/wood/rules", "/wood", "/history", "/statistics", "/api/devices", "/health"]
# Only a test that fails uses it up.
PATIENCE_SECONDS = 60


def test_pages_open_while_sqlite_is_locked_and_catch_up_afterwards(new_app, tmp_path, monkeypatch):
    def open_pages(player):
        return {player.get(path).status_code for path in PAGES}

    monkeypatch.setattr(sqlite, "WAIT_SECONDS", 10 * PATIENCE_SECONDS)
    with Database(file := tmp_path / "games.db") as database, closing(sqlite3.connect(file)) as holder:
        app = new_app(database)
        players = [Browser(app) for _ in range(12)]
        for player in players:
            Table(player).play("s").flush()
        Table(players[0], cards=1).play("s").do("leave").flush()
        players[1].new_code()
        with database.begin() as connection:
            connection.execute(update(visits).values(seen_at=0))
            connection.execute(update(games).values(start_verdict=None))
            connection.execute(update(devices).values(merging="cut short"))

        holder.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(len(players)) as pool:
            try:
                assert list(pool.map(open_pages, players, timeout=PATIENCE_SECONDS)) == [{200}] * 12
            finally:
                holder.rollback()

        for player in players:
            player.get("/wood/rules")
        with database.connect() as connection:
            assert [seen_at > 0 for seen_at in connection.scalars(select(visits.c.seen_at))] == [True] * 12
            assert connection.scalars(select(devices.c.merging)).all() == [None]
