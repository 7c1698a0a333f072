import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.servers import url_of_file
from woodwave.play.start import Start
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service import feedback, preferences
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import backups
from woodwave.storage.database import Database

RELEASED = Path(__file__).parent.parent / "released/0.3.0/woodwave.db"
OLD = [f"woodwave-2020-01-0{day}T030000Z.db" for day in (1, 2, 3)]


def games_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT id, steps FROM games ORDER BY id").fetchall()


def names_in(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.fixture
def site_file(tmp_path_factory):
    return shutil.copyfile(RELEASED, tmp_path_factory.mktemp("site") / "site.db")


def test_a_backup_restores_whole_into_an_empty_database_only(
    woodwave_command, database, database_url, new_database_url, solver, tmp_path
):
    site, player, wood = Site(database, solver), Player("someone"), GAMES["wood"]
    saved_games.add(site, player, Start(wood, 8_589_934_591, Mode.OFF).begin("game", 1))
    preferences.save_mode(site, player, wood, Mode.OFF)
    feedback.send(site, player, "Lovely ♥", "", None)
    file, fresh = tmp_path / "backup.db", new_database_url()

    assert woodwave_command("backup", file, "--database", database_url).out.endswith(": 1\n")
    assert "already exists" in woodwave_command("backup", file, "--database", database_url).err
    assert woodwave_command("restore", file, "--database", fresh).status == 0
    assert "not empty" in woodwave_command("restore", file, "--database", fresh).err

    with Database(fresh) as restored:
        copy = Site(restored, solver)
        assert saved_games.get(copy, player, "game") == saved_games.get(site, player, "game")
        assert preferences.mode_for(copy, player, wood) is Mode.OFF
        assert feedback.read(restored) == feedback.read(database)
        feedback.send(copy, player, "Again", "", None)
        assert len(feedback.read(restored)) == 2


@pytest.mark.parametrize(
    "name", ["100%25 of #7?.db", "file:a?mode=memory", ":memory:", r"C:\Users\Zoë\a@b.db"]
)
def test_a_path_is_never_read_as_a_url(woodwave_command, site_file, tmp_path, monkeypatch, name):
    folder = tmp_path / "50%25 #1?"
    for each in ("backups", "temporary"):
        (folder / each).mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(folder / "temporary"))
    monkeypatch.setattr("woodwave.storage.connections.urls.user_data_path", lambda *_, **__: folder / "data")
    monkeypatch.delenv("WOODWAVE_DATABASE", raising=False)
    monkeypatch.chdir(folder / "backups")

    assert woodwave_command("backup", name, "--database", url_of_file(site_file)).status == 0
    assert woodwave_command("restore", name).status == 0
    assert woodwave_command("restore", name, "--database", url_of_file(folder / name)).status == 0

    assert games_in(folder / "data/woodwave.db") == games_in(folder / name) == games_in(site_file) != []
    assert (names_in(tmp_path), names_in(folder / "backups")) == ([folder.name], [name])


def sqlite_file(script, start=b""):
    def write(file):
        file.write_bytes(start)
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)

    return write


WHOLE = RELEASED.read_bytes()
NO_BACKUPS = {
    "missing": (lambda file: None, "No such file"),
    "a folder": (Path.mkdir, "Is a directory"),
    "empty": (Path.touch, "it is empty"),
    "one byte": (lambda file: file.write_text("S"), "not a database"),
    "text": (lambda file: file.write_text("Dear reader, " * 50), "not a database"),
    "no tables": (sqlite_file("PRAGMA user_version = 1"), "another program's"),
    "recipes": (sqlite_file("CREATE TABLE recipes (name)"), "another program's"),
    "migrated by another": (sqlite_file("CREATE TABLE alembic_version (version_num)"), "another program's"),
    "newer": (sqlite_file("UPDATE alembic_version SET version_num = '9999'", WHOLE), "newer release"),
    "two versions": (sqlite_file("INSERT INTO alembic_version VALUES ('0001')", WHOLE), "damaged"),
    "a header": (lambda file: file.write_bytes(WHOLE[:50]), "cut short"),
    "half": (lambda file: file.write_bytes(WHOLE[: len(WHOLE) // 2]), "cut short"),
    "all but a byte": (lambda file: file.write_bytes(WHOLE[:-1]), "cut short"),
    "a blank page": (lambda file: file.write_bytes(WHOLE[:-4096] + bytes(4096)), "damaged"),
}


@pytest.mark.parametrize(("write", "cause"), NO_BACKUPS.values(), ids=NO_BACKUPS)
def test_what_is_not_a_backup_is_refused_and_nothing_changes(woodwave_command, tmp_path, write, cause):
    def files():
        return {file: file.is_file() and file.read_bytes() for file in tmp_path.iterdir()}

    write(tmp_path / "given")
    before = files()
    run = woodwave_command("restore", tmp_path / "given", "--database", url_of_file(tmp_path / "new.db"))
    assert (run.status, run.err.count("\n"), files()) == (2, 1, before)
    assert f"{tmp_path / 'given'}: " in run.err
    assert cause in run.err


def test_a_sites_own_file_restores_with_what_is_still_in_its_log(site_file, tmp_path):
    with closing(sqlite3.connect(site_file)) as site:
        site.executescript("PRAGMA journal_mode = WAL; UPDATE games SET steps = 'latest'")
        backups.restore(site_file, tmp_path / "new.db")
    assert {steps for _, steps in games_in(tmp_path / "new.db")} == {"latest"}


def test_a_folder_keeps_its_newest_backups_and_every_other_file(woodwave_command, site_file, tmp_path):
    others = ["woodwave.db", "2019-12-25.db", f"{OLD[0]}.gpg", f"my-{OLD[0]}"]
    for name in OLD + others:
        (tmp_path / name).touch()
    (tmp_path / "woodwave-2019-01-01T030000Z.db").mkdir()
    (tmp_path / "woodwave-2019-01-02T030000Z.db").symlink_to(site_file)
    before = set(names_in(tmp_path))

    assert woodwave_command("backup", tmp_path, "--database", url_of_file(site_file)).status == 0
    assert before < set(names_in(tmp_path))
    run = woodwave_command("backup", tmp_path, "--keep", 3, "--database", url_of_file(site_file))

    after = set(names_in(tmp_path))
    assert (run.status, before - after) == (0, set(OLD[:2]))
    assert [games_in(tmp_path / name) for name in after - before] == [games_in(site_file)] * 2


def test_a_clock_that_was_wrong_costs_no_backup(woodwave_command, site_file, tmp_path):
    others = [OLD[0], "woodwave-2999-01-01T030000Z.db", "woodwave-2999-01-02T030000Z.db"]
    for name in others:
        (tmp_path / name).touch()
    woodwave_command("backup", tmp_path, "--keep", 2, "--database", url_of_file(site_file))
    (new,) = set(names_in(tmp_path)) - set(others)
    assert (games_in(tmp_path / new), len(names_in(tmp_path))) == (games_in(site_file), 4)


def test_a_backup_that_is_told_to_stop_leaves_nothing(woodwave_command, site_file, tmp_path, monkeypatch):
    def stop(*_):
        assert callable(signal.getsignal(signal.SIGTERM))
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(backups, "_copy", stop)
    run = woodwave_command("backup", tmp_path, "--database", url_of_file(site_file))
    assert (run.status, names_in(tmp_path)) == (130, [])


def test_a_backup_clears_away_one_that_was_killed_long_ago(woodwave_command, site_file, tmp_path):
    for name in (".woodwave-killed/unfinished", ".woodwave-running/unfinished", ".woodwave-mine/notes"):
        (file := tmp_path / name).parent.mkdir()
        file.touch()
        if "running" not in name:
            os.utime(file, (0, 0))
    woodwave_command("backup", tmp_path / "new.db", "--database", url_of_file(site_file))
    assert names_in(tmp_path) == [".woodwave-mine", ".woodwave-running", "new.db"]


def test_a_missing_folder_is_not_taken_for_a_file(woodwave_command, site_file, tmp_path):
    run = woodwave_command("backup", f"{tmp_path}/missing/", "--database", url_of_file(site_file))
    assert (run.status, "no folder" in run.err, names_in(tmp_path)) == (2, True, [])


def test_a_database_that_fails_once_it_is_open_is_one_line(woodwave_command, site_file):
    sqlite_file("DROP TABLE feedback", WHOLE)(site_file)
    run = woodwave_command("feedback", "--database", url_of_file(site_file))
    assert (run.status, run.err) == (2, "woodwave: The database failed: no such table: feedback.\n")


def test_a_backup_that_fails_halfway_leaves_nothing_and_removes_nothing(
    woodwave_command, site_file, tmp_path
):
    for name in OLD:
        (tmp_path / name).touch()
    sqlite_file("DROP TABLE feedback", WHOLE)(site_file)
    run = woodwave_command("backup", tmp_path, "--keep", 1, "--database", url_of_file(site_file))
    assert (run.status, "The copy failed" in run.err, names_in(tmp_path)) == (2, True, OLD)


@pytest.mark.parametrize(("place", "keep", "cause"), [("missing", 1, "needs a folder"), (".", 0, "--keep")])
def test_keep_needs_a_folder_and_a_number(woodwave_command, site_file, tmp_path, place, keep, cause):
    run = woodwave_command("backup", tmp_path / place, "--keep", keep, "--database", url_of_file(site_file))
    assert (run.status, cause in run.err, names_in(tmp_path)) == (2, True, [])
