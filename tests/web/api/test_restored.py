"""Only the record of a deletion or an unlinking costs a cookie or unsent play."""

import hashlib
import re
from contextlib import ExitStack

import pytest

from tests.support.client import Browser, everything_stored
from tests.support.tables import Table
from woodwave.service.clock import now_ms
from woodwave.storage import backups
from woodwave.storage.database import Database


@pytest.fixture
def restored(database, new_app, tmp_path):
    """Backs the database up as it is now, and returns a site that was restored from that."""

    def restore():
        backups.back_up(database, tmp_path / "backup.db")
        backups.restore(tmp_path / "backup.db", tmp_path / "new.db")
        return new_app(stack.enter_context(Database(tmp_path / "new.db")))

    with ExitStack() as stack:
        yield restore


def tag_of(browser):
    return re.search(r'name="player-tag" content="(\w+)"', browser.get("/data").text)[1]


def send_as(browser, tag, table):
    body = {"sent_at": now_ms(), "batches": [table.batch()]}
    reply = browser.post("/api/batches", json=body, headers={"Player-Tag": tag})
    return reply.status_code, reply.json().get("error")


@pytest.mark.parametrize("has_joined", [False, True])
def test_a_device_linked_since_the_backup_keeps_its_cookie_and_games(
    client, new_browser, restored, has_joined
):
    (table := Table(client)).play("s").flush()
    app, cookie = restored(), client.cookies["player"]
    if has_joined:
        client.link_with(new_browser())
    else:
        client.new_code()
    table.browser = back = Browser(app, cookies=client.cookies)
    assert "1 move in" in back.get("/history").text
    assert back.get("/wood").cookies["player"] == cookie
    assert table.play("s").flush()["revision"] == 2


def test_an_empty_database_takes_a_linked_devices_unsent_play(client, new_browser, new_app, tmp_path):
    client.link_with(new_browser())
    table, tag = Table(client).play("s"), tag_of(client)
    with Database(tmp_path / "empty.db") as empty:
        table.browser = Browser(new_app(empty), cookies=client.cookies)
        assert send_as(table.browser, tag, table) == (200, None)
        assert table.stored().revision == 1


def test_a_deletion_outlasts_a_restore(client, new_browser, restored):
    (other := new_browser()).link_with(client)
    table, tag = Table(other).play("s"), tag_of(other)
    client.delete("/api/player")
    assert send_as(Browser(restored(), cookies=other.cookies), tag, table) == (410, "forgotten")


def test_a_page_whose_cookie_was_cleared_is_not_told_of_a_deletion(client, database):
    table, tag = Table(client).play("s"), tag_of(client)
    client.cookies.clear()
    assert send_as(client, tag, table) == (403, "no-cookie")
    new_tag = tag_of(client)
    assert send_as(client, tag, table) == (409, "other-cookie")
    assert everything_stored(database) == []
    assert send_as(client, new_tag, table) == (200, None)


def test_clearing_the_cookie_does_not_bring_a_deleted_players_moves_back(client, new_browser):
    (other := new_browser()).link_with(client)
    table, tag = Table(other).play("s"), tag_of(other)
    client.delete("/api/player")
    other.cookies.clear()
    assert send_as(other, tag, table) == (410, "forgotten")
    other.get("/data")
    assert send_as(other, tag, table) == (410, "forgotten")


def test_play_stored_under_an_earlier_releases_tag_counts_until_its_player_is_deleted(client):
    table = Table(client).play("s")
    tag = hashlib.sha256(f"tag {client.cookies['player']}".encode()).hexdigest()[:16]
    assert send_as(client, tag, table) == (200, None)
    client.delete("/api/player")
    assert send_as(client, tag, table) == (410, "forgotten")
