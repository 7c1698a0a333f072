import secrets
import shutil
from pathlib import Path

import pytest
from sqlalchemy import Engine, delete, event, update
from sqlalchemy.exc import OperationalError

from tests.support.client import Browser, everything_stored
from tests.support.servers import url_of_file
from tests.support.tables import Table
from woodwave.service.clock import now_ms
from woodwave.storage import backups, player_data
from woodwave.storage import database as databases
from woodwave.storage.database import Database
from woodwave.storage.tables import games, metadata, visits
from woodwave.storage.upkeep import pruning

HOUR_MS = 60 * 60 * 1000
DAY_MS = 24 * HOUR_MS
RELEASED = Path(__file__).parent.parent / "released"


@pytest.fixture
def prune(woodwave_command, database_url):
    return lambda *flags: woodwave_command("prune", "--database", database_url, "--older-than", *flags)


@pytest.fixture
def new_player(new_browser):
    def make():
        Table(browser := new_browser()).play("s").flush()
        return browser

    return make


def let_pass(database, days):
    with database.begin() as connection:
        connection.execute(update(visits).values(seen_at=visits.c.seen_at - int(days * DAY_MS)))


def owners(database):
    with database.connect() as connection:
        return set(connection.scalars(games.select().with_only_columns(games.c.player)))


def test_it_only_counts_until_told_to_delete(prune, new_player, database):
    gone = new_player()
    gone.choose(sound=True)
    new_player().link_with(gone)
    let_pass(database, 20)
    kept = new_player()
    let_pass(database, 20)
    before, keeper = everything_stored(database), kept.player.id

    assert "Would remove 1 of 2 players, with 2 games, not seen since" in prune("30d").out
    assert "Removed 0 of 2 players" in prune("6w", "--delete").out
    assert everything_stored(database) == before
    assert "Removed 1 of 2 players, with 2 games" in prune("30d", "--delete").out
    assert everything_stored(database) == [row for row in before if row.player == keeper]


def test_every_table_of_players_is_pruned():
    of_players = {table.name for table in metadata.sorted_tables if "player" in table.c}
    assert of_players == {table.name for table in player_data.TABLES} | {"devices", "visits"}


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    "path", ["/", "/wood", "/wood/rules", "/daily", "/statistics", "/practice", "/data", "/win-rates"]
)
def test_a_player_who_only_visits_is_seen(prune, new_player, database, path):
    visitor = new_player()
    let_pass(database, 40)
    assert visitor.get(path).status_code == 200
    assert "Removed 0 of 1 player," in prune("30d", "--delete").out


def test_a_visit_within_the_hour_of_the_last_is_not_written_but_counts(prune, new_player, database):
    visitor = new_player()
    let_pass(database, 0.9 / 24)
    before = everything_stored(database)
    visitor.get("/data")
    assert everything_stored(database) == before
    let_pass(database, 0.99)
    assert "Removed 0 of" in prune("1d", "--delete").out


def test_play_on_a_linked_device_keeps_them_both(prune, new_player, database):
    desk, phone = new_player(), new_player()
    phone.link_with(desk)
    let_pass(database, 40)
    Table(phone).play("s").flush()
    assert "Removed 0 of 1 player," in prune("30d", "--delete").out
    assert desk.player == phone.player


@pytest.mark.parametrize("is_linked", [False, True])
def test_a_pruned_player_who_played_on_offline_keeps_that_game(prune, new_player, database, is_linked):
    browser = new_player()
    if is_linked:
        browser.link_with(new_player())
    (table := Table(browser)).play("s").flush()
    let_pass(database, 40)
    prune("30d", "--delete")
    assert everything_stored(database) == []
    assert table.play("s").flush()["revision"] == table.stored().revision == 2


def test_a_pruned_device_keeps_its_game_after_a_restore_too(prune, new_player, database, new_app, tmp_path):
    (browser := new_player()).link_with(new_player())
    (table := Table(browser)).play("s").flush()
    let_pass(database, 40)
    prune("30d", "--delete")
    backups.back_up(database, tmp_path / "backup.db")
    backups.restore(tmp_path / "backup.db", tmp_path / "new.db")
    with Database(tmp_path / "new.db") as restored:
        table.browser = Browser(new_app(restored), cookies=browser.cookies)
        assert table.play("s").flush()["revision"] == 2


def test_compacting_gives_the_room_back(prune, new_player, database, monkeypatch):
    monkeypatch.setattr(databases, "_SIZE_LASTS_SECONDS", 0)
    new_player()
    with database.begin() as connection:
        connection.execute(update(games).values(steps=secrets.token_hex(1_000_000)))
    let_pass(database, 40)
    new_player()
    before = database.size_in_bytes()
    assert "--delete" in prune("30d", "--compact").err
    assert "Compacted" in prune("30d", "--delete", "--compact").out
    assert database.size_in_bytes() < before - 1_500_000
    assert len(owners(database)) == 1


def test_a_visit_that_cannot_be_written_is_served_all_the_same(new_player, database):
    def refuse(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE visits"):
            refused.append(statement)
            raise OperationalError(None, None, OSError("the disk is full"))

    visitor, refused = new_player(), []
    let_pass(database, 1)
    event.listen(Engine, "before_cursor_execute", refuse)
    try:
        assert (visitor.get("/history").status_code, len(refused)) == (200, 1)
    finally:
        event.remove(Engine, "before_cursor_execute", refuse)


def test_a_player_who_comes_back_during_the_run_stays(prune, new_player, database, monkeypatch):
    def with_a_visit(*arguments):
        for batch in batches(*arguments):
            back.get("/data")
            yield batch

    back, _, batches = new_player(), new_player(), pruning._batches
    let_pass(database, 40)
    monkeypatch.setattr(pruning, "_batches", with_a_visit)
    assert "Removed 1 of 2 players, with 1 game," in prune("30d", "--delete").out
    assert owners(database) == {back.player.id}


def test_a_run_that_fails_leaves_each_player_whole_and_can_be_repeated(
    prune, new_player, database, monkeypatch
):
    def fail_at_the_second(connection, players):
        forget(connection, players)
        if next(calls):
            raise OperationalError(None, None, OSError("down"))

    for _ in range(3):
        new_player()
    let_pass(database, 40)
    forget, calls = player_data.forget, iter([0, 1, 0, 0])
    monkeypatch.setattr(pruning, "PLAYERS_AT_A_TIME", 2)
    monkeypatch.setattr(pruning, "GAMES_AT_A_TIME", 1)
    monkeypatch.setattr(player_data, "forget", fail_at_the_second)
    run = prune("30d", "--delete")
    assert (run.status, "stopped with 1 removed" in run.err, len(owners(database))) == (2, True, 2)
    assert "Removed 2 of 2 players" in prune("30d", "--delete").out
    assert everything_stored(database) == []


def test_a_player_with_no_noted_visit_counts_from_the_first_run(prune, new_player, database):
    new_player()
    with database.begin() as connection:
        connection.execute(delete(visits))
    assert "Removed 0 of" in prune("30d", "--delete").out
    let_pass(database, 40)
    assert "Removed 1 of" in prune("30d", "--delete").out


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "0.3.0"])
def test_players_from_before_visits_were_noted_count_from_the_upgrade(release, tmp_path):
    with Database(shutil.copyfile(RELEASED / release / "woodwave.db", tmp_path / "site.db")) as database:
        with database.begin() as connection:
            stored = connection.execute(update(games).values(updated_at=0)).rowcount
        assert pruning.count_unseen(database, now_ms() - DAY_MS) == (0, 0)
        assert pruning.count_unseen(database, now_ms() + DAY_MS) == (len(owners(database)), stored)


def test_a_backup_keeps_the_visits(woodwave_command, new_player, database, database_url, tmp_path):
    new_player()
    let_pass(database, 40)
    elsewhere = ["--database", url_of_file(tmp_path / "new.db")]
    woodwave_command("backup", tmp_path / "backup.db", "--database", database_url)
    woodwave_command("restore", tmp_path / "backup.db", *elsewhere)
    assert "Would remove 1 of 1" in woodwave_command("prune", "--older-than", "30d", *elsewhere).out


@pytest.mark.parametrize(
    "time",
    ["30", "0d", "-1d", "6m", "1.5y", "51y", "٣d", "", "9" * 5_000 + "d"],
    ids=lambda time: ascii(time[:5]),
)
def test_a_time_needs_its_unit_and_a_sane_size(woodwave_command, tmp_path, time):
    run = woodwave_command("prune", "--older-than", time, "--database", url_of_file(tmp_path / "site.db"))
    assert (run.status, "such as 400d" in run.err) == (2, True)


def test_a_mistyped_database_is_not_made(woodwave_command, tmp_path):
    run = woodwave_command("prune", "--older-than", "1y", "--database", url_of_file(tmp_path / "typo.db"))
    assert (run.status, "no database" in run.err, list(tmp_path.iterdir())) == (2, True, [])
