"""One database, SQLite or PostgreSQL: its connections and its size."""

import logging
import math
import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlalchemy import Connection, Dialect, Engine, Select, Update, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError

from woodwave.storage.connections.urls import url_of
from woodwave.storage.errors import CannotOpenError, DatabaseError
from woodwave.storage.migrations import migrate
from woodwave.storage.tables import metadata

if TYPE_CHECKING:
    from woodwave.storage.connections.postgresql import Server

_WAIT_SECONDS = 15
_CONNECTIONS_IN_A_POOL = 5
_SIZE_LASTS_SECONDS = 5
_POSTGRES_SIZE = "SELECT pg_database_size(current_database())"
_SQLITE_SIZE = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
# Rewriting the file holds up every move, for a second or two at this size.
LARGEST_REWRITTEN = 100 * 1024 * 1024
_SECONDS_TO_AWAIT_ERASING = 5
_SECONDS_TO_OUTLAST_READERS = 600

_log = logging.getLogger("uvicorn.error")


class Database:
    """The database at a URL, in a SQLite file, or in the user's data folder, migrated to today's schema.

    When PostgreSQL falls silent, every wait for it ends in an error. A ``patient`` one waits longer.
    """

    def __init__(self, place: str | Path | None, *, create: bool = True, patient: bool = False) -> None:
        self.url = url_of(place)
        self._file = Path(str(self.url.database)) if self.url.drivername == "sqlite" else None
        self._size, self._measured_at = 0, -math.inf
        if self._file and not create and not os.path.lexists(self._file):
            raise DatabaseError(f"There is no database at {self._file}.")
        self._server = None if self._file else _postgresql_server()
        with self._opening() as unless_opened:
            self._transactional = self._pool(is_for_short_statements=False)
            # A pool of its own, because switching a connection back and forth costs as much as a statement.
            self._autocommit = self._pool(is_for_short_statements=True)
            unless_opened.callback(self.close)
            self._prepare()
        if self._server and not patient:
            self._server.become_impatient()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        self.close()
        if isinstance(error, SQLAlchemyError):
            raise DatabaseError(f"The database failed: {_cause_of(error)}.") from error

    def close(self) -> None:
        """Closes every connection."""
        if self._server:
            self._server.watch.is_on = False
        self._transactional.dispose()
        self._autocommit.dispose()

    def connect(self) -> Connection:
        """For reads. A slow one cannot take the connections that moves need."""
        return self._take_from(self._transactional)

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """A transaction, which commits unless its block raises."""
        with self.connect() as connection, connection.begin():
            yield connection

    def autocommit(self) -> Connection:
        """For short statements that each stand alone. It saves two round trips out of three."""
        return self._take_from(self._autocommit)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection whose reads all see the same moment, while players play on."""
        with self.connect() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self._file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
            )
            yield connection

    def update_one_row(self, statement: Update, values: Mapping[str, object]) -> bool:
        """Whether a row matched. It runs on the driver itself, at half the cost of going through SQLAlchemy.

        False on a broken connection too, and then the row may have changed: the caller has to look.
        """
        dialect = self._autocommit.dialect
        failure = dialect.loaded_dbapi.Error
        with self.autocommit() as connection:
            driver = connection.connection
            try:
                with closing(driver.cursor()) as cursor:
                    cursor.execute(_sql(statement, dialect, tuple(values)), values)
                    return cursor.rowcount == 1
            except failure as error:
                if is_broken := dialect.is_disconnect(error, driver, None):
                    connection.invalidate()
                # To write again after a silence would only be to wait again.
                if not is_broken or (self._server and self._server.is_silence(error)):
                    raise DBAPIError.instance(None, None, error, failure) from error
                return False

    def select_one_row(self, query: Select[*tuple[Any, ...]], values: Mapping[str, object]) -> Sequence[Any]:
        """The query's row, likewise from the driver. A broken connection is replaced, and asked again."""
        dialect = self._autocommit.dialect
        with self.autocommit() as connection:
            with suppress(dialect.loaded_dbapi.Error), closing(connection.connection.cursor()) as cursor:
                cursor.execute(_sql(query, dialect, tuple(values)), values)
                return tuple(cursor.fetchall()[0])
            # SQLAlchemy knows what a failure means for the pool, and how to report it.
            try:
                return connection.execute(query, values).one()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
        with self.autocommit() as connection:
            return connection.execute(query, values).one()

    def erase_deleted(self) -> None:
        """Leaves nothing of deleted rows in a SQLite file or its log. A long read may delay that."""
        if self._file:
            erasing = threading.Thread(target=_erase_deleted, args=[self._file], daemon=True)
            erasing.start()
            erasing.join(_SECONDS_TO_AWAIT_ERASING)

    def compact(self) -> None:
        """Gives back the room of deleted rows. It rewrites all the others, and moves wait meanwhile."""
        with self.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql(
                "VACUUM" if self._file else f"VACUUM FULL {', '.join(metadata.tables)}"
            )

    def size_in_bytes(self) -> int:
        """How much it held, a few seconds ago at most: PostgreSQL has to look at every file."""
        if time.monotonic() - self._measured_at >= _SIZE_LASTS_SECONDS:
            with self.connect() as connection:
                size = connection.exec_driver_sql(_SQLITE_SIZE if self._file else _POSTGRES_SIZE).scalar_one()
            self._size, self._measured_at = int(size), time.monotonic()
        return self._size

    def ping(self) -> None:
        """Raises unless both pools reach the database."""
        for engine in (self._transactional, self._autocommit):
            with self._take_from(engine) as connection:
                connection.exec_driver_sql("SELECT 1")

    def _take_from(self, pool: Engine) -> Connection:
        return self._server.take_from(pool) if self._server else pool.connect()

    def _pool(self, *, is_for_short_statements: bool) -> Engine:
        options: dict[str, Any] = {
            "pool_size": _CONNECTIONS_IN_A_POOL,
            "max_overflow": 0,
            # An error's text goes to the log, and its parameters are players' data.
            "hide_parameters": True,
        }
        if is_for_short_statements:
            options |= {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
        if self._server:
            return self._server.pool(self.url, options, is_for_short_statements=is_for_short_statements)
        options |= {"connect_args": {"timeout": _WAIT_SECONDS}, "pool_timeout": _WAIT_SECONDS}
        pool = create_engine(self.url, paramstyle="named", **options)
        event.listen(pool, "connect", _tune_sqlite)
        return pool

    @contextmanager
    def _opening(self) -> Iterator[ExitStack]:
        try:
            with ExitStack() as unless_opened:
                yield unless_opened
                unless_opened.pop_all()
        except (SQLAlchemyError, OSError, ValueError, DatabaseError) as error:
            name = self._file or self.url.set(drivername="postgresql", query={})
            raise CannotOpenError(name, _cause_of(error)) from error

    def _prepare(self) -> None:
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            # It will hold messages and reply addresses.
            with suppress(FileExistsError):
                self._file.touch(0o600, exist_ok=False)
        with self.connect() as connection:
            migrate(connection)
            if self._file:
                _use_write_ahead_log(connection)


@lru_cache(maxsize=256)
def _sql(statement: Update | Select[*tuple[Any, ...]], dialect: Dialect, names: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=dialect, column_keys=list(names)))


def _cause_of(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0].rstrip(".")


def _postgresql_server() -> "Server":
    # Its driver takes a while to load, and most sites never need it.
    from woodwave.storage.connections.postgresql import Server

    return Server()


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With a write-ahead log, a commit survives the death of the process without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA secure_delete = ON")


def _erase_deleted(file: Path) -> None:
    with closing(sqlite3.connect(file, _WAIT_SECONDS, isolation_level=None)) as connection:
        try:
            # secure_delete misses copies left by rows that moved between pages, and all from before it.
            if connection.execute(_SQLITE_SIZE).fetchone()[0] <= LARGEST_REWRITTEN:
                connection.execute("PRAGMA temp_store = MEMORY")
                connection.execute("VACUUM")
        except sqlite3.OperationalError as error:
            _log.error("The database could not be rewritten after a deletion: %s", error)
        # Moves wait while the checkpoint waits for readers, so it gives way quickly and tries again.
        connection.execute("PRAGMA busy_timeout = 50")
        deadline = time.monotonic() + _SECONDS_TO_OUTLAST_READERS
        while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() > deadline:
                _log.error("A long read kept the database's log from being emptied after a deletion.")
                return
            time.sleep(0.5)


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
