"""What the code relies on holds whatever the database's own defaults are, or the database is refused."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from sqlalchemy import bindparam, insert, select, update

from tests.support.servers import free_port, through
from tools import pgbouncer
from woodwave.storage import backups, usage
from woodwave.storage.database import Database
from woodwave.storage.errors import DatabaseError
from woodwave.storage.tables import visits


def test_every_sqlite_commit_waits_for_the_disk(tmp_path):
    full = 2
    with Database(tmp_path / "games.db") as database:
        for connect in (database.connect, database.autocommit):
            with connect() as connection:
                query = "SELECT * FROM pragma_synchronous, pragma_fullfsync"
                assert connection.exec_driver_sql(query).one() == (full, True)


def test_a_sqlite_that_is_too_old_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(DatabaseError, match=r"needs SQLite 3\.35 or newer, and this Python has 3\.34\.1"):
        Database(tmp_path / "games.db")
    assert list(tmp_path.iterdir()) == []


@pytest.fixture(params=["directly", "through a pooler"])
def unusual(request, postgres):
    """A database whose defaults are strict about races and careless of the disk."""
    with psycopg.connect(url := postgres.new_database(), autocommit=True) as connection:
        for setting in ("default_transaction_isolation = serializable", "synchronous_commit = off"):
            connection.execute(f"ALTER DATABASE {connection.info.dbname} SET {setting}")
    if request.param == "directly":
        with Database(url) as database:
            yield database
    else:
        program = pgbouncer.find() or pytest.skip("No PgBouncer was found.")
        with (
            pgbouncer.running(program, port := free_port(), postgres.port),
            Database(through(url, port)) as database,
        ):
            yield database


def test_every_way_to_write_has_our_settings(unusual):
    with unusual.begin() as connection:
        connection.exec_driver_sql(
            "CREATE TABLE seen (settings text);"
            "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO seen SELECT "
            "current_setting('transaction_isolation') || ', ' || current_setting('synchronous_commit'); "
            "RETURN NULL; END $$;"
            "CREATE TRIGGER noting AFTER INSERT OR UPDATE ON visits FOR EACH ROW EXECUTE FUNCTION note()"
        )
        connection.execute(insert(visits), {"player": "a", "seen_at": 1})
    with unusual.autocommit() as connection:
        connection.execute(insert(visits), {"player": "b", "seen_at": 1})
        connection.execute(insert(visits), [{"player": each, "seen_at": 1} for each in ("c'; --", "100%s")])
    renewal = update(visits).where(visits.c.player == bindparam("owner"))
    assert unusual.update_one_row(renewal, {"owner": "c'; --", "seen_at": 2})
    assert not unusual.update_one_row(renewal, {"owner": "nobody", "seen_at": 2})
    with unusual.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM seen").scalars().all() == ["read committed, on"] * 5
        assert set(connection.scalars(select(visits.c.player))) == {"a", "b", "c'; --", "100%s"}


@pytest.mark.parametrize("way", ["begin", "autocommit"])
def test_the_loser_of_a_race_waits_and_then_writes(unusual, way):
    def count(connection):
        return usage.add(connection, "someone", "games", until=1, amount=1)

    def count_too():
        with getattr(unusual, way)() as connection:
            return count(connection)

    with ThreadPoolExecutor(1) as other_request:
        with unusual.begin() as connection:
            count(connection)
            loser = other_request.submit(count_too)
            while (
                not loser.done()
                and not connection.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").all()
            ):
                time.sleep(0.01)
        assert loser.result() == 2


def test_a_latin1_database_is_refused_untouched_but_can_be_backed_up(postgres, tmp_path):
    with psycopg.connect(url := postgres.new_database(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    latin = url.rpartition("/")[0] + "/latin"
    with pytest.raises(DatabaseError, match=r"its encoding is LATIN1.*createdb --encoding=UTF8"):
        Database(latin)
    with psycopg.connect(latin) as connection:
        assert connection.execute("SELECT * FROM pg_tables WHERE schemaname = 'public'").fetchall() == []
    with Database(latin, create=False, patient=True) as database:
        assert backups.back_up(database, tmp_path / "backup.db") == 0
    with pytest.raises(DatabaseError, match="LATIN1"):
        backups.restore(tmp_path / "backup.db", latin)
