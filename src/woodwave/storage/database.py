"""Opens a database and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from woodwave.rules.errors import WoodwaveError, quoted

_MIGRATIONS = Path(__file__).parent / "migrations"
_LOCK_WAIT_SECONDS = 15


class DatabaseError(WoodwaveError):
    """The database cannot be used."""


def open_database(url: str | None, *, create: bool = True) -> Engine:
    """The database at the URL, or the one in the user's data folder, migrated to today's schema."""
    path = _sqlite_path(url)
    if not create and not path.exists():
        raise DatabaseError(f"There is no database at {path}.")
    engine = create_engine(
        URL.create("sqlite", database=str(path)), connect_args={"timeout": _LOCK_WAIT_SECONDS}
    )
    event.listen(engine, "connect", _tune_sqlite)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection:
            _migrate(connection)
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (DBAPIError, OSError, DatabaseError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
        raise DatabaseError(f"Cannot open the database {path}: {cause}.") from error
    return engine


def _sqlite_path(url: str | None) -> Path:
    if url is None:
        return user_data_path("woodwave", appauthor=False) / "woodwave.db"
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise DatabaseError(f"{quoted(url)} is not a database URL. Write sqlite:///FILE.") from None
    if parsed.drivername != "sqlite" or parsed.host or parsed.database in (None, "", ":memory:"):
        raise DatabaseError(f"{quoted(parsed)} does not name a SQLite file. Write sqlite:///FILE.")
    return Path(str(parsed.database)).expanduser()


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log, a commit survives the death of the process without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")


def _migrate(connection: Connection) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    # The write lock makes a migration all or nothing, and makes servers that start together take turns.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise DatabaseError("it holds another program's tables")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if current is not None and current not in known:
        raise DatabaseError("it was written by a newer release of woodwave, so upgrade to use it")
    command.upgrade(config, "head")
    connection.commit()
