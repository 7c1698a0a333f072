"""Files that a release wrote. Every later release must open them whole, so they are never edited."""

import base64
import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from sqlalchemy import select

from tests.support.client import Browser
from woodwave.service import feedback, preferences
from woodwave.service.games import results, saved_games
from woodwave.service.practice.choosing import standings
from woodwave.storage.backups import restore
from woodwave.storage.database import Database
from woodwave.storage.tables import visits

RELEASES = sorted(Path(__file__).parent.glob("released/*/"))
COOKIE = "released".ljust(43, "-")
DELETED_COOKIE = "deleted".ljust(43, "-")

each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


def returning_player(app):
    browser = Browser(app)
    browser.cookies.set("player", COOKIE, domain="testserver.local")
    return browser


def what_a_player_sees(browser):
    seen = {"theme": preferences.load(browser.site, browser.player).theme, "games": {}, "statistics": {}}
    for entry in results.history(browser.site, browser.player, None, 1)[0]:
        view = browser.open(f"/{entry.game}?id={entry.id}")
        layout = browser.post(f"/api/games/{entry.id}/share", json={}).json()["layout"]
        fields = ("deal", "daily", "mode", "moves", "clock_ms", "can_undo", "can_redo")
        seen["games"][entry.id] = [layout, entry.outcome, *(view[field] for field in fields)]
        game = saved_games.get(browser.site, browser.player, entry.id)
        if game.other_lines or (game.is_won and game.main_line != game.play.record.steps):
            seen["games"][entry.id] += [" / ".join(line) for line in (game.main_line, *game.other_lines)]
    for game, tallies in results.statistics(browser.site, browser.player).items():
        for mode, tally in tallies.items():
            if tally.recent:
                counts = [tally.played, tally.unaided.count, tally.helped.count, tally.impossible]
                seen["statistics"][f"{game} {mode}"] = counts
    for key, (tried_at, level, exercise) in standings(browser.site, browser.player).items():
        seen.setdefault("practice", {})[key] = [tried_at, level, str(exercise.sight), exercise.played]
    return seen


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


@each_release
def test_a_released_database_opens_whole(folder, tmp_path, new_app):
    database = Database(shutil.copyfile(folder / "woodwave.db", tmp_path / "copy.db"))
    assert what_a_player_sees(returning_player(new_app(database))) == expected(folder)
    assert [message.text for message in feedback.read(database)] == ["A lovely table ♥"]
    database.close()


@each_release
def test_a_released_database_restores_whole(folder, database_url, client):
    restore(folder / "woodwave.db", database_url)
    assert what_a_player_sees(returning_player(client.app)) == expected(folder)


def test_a_released_visit_keeps_its_date(database, database_url):
    restore(Path(__file__).parent / "released/0.4.0/woodwave.db", database_url)
    with database.connect() as connection:
        assert connection.scalars(select(visits.c.seen_at)).all() == [1_798_381_173_485]


def test_a_released_deletion_still_counts(database_url, client):
    restore(Path(__file__).parent / "released/0.5.0/woodwave.db", database_url)
    client.cookies.set("player", DELETED_COOKIE, domain="testserver.local")
    assert client.get("/api/devices").json()["error"] == "forgotten"


def test_a_deletion_just_before_the_upgrade_still_counts(tmp_path, new_app):
    file = shutil.copyfile(Path(__file__).parent / "released/0.4.0/woodwave.db", tmp_path / "copy.db")
    mark = sha256(f"retired {sha256(DELETED_COOKIE.encode()).hexdigest()}".encode()).hexdigest()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("INSERT INTO usage VALUES (0, ?, 'retired', 1)", [mark])
    with Database(file) as database:
        browser = Browser(new_app(database), cookies={"player": DELETED_COOKIE})
        assert browser.get("/api/devices").json()["error"] == "forgotten"


@each_release
def test_a_released_export_imports_whole(folder, client):
    client.get("/data")
    assert client.post("/api/import", content=(folder / "export.json").read_bytes()).status_code == 200
    assert what_a_player_sees(client) == expected(folder)


@each_release
def test_a_released_replay_link_opens(folder, client):
    link = (folder / "replay.txt").read_text().strip()
    actions = json.loads(zlib.decompress(base64.urlsafe_b64decode(link.removeprefix("/replay/") + "==")))[3]
    replay = json.loads(re.search(r'id="replay">(.*?)</script>', client.get(link).text)[1])
    assert replay["steps"][-1]["cursor"] == len(actions.split())


def test_there_are_releases_to_check():
    assert RELEASES
