"""Jobs that share a commit are each stored whole, and none is answered before it is on the disk."""

import sqlite3
import threading
from contextlib import closing, suppress
from functools import partial

import pytest
from sqlalchemy import event, insert
from sqlalchemy.exc import IntegrityError, OperationalError

from woodwave.storage.database import Database
from woodwave.storage.group_commit import GroupCommit
from woodwave.storage.tables import visits


@pytest.fixture
def file(tmp_path):
    with Database(tmp_path / "games.db") as database:
        yield database


def run_together(database, *jobs, on_answer=lambda _: None):
    """They all wait for one that came before them."""
    group_commit, has_begun, may_end = GroupCommit(database), threading.Event(), threading.Event()
    group_commit.submit(lambda: (has_begun.set(), may_end.wait()))
    has_begun.wait()
    outcomes = [group_commit.submit(job) for job in jobs]
    outcomes[0].add_done_callback(on_answer)
    may_end.set()
    return [outcome.exception() or outcome.result() for outcome in outcomes]


def write(way, *players):
    with way() as connection:
        for player in players:
            connection.execute(insert(visits), {"player": player, "seen_at": 1})
    return players


def stored(database):
    with closing(sqlite3.connect(database.url.database)) as other:
        return sorted(player for (player,) in other.execute("SELECT player FROM visits"))


def test_waiting_jobs_are_stored_by_one_commit_before_any_is_answered(file):
    seen_by_the_last, seen_at_the_first_answer = [], []
    outcomes = run_together(
        file,
        partial(write, file.begin, "a"),
        partial(write, file.autocommit, "b"),
        lambda: seen_by_the_last.append(stored(file)),
        on_answer=lambda _: seen_at_the_first_answer.append(stored(file)),
    )
    assert outcomes == [("a",), ("b",), None]
    assert (seen_by_the_last, seen_at_the_first_answer) == ([[]], [["a", "b"]])


def test_a_transaction_that_fails_takes_only_its_own_writes_with_it(file):
    jobs = [partial(write, file.begin, *players) for players in ("a", "ba", "c")]
    first, second, third = run_together(file, *jobs)
    assert (first, type(second), third) == (("a",), IntegrityError, ("c",))
    assert stored(file) == ["a", "c"]


def test_when_a_full_disk_undoes_earlier_jobs_none_is_confirmed(file):
    def overflow_quietly():
        with suppress(OperationalError), file.autocommit() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
            write(file.autocommit, "b" * 100_000)

    jobs = [partial(write, file.begin, "a"), overflow_quietly, partial(write, file.begin, "c")]
    assert ["disk is full" in str(outcome) for outcome in run_together(file, *jobs)] == [True] * 3
    assert stored(file) == []


def test_a_commit_that_fails_confirms_nothing_and_the_next_group_goes_on(file):
    def fail_at_the_commit():
        def fail(_connection):
            raise OSError("The disk is gone.")

        event.listen(file.connect(), "commit", fail)

    outcomes = run_together(file, partial(write, file.begin, "a"), fail_at_the_commit)
    assert list(map(type, outcomes)) == [OSError, OSError]
    run_together(file, partial(write, file.begin, "b"), partial(write, file.begin, "c"))
    assert stored(file) == ["b", "c"]


def test_the_eraser_is_not_kept_waiting_by_the_group_that_called_it(file, monkeypatch):
    seen_by_the_eraser = []
    monkeypatch.setattr(file._file, "erase_deleted", lambda _: seen_by_the_eraser.append(stored(file)))
    run_together(file, partial(write, file.begin, "a"), file.erase_deleted, partial(write, file.begin, "b"))
    assert (seen_by_the_eraser, stored(file)) == ([["a"]], ["a", "b"])
