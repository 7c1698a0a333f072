"""Through a real PgBouncer in transaction mode, which resets its server's session after each transaction."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Browser, everything_stored
from tests.support.servers import through
from tests.support.tables import Table
from woodwave.service.clock import now_ms
from woodwave.storage import backups
from woodwave.storage.database import Database
from woodwave.storage.upkeep import pruning


@pytest.fixture
def new_url(postgres, pooler_port):
    return lambda: through(postgres.new_database(), pooler_port)


def test_a_site_plays_links_backs_up_restores_and_prunes(new_url, new_app, tmp_path, monkeypatch):
    def play(browser):
        table = Table(browser)
        # The driver would prepare a statement at its sixth use.
        return [table.play("s").flush()["revision"] for _ in range(12)]

    # So that the backup's cursor is read more than once.
    monkeypatch.setattr(backups, "_ROWS_AT_A_TIME", 2)
    with Database(new_url()) as database, ThreadPoolExecutor(5) as crowd:
        app = new_app(database)
        browsers = [Browser(app) for _ in range(5)]
        assert list(crowd.map(play, browsers)) == [list(range(1, 13))] * 5
        browsers[0].link_with(browsers[1])
        assert browsers[2].delete("/api/player").status_code == 204

        assert backups.back_up(database, tmp_path / "backup.db") == 4
        fresh = new_url()
        assert backups.restore(tmp_path / "backup.db", fresh) == 4
        with Database(fresh) as restored:
            assert everything_stored(restored) == everything_stored(database)

        later = 2 * now_ms()
        assert list(pruning.remove_unseen(database, later, later)) == [(3, 4)]


def test_servers_that_start_together_migrate_once_and_keep_no_lock(new_url):
    with ThreadPoolExecutor(4) as servers:
        list(servers.map(lambda url: Database(url).close(), [url := new_url()] * 4))
    with Database(url) as database, database.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM pg_locks WHERE locktype = 'advisory'").all() == []
