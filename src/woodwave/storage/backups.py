"""A backup is a SQLite file, whichever database it came from. So it also moves a site between the two."""

import shutil
import tempfile
from pathlib import Path

from sqlalchemy import insert, select
from sqlalchemy.exc import DBAPIError

from woodwave.storage.database import Database
from woodwave.storage.errors import DatabaseError
from woodwave.storage.tables import devices, feedback, games, practice, preferences

# The other tables hold only what a running site works out again.
_KEPT = (games, preferences, practice, devices, feedback)
# Messages are numbered afresh, in order, so that PostgreSQL's counter keeps in step. A code works only once.
_LEFT_OUT = {feedback.c.id, devices.c.code, devices.c.code_until}
_ROWS_AT_A_TIME = 500


def back_up(database: Database, file: Path) -> int:
    """Writes the database, as it is at one moment, to a new file. Returns how many games it holds."""
    if file.exists():
        raise DatabaseError(f"{file} already exists. Choose a new name for the backup.")
    # The file gets its name only once it is whole.
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".woodwave-") as folder:
        partial = Path(folder, "backup.db")
        with Database(f"sqlite:///{partial}") as copy:
            count = _copy(database, copy)
        partial.rename(file)
    return count


def restore(file: Path, database: Database) -> int:
    """Fills an empty database from a backup, all of it or nothing. Returns how many games that was."""
    if not file.stat().st_size:
        raise DatabaseError(f"{file} is empty, so it is not a backup.")
    # An older backup has to be migrated, and that is done to a copy.
    with tempfile.TemporaryDirectory() as folder:
        try:
            source = Database(f"sqlite:///{shutil.copyfile(file, Path(folder, file.name))}")
        except DatabaseError as error:
            raise DatabaseError(str(error).replace(folder, str(file.parent))) from None
        with source:
            return _copy(source, database)


def _copy(source: Database, target: Database) -> int:
    copied = dict.fromkeys(_KEPT, 0)
    try:
        with source.snapshot() as reading, target.begin() as writing:
            if any(writing.execute(select(table).limit(1)).first() for table in _KEPT):
                raise DatabaseError(
                    "The database is not empty. Restore into a new one, so that nothing is lost."
                )
            for table in _KEPT:
                columns = [column for column in table.columns if column not in _LEFT_OUT]
                query = (
                    select(*columns).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_A_TIME)
                )
                for rows in reading.execute(query).mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in rows])
                    copied[table] += len(rows)
    except DBAPIError as error:
        raise DatabaseError(f"The copy failed, and nothing was written: {error.orig}") from error
    return copied[games]
