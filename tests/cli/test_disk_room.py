"""Pruning gives room back, and a restore takes it only where the database goes."""

import errno
import os
import shutil
from pathlib import Path

from sqlalchemy import insert

from tests.support.servers import url_of_file
from woodwave.storage.database import Database
from woodwave.storage.tables import feedback

RELEASED = Path(__file__).parent.parent / "released/0.3.0/woodwave.db"


def size_of(folder):
    return sum(file.stat().st_size for file in folder.iterdir())


def test_compacting_beside_a_running_site_shrinks_its_files(woodwave_command, tmp_path):
    with Database(file := tmp_path / "games.db") as site:
        with site.begin() as connection:
            connection.execute(
                insert(feedback), [{"created_at": 1, "message": "a" * 10**6, "reply_to": ""}] * 5
            )
            connection.execute(feedback.delete().where(feedback.c.id > 3))
        with site.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        before = size_of(tmp_path)
        run = woodwave_command(
            "prune", "--older-than", "1y", "--delete", "--compact", "--database", url_of_file(file)
        )
        assert (run.status, size_of(tmp_path) < before - 1_500_000) == (0, True)


def test_a_restore_needs_no_temporary_folder(woodwave_command, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    run = woodwave_command("restore", RELEASED, "--database", url_of_file(tmp_path / "new.db"))
    assert (run.status, [file.name for file in tmp_path.iterdir()]) == (0, ["new.db"])


def test_a_restore_names_the_folder_that_is_full(woodwave_command, tmp_path, monkeypatch):
    def fill_up(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(shutil, "copyfileobj", fill_up)
    run = woodwave_command("restore", RELEASED, "--database", url_of_file(tmp_path / "new.db"))
    assert run.err == f"woodwave: Cannot copy the backup into {tmp_path}: {os.strerror(errno.ENOSPC)}.\n"
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
