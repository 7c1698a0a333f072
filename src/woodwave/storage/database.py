"""Opens a database, SQLite or PostgreSQL, and brings its schema up to date."""

import math
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from woodwave.rules.errors import WoodwaveError, quoted

_MIGRATIONS = Path(__file__).parent / "migrations"
_WAIT_SECONDS = 15
_CONNECTIONS_IN_A_POOL = 5
# A server that falls silent gives an error, rather than holding its connections for good.
_NETWORK_PATIENCE = {
    "connect_timeout": _WAIT_SECONDS,
    "tcp_user_timeout": 1000 * _WAIT_SECONDS,
    "keepalives_idle": _WAIT_SECONDS,
}
# Any number will do, so long as every release uses the same one.
_MIGRATION_LOCK = int.from_bytes(b"woodwave")
_FORMS = "Write sqlite:///FILE or postgresql://USER@HOST/NAME."
_SIZE_LASTS_SECONDS = 5

_twins: WeakKeyDictionary[Engine, Engine] = WeakKeyDictionary()
_sizes: WeakKeyDictionary[Engine, tuple[float, int]] = WeakKeyDictionary()


class DatabaseError(WoodwaveError):
    """The database cannot be used."""


def open_database(url: str | None, *, create: bool = True) -> Engine:
    """The database at the URL, or the one in the user's data folder, migrated to today's schema."""
    address = _parse(url)
    is_file = address.drivername == "sqlite"
    name = address.database if is_file else address.set(drivername="postgresql", query={})
    if is_file and not create and not Path(str(name)).exists():
        raise DatabaseError(f"There is no database at {name}.")
    engine = _engine(address)
    try:
        if is_file:
            Path(str(name)).parent.mkdir(parents=True, exist_ok=True)
            # It will hold messages and reply addresses.
            with suppress(FileExistsError):
                Path(str(name)).touch(0o600, exist_ok=False)
        with engine.connect() as connection:
            _migrate(connection)
            if is_file:
                _use_write_ahead_log(connection)
    except (DBAPIError, OSError, DatabaseError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
        raise DatabaseError(f"Cannot open the database {name}: {str(cause).splitlines()[0]}.") from error
    return engine


def without_transactions(database: Engine) -> Engine:
    """For a single statement, which is atomic by itself. It saves two round trips out of three."""
    return _twins[database]


def size_in_bytes(connection: Connection) -> int:
    """How much the database held, a few seconds ago at most: PostgreSQL has to look at every file."""
    when, size = _sizes.get(connection.engine, (-math.inf, 0))
    if time.monotonic() - when < _SIZE_LASTS_SECONDS:
        return size
    query = "SELECT pg_database_size(current_database())"
    if connection.dialect.name == "sqlite":
        query = (
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
    size = int(connection.exec_driver_sql(query).scalar_one())
    _sizes[connection.engine] = time.monotonic(), size
    return size


def _parse(url: str | None) -> URL:
    if url is None:
        return URL.create("sqlite", database=str(user_data_path("woodwave", appauthor=False) / "woodwave.db"))
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        # It is not repeated, since what cannot be parsed cannot have its password hidden.
        raise DatabaseError(f"That is not a database URL. {_FORMS}") from None
    if "@" in (parsed.host or ""):
        raise DatabaseError("The database URL has a second @. In a password, write it as %40.")
    if parsed.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername != "sqlite" or parsed.host or parsed.database in (None, "", ":memory:"):
        raise DatabaseError(
            f"That {quoted(parsed.drivername)} URL names no database that woodwave can use. {_FORMS}"
        )
    return URL.create("sqlite", database=str(Path(str(parsed.database)).expanduser()))


def _engine(address: URL) -> Engine:
    engine = _pooled(address)
    # A pool of its own, because switching a connection back and forth costs as much as a statement.
    twin = _twins[engine] = _pooled(address, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True)
    event.listen(engine, "engine_disposed", lambda _engine: twin.dispose())
    return engine


def _pooled(address: URL, **options: Any) -> Engine:
    is_file = address.drivername == "sqlite"
    engine = create_engine(
        address,
        connect_args={"timeout": _WAIT_SECONDS} if is_file else _NETWORK_PATIENCE,
        paramstyle="named" if is_file else "pyformat",
        pool_size=_CONNECTIONS_IN_A_POOL,
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        # An error's text goes to the log, and its parameters are players' data.
        hide_parameters=True,
        **options,
    )
    if is_file:
        event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log, a commit survives the death of the process without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")


def _use_write_ahead_log(connection: Connection) -> None:
    """SQLite does not wait for a lock here, as it does elsewhere, and another server may be starting too."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return


def _migrate(connection: Connection) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    # The lock makes a migration all or nothing, and makes servers that start together take turns.
    is_file = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_file else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    )
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and is_file and inspect(connection).get_table_names():
        raise DatabaseError("it holds another program's tables")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if current is not None and current not in known:
        raise DatabaseError("it was written by a newer release of woodwave, so upgrade to use it")
    command.upgrade(config, "head")
    connection.commit()
