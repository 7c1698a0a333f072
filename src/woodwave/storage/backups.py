"""A backup is a SQLite file, whichever database it came from. So it also moves a site between the two."""

import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import insert, select
from sqlalchemy.exc import DBAPIError

from woodwave.storage.database import Database
from woodwave.storage.devices import IS_A_RELEASE
from woodwave.storage.errors import CannotOpenError, DatabaseError
from woodwave.storage.tables import devices, feedback, games, practice, preferences, usage, visits

# Beside these, only the marks of pruned devices are kept. A running site works out the rest again.
_KEPT = (games, preferences, practice, devices, visits, feedback)
# Messages are numbered afresh, in order, so that PostgreSQL's counter keeps in step. A code works only once.
_LEFT_OUT = {feedback.c.id, devices.c.code, devices.c.code_until}
_ROWS_AT_A_TIME = 500
_SQLITE_HEADER = b"SQLite format 3\0"
_WORK_FOLDER, _UNFINISHED = ".woodwave-", "unfinished"
_SECONDS_UNTIL_ABANDONED = 12 * 60 * 60
_DATED_NAME = "woodwave-%Y-%m-%dT%H%M%SZ.db"
_IS_DATED = re.compile(r"woodwave-\d{4}-\d\d-\d\dT\d{6}Z\.db", re.ASCII)


def back_up(database: Database, file: Path) -> int:
    """Writes the database, as it is at one moment, to a new file. Returns how many games it holds."""
    if os.path.lexists(file):
        raise DatabaseError(f"{file} already exists. Choose a new name for the backup.")
    _clear_abandoned(file.parent)
    # The file gets its name only once it is whole, and on the disk.
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=_WORK_FOLDER) as folder:
        partial = Path(folder, _UNFINISHED)
        with Database(partial) as copy:
            count = _copy(database, copy)
        if fault := _fault_in(partial):
            raise DatabaseError(f"The backup failed, and nothing was written: {fault}.")
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.rename(file)
    return count


def _clear_abandoned(folder: Path) -> None:
    """A backup that was killed leaves its work behind."""
    for partial in folder.glob(f"{_WORK_FOLDER}*/{_UNFINISHED}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                shutil.rmtree(partial.parent)


def dated_file(folder: Path) -> Path:
    """A name for a backup that is made now. Such names sort by age."""
    while (file := folder / datetime.now(UTC).strftime(_DATED_NAME)).exists():
        time.sleep(0.1)
    return file


def remove_older(newest: Path, keep: int) -> list[Path]:
    """Leaves so many dated backups up to it. Later ones stay too, since either clock may be the wrong one."""
    dated = (file for file in newest.parent.iterdir() if _IS_DATED.fullmatch(file.name))
    others = [file for file in dated if file < newest and file.is_file() and not file.is_symlink()]
    removed = sorted(others, reverse=True)[keep - 1 :]
    for file in removed:
        file.unlink(missing_ok=True)
    return removed


def restore(file: Path, place: str | Path | None) -> int:
    """Fills an empty database from a backup, all of it or nothing. Returns how many games that was."""
    with _opened(file) as source, Database(place, patient=True) as target:
        return _copy(source, target)


@contextmanager
def _opened(file: Path) -> Iterator[Database]:
    """A copy of the backup, since an older one has to be migrated."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "backup")
        with file.open("rb") as given, copy.open("wb") as written:
            if (header := given.read(len(_SQLITE_HEADER))) != _SQLITE_HEADER:
                cause = "it is not a database" if header else "it is empty"
                raise DatabaseError(f"Cannot restore from {file}: {cause}.")
            written.write(header)
            shutil.copyfileobj(given, written)
        # The file of a site that crashed has its latest games in the log beside it.
        if os.path.isfile(log := f"{file}-wal"):  # noqa: PTH113 (Path's raises if the name is too long)
            shutil.copyfile(log, f"{copy}-wal")
        if fault := _fault_in(copy):
            raise DatabaseError(f"Cannot restore from {file}: {fault}.")
        try:
            source = Database(copy)
        except CannotOpenError as error:
            raise DatabaseError(f"Cannot restore from {file}: {error.cause}.") from None
        with source:
            yield source


def _fault_in(file: Path) -> str | None:
    """Why the file is no whole backup. Its log is folded into it first, which a full disk can prevent."""
    damaged = "it is cut short or damaged"
    with closing(sqlite3.connect(file)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = DELETE")
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not names >= {"alembic_version", games.name, preferences.name, feedback.name}:
                return "it is another program's database"
            verdict, size = connection.execute(
                "SELECT integrity_check, page_count * page_size "
                "FROM pragma_integrity_check, pragma_page_count, pragma_page_size"
            ).fetchone()
        except sqlite3.OperationalError as error:
            return str(error)
        except (sqlite3.DatabaseError, UnicodeError):
            return damaged
    return None if verdict == "ok" and file.stat().st_size >= size else damaged


def _copy(source: Database, target: Database) -> int:
    copied = dict.fromkeys((*_KEPT, usage), 0)
    try:
        with source.snapshot() as reading, target.begin() as writing:
            if any(writing.execute(select(table).limit(1)).first() for table in _KEPT):
                raise DatabaseError(
                    "The database is not empty. Restore into a new one, so that nothing is lost."
                )
            for table in copied:
                columns = [column for column in table.columns if column not in _LEFT_OUT]
                query = select(*columns).order_by(*table.primary_key)
                if table is usage:
                    query = query.where(IS_A_RELEASE)
                found = reading.execute(query.execution_options(yield_per=_ROWS_AT_A_TIME))
                for rows in found.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in rows])
                    copied[table] += len(rows)
    except DBAPIError as error:
        raise DatabaseError(f"The copy failed, and nothing was written: {error.orig}") from error
    return copied[games]
