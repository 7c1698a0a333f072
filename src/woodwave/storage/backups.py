"""A backup is a SQLite file, whichever database it came from. So it also moves a site between the two."""

import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import insert, select
from sqlalchemy.exc import DBAPIError, OperationalError

from woodwave.storage.connections.urls import url_of
from woodwave.storage.database import Database, cause_of
from woodwave.storage.errors import CannotOpenError, DatabaseError
from woodwave.storage.tables import devices, feedback, games, practice, preferences, retired, visits

# A running site works out the rest again.
_KEPT = (games, preferences, practice, devices, retired, visits, feedback)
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
    # The file gets its name only once it is whole, and on the disk.
    with _unfinished_file(file.parent) as partial:
        with Database(partial) as copy:
            count = _copy(database, copy, str(file))
        try:
            fault = _fault_in(partial)
        except sqlite3.OperationalError as error:
            fault = cause_of(error)
        if fault:
            raise DatabaseError(f"The backup failed, and nothing was written: {fault}.")
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.rename(file)
    return count


@contextmanager
def _unfinished_file(folder: Path) -> Iterator[Path]:
    """A private place in the folder. It clears away those that a killed backup or restore left long ago."""
    for partial in folder.glob(f"{_WORK_FOLDER}*/{_UNFINISHED}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                shutil.rmtree(partial.parent)
    with tempfile.TemporaryDirectory(dir=folder, prefix=_WORK_FOLDER) as private:
        yield Path(private, _UNFINISHED)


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
    url = url_of(place)
    # Not the system's temporary folder, which may be memory.
    folder = Path(str((url if url.drivername == "sqlite" else url_of(None)).database)).parent
    with _opened(file, folder) as source, Database(place, patient=True) as target:
        return _copy(source, target, str(target))


@contextmanager
def _opened(file: Path, folder: Path) -> Iterator[Database]:
    """A copy of the backup in that folder, since an older one has to be migrated."""
    with file.open("rb") as given, ExitStack() as cleanup:
        if (header := given.read(len(_SQLITE_HEADER))) != _SQLITE_HEADER:
            cause = "it is not a database" if header else "it is empty"
            raise DatabaseError(f"Cannot restore from {file}: {cause}.")
        # The file of a site that crashed has its latest games in the log beside it.
        has_log = os.path.isfile(f"{file}-wal")  # noqa: PTH113 (Path's raises if the name is too long)
        log = cleanup.enter_context(Path(f"{file}-wal").open("rb")) if has_log else None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            copy = cleanup.enter_context(_unfinished_file(folder))
            with copy.open("wb") as written:
                written.write(header)
                shutil.copyfileobj(given, written)
            if log:
                with Path(f"{copy}-wal").open("wb") as written:
                    shutil.copyfileobj(log, written)
            if fault := _fault_in(copy):
                raise DatabaseError(f"Cannot restore from {file}: {fault}.")
            source = Database(copy, patient=True)
        except CannotOpenError as error:
            if isinstance(error.__cause__, OperationalError):
                raise DatabaseError(
                    f"Cannot bring a copy of {file} up to date in {folder}: {error.cause}."
                ) from None
            raise DatabaseError(f"Cannot restore from {file}: {error.cause}.") from None
        except (OSError, sqlite3.OperationalError) as error:
            raise DatabaseError(f"Cannot copy the backup into {folder}: {cause_of(error)}.") from None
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
            if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                raise
            return str(error)
        except (sqlite3.DatabaseError, UnicodeError):
            return damaged
    return None if verdict == "ok" and file.stat().st_size >= size else damaged


def _copy(source: Database, target: Database, destination: str) -> int:
    copied = dict.fromkeys(_KEPT, 0)
    try:
        with source.snapshot() as reading, target.begin() as writing:
            if any(writing.execute(select(table).limit(1)).first() for table in _KEPT):
                raise DatabaseError(
                    "The database is not empty. Restore into a new one, so that nothing is lost."
                )
            for table in copied:
                columns = [column for column in table.columns if column not in _LEFT_OUT]
                query = select(*columns).order_by(*table.primary_key)
                found = reading.execute(query.execution_options(yield_per=_ROWS_AT_A_TIME))
                for rows in found.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in rows])
                    copied[table] += len(rows)
    except DBAPIError as error:
        raise DatabaseError(
            f"The copy failed, and nothing was written to {destination}: {cause_of(error)}."
        ) from error
    return copied[games]
