"""A real PostgreSQL that is paused, or whose idle connections are dropped."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager

import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from tests.support.client import Browser
from tests.support.firewall import Firewall
from tests.support.servers import PATIENCE_SECONDS, through
from tests.support.tables import Table
from woodwave.service.clock import now_ms
from woodwave.storage import backups
from woodwave.storage.connections import postgresql
from woodwave.storage.database import Database
from woodwave.storage.errors import DatabaseError


@pytest.fixture(scope="module")
def url(postgres):
    Database(url := postgres.new_database()).close()
    return url


@contextmanager
def giving_up_soon(database):
    """Only for a while, since a busy machine must not pass for a paused database."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database._server.watch, "seconds_to_answer", 0.3)
        yield


def until(is_so):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def fill_both_pools(database):
    with ExitStack() as held:
        for take in [database.connect, database.autocommit] * 5:
            held.enter_context(take())


@pytest.mark.parametrize("is_pooled", [False, True])
def test_a_pause_gives_everybody_503_and_then_passes(request, postgres, url, new_app, is_pooled):
    address = through(url, request.getfixturevalue("pooler_port")) if is_pooled else url
    with Database(address) as database, ThreadPoolExecutor(20) as crowd:
        browser = Browser(new_app(database))
        (table := Table(browser)).play("s").flush()
        body = {"sent_at": now_ms(), "batches": [table.play("s", "s").batch()]}
        # More than there are connections, and than there are threads for moves.
        requests = 5 * [
            lambda: browser.get("/health"),
            lambda: browser.get("/wood"),
            lambda: browser.get("/statistics"),
            lambda: browser.post("/api/batches", json=body),
        ]
        with giving_up_soon(database), postgres.paused():
            replies = list(crowd.map(lambda send: send(), requests, timeout=PATIENCE_SECONDS))
        assert {(reply.status_code, reply.headers["Retry-After"]) for reply in replies} == {(503, "2")}
        until(lambda: browser.get("/health").status_code == 200)
        assert table.flush() == {"revision": 3}


def test_a_move_that_is_stored_after_its_503_is_not_doubled(postgres, url, new_app, monkeypatch):
    def pausing_first(*arguments):
        with giving_up_soon(database), postgres.paused():
            return write(*arguments)

    with Database(url) as database:
        browser, write = Browser(new_app(database)), database.update_one_row
        (table := Table(browser)).play("s").flush()
        with monkeypatch.context() as patch:
            patch.setattr(postgresql, "SECONDS_UNTIL_IDLE", PATIENCE_SECONDS)
            patch.setattr(database, "update_one_row", pausing_first)
            assert table.play("s").other_tab().flush()["error"] == "unavailable"
        until(lambda: browser.get("/health").status_code == 200 and table.stored().revision == 2)
        assert table.play("s").flush() == {"revision": 3}
        assert table.stored().play.record == table.game.play.record


def test_the_drivers_own_timeouts_do_not_notice_a_pause(postgres, url):
    """That is why there is a watch. If this fails, they can take its place."""
    timeouts = {
        "tcp_user_timeout": 100,
        "keepalives_idle": 1,
        "keepalives_interval": 1,
        "keepalives_count": 1,
        "options": "-c statement_timeout=1000",
    }
    connection = psycopg.connect(url, autocommit=True, **timeouts)
    with connection, ThreadPoolExecutor(1) as thread, postgres.paused():
        assert wait([thread.submit(connection.execute, "SELECT 1")], timeout=2.5).not_done


def test_a_long_statement_is_no_silence(url):
    with Database(url) as database, database.connect() as connection:
        watch = database._server.watch
        # It is over once the watch has asked twice, and so has had its first answer.
        answers, ask = [], watch._ask
        watch._ask = lambda: answers.append(ask())
        with psycopg.connect(url) as holder, ThreadPoolExecutor(1) as thread:
            holder.execute("LOCK TABLE games")
            waiting = thread.submit(connection.exec_driver_sql, "SELECT count(*) FROM games")
            try:
                until(lambda: len(answers) == 2)
            finally:
                holder.rollback()
            assert waiting.result().scalar() >= 0


def test_a_start_gives_up_on_a_paused_database(postgres, url, monkeypatch):
    monkeypatch.setattr(postgresql, "SECONDS_OF_PATIENCE", 0.3)
    with postgres.paused(), pytest.raises(DatabaseError, match=r"Cannot open .*: it has fallen silent"):
        Database(url)


def test_a_backup_that_is_paused_midway_ends_and_leaves_no_file(postgres, url, tmp_path):
    with Database(url, patient=True) as database, giving_up_soon(database), postgres.paused():  # noqa: SIM117
        with pytest.raises(DatabaseError, match=r"nothing was written to .*\.db: it has fallen silent"):
            backups.back_up(database, tmp_path / "backup.db")
    assert list(tmp_path.iterdir()) == []


def test_a_transaction_that_is_paused_midway_is_undone(postgres, url):
    def write_and_pause():
        with ExitStack() as pause, database.begin() as connection:
            connection.exec_driver_sql("INSERT INTO preferences VALUES ('paused', 'sound', 'on')")
            pause.enter_context(giving_up_soon(database))
            pause.enter_context(postgres.paused())
            connection.exec_driver_sql("SELECT 1")

    with Database(url) as database, pytest.raises(OperationalError, match="silent"):
        write_and_pause()
    with psycopg.connect(url) as connection:
        # Its lock has gone too, or this would wait.
        connection.execute("INSERT INTO preferences VALUES ('paused', 'sound', 'off')")


def close_them(url):
    ending = (
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    with psycopg.connect(url, autocommit=True) as connection:
        until(lambda: not connection.execute(ending).fetchall())


DROPS = {
    "closed by the database": lambda url, _: close_them(url),
    "reset by a firewall": lambda _, firewall: firewall.forget_all(resets=True),
    "swallowed by a firewall": lambda _, firewall: firewall.forget_all(resets=False),
}


@pytest.mark.parametrize("drop", DROPS.values(), ids=DROPS)
def test_nobody_notices_that_idle_connections_were_dropped(postgres, url, new_app, monkeypatch, drop):
    # As if they had been idle for long.
    monkeypatch.setattr(postgresql, "SECONDS_UNTIL_IDLE", 0)
    with Firewall(postgres.port) as firewall, Database(through(url, firewall.port)) as database:
        browser = Browser(new_app(database))
        (table := Table(browser)).play("s").flush()
        for is_served in (
            lambda: browser.get("/health").status_code == 200,
            lambda: table.play("s").flush() == {"revision": 2},
            lambda: browser.choose(sound=True).is_success,
        ):
            fill_both_pools(database)
            drop(url, firewall)
            assert is_served()


def test_a_connection_that_was_closed_a_moment_after_its_use_is_not_handed_out(url, monkeypatch):
    monkeypatch.setattr(postgresql, "SECONDS_UNTIL_IDLE", PATIENCE_SECONDS)
    with Database(url) as database:
        database.ping()
        close_them(url)
        database.ping()
