"""One database, SQLite or PostgreSQL: its connections and its size."""

import math
import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlalchemy import Connection, Engine, Select, Update, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from woodwave.storage.connections import sqlite
from woodwave.storage.connections.shared import SharedConnection
from woodwave.storage.connections.urls import url_of
from woodwave.storage.errors import CannotOpenError, DatabaseError
from woodwave.storage.migrations import migrate
from woodwave.storage.tables import metadata

if TYPE_CHECKING:
    from woodwave.storage.connections.postgresql import Server

_CONNECTIONS_IN_A_POOL = 5
_SIZE_LASTS_SECONDS = 5
_POSTGRES_SIZE = "SELECT pg_database_size(current_database())"
_SQLITE_SIZE = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


class _ThisThread(threading.local):
    shared: SharedConnection | None = None


class Database:
    """The database at a URL, in a SQLite file, or in the user's data folder, migrated to today's schema.

    When PostgreSQL falls silent, every wait for it ends in an error. A ``patient`` one, as a command
    opens, waits longer. Without ``create`` it must exist, and may be one that a site would refuse.
    """

    def __init__(self, place: str | Path | None, *, create: bool = True, patient: bool = False) -> None:
        self.url = url_of(place)
        self.has_failed = False
        """Set when a statement fails, for a ``WriteProbe`` to look into."""
        self._file = sqlite.File(Path(str(self.url.database))) if self.url.drivername == "sqlite" else None
        self._is_patient = patient
        self._this_thread = _ThisThread()
        self._size, self._measured_at = 0, -math.inf
        if self._file and not create and not os.path.lexists(self._file.path):
            raise DatabaseError(f"There is no database at {self._file.path}.")
        self._server = None if self._file else _postgresql_server()
        with self._opening() as unless_opened:
            self._transactional = self._pool(is_for_short_statements=False)
            # A pool of its own, because switching a connection back and forth costs as much as a statement.
            self._autocommit = self._optional = self._pool(is_for_short_statements=True)
            if self._file:
                self._optional = self._pool(is_for_short_statements=True, waits=False)
            unless_opened.callback(self.close)
            self._prepare(is_to_be_filled=create)
        if self._server and not patient:
            self._server.become_impatient()

    def __str__(self) -> str:
        """Its file, or its URL without the password."""
        return str(self._file.path if self._file else self.url.set(drivername="postgresql", query={}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        self.close()
        if isinstance(error, SQLAlchemyError):
            raise DatabaseError(f"The database failed: {cause_of(error)}.") from error

    @property
    def is_sqlite(self) -> bool:
        """Otherwise it is PostgreSQL."""
        return self._file is not None

    def close(self) -> None:
        """Closes every connection."""
        if self._server:
            self._server.watch.is_on = False
        for pool in (self._transactional, self._autocommit, self._optional):
            pool.dispose()

    def connect(self) -> Connection:
        """For reads. A slow one cannot take the connections that moves need."""
        return self._take_from(self._transactional)

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """A transaction, which commits unless its block raises."""
        shared = self._this_thread.shared
        with self.connect() as connection, shared.all_or_nothing() if shared else connection.begin():
            if self._server:
                self._server.make_durable(connection)
            yield connection

    @contextmanager
    def sharing_a_commit(self) -> Iterator[SharedConnection]:
        """For SQLite. This thread's writes are stored when the block ends, and may be lost if it raises."""
        shared = self._this_thread.shared = SharedConnection(self._transactional)
        try:
            yield shared
            shared.commit()
        except BaseException:
            # After a failed commit, closing would return it to the pool with its transaction open.
            shared.invalidate()
            raise
        finally:
            self._this_thread.shared = None
            shared.close()

    def autocommit(self, *, waits: bool = True) -> Connection:
        """For short statements that each stand alone. It saves two round trips out of three.

        A write that can be done without is given ``waits=False``, and fails if SQLite's lock is taken.
        """
        return self._take_from(self._autocommit if waits else self._optional)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection whose reads all see the same moment, while players play on."""
        with self.connect() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self._file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
            )
            yield connection

    def update_one_row(self, statement: Update, values: Mapping[str, object]) -> bool:
        """Whether a row matched.

        False on a broken connection too, and then the row may have changed: the caller has to look.
        """
        with self._unless_dropped(), self.autocommit() as connection:
            return connection.execute(statement, values).rowcount == 1
        return False

    def select_one_row(self, query: Select[*tuple[Any, ...]], values: Mapping[str, object]) -> Sequence[Any]:
        """The query's row. A broken connection is replaced, and asked again."""
        with self._unless_dropped(), self.autocommit() as connection:
            return connection.execute(query, values).one()
        with self.autocommit() as connection:
            return connection.execute(query, values).one()

    def erase_deleted(self) -> None:
        """Leaves nothing of deleted players in a SQLite file or its log. A site waits only a few seconds."""
        # The eraser is another process, which needs the lock.
        if shared := self._this_thread.shared:
            shared.commit()
        if self._file:
            self._file.erase_deleted(None if self._is_patient else sqlite.SECONDS_TO_AWAIT_ERASING)

    def compact(self) -> None:
        """Gives back the room of deleted rows. It rewrites all the others, and moves wait meanwhile."""
        if self._file:
            self._file.compact()
        else:
            with self.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                connection.exec_driver_sql(f"VACUUM FULL {', '.join(metadata.tables)}")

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
        return self._server.take_from(pool) if self._server else self._this_thread.shared or pool.connect()

    def _pool(self, *, is_for_short_statements: bool, waits: bool = True) -> Engine:
        options: dict[str, Any] = {
            "pool_size": _CONNECTIONS_IN_A_POOL,
            "max_overflow": 0,
            # An error's text goes to the log, and its parameters are players' data.
            "hide_parameters": True,
        }
        if is_for_short_statements:
            options |= {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
        if self._file:
            wait_seconds = sqlite.WAIT_SECONDS if waits else sqlite.SECONDS_FOR_AN_OPTIONAL_WRITE
            pool = self._file.pool(self.url, options, wait_seconds)
        elif self._server:
            pool = self._server.pool(self.url, options, is_for_short_statements=is_for_short_statements)
        if waits:
            event.listen(pool, "handle_error", self._note_failure)
        return pool

    def _note_failure(self, failure: ExceptionContext) -> None:
        if not isinstance(failure.sqlalchemy_exception, IntegrityError):
            self.has_failed = True
            if shared := self._this_thread.shared:
                shared.failure = shared.failure or failure.sqlalchemy_exception or failure.original_exception

    @contextmanager
    def _unless_dropped(self) -> Iterator[None]:
        """Leaves the block quietly if its connection breaks. After a silence, another try would only wait."""
        try:
            yield
        except DBAPIError as error:
            if not error.connection_invalidated or (self._server and self._server.is_silence(error)):
                raise

    @contextmanager
    def _opening(self) -> Iterator[ExitStack]:
        try:
            with ExitStack() as unless_opened:
                yield unless_opened
                unless_opened.pop_all()
        except (SQLAlchemyError, OSError, ValueError, DatabaseError) as error:
            raise CannotOpenError(self, cause_of(error)) from error

    def _prepare(self, *, is_to_be_filled: bool) -> None:
        is_new = self._file is not None and self._file.create()
        with self.connect() as connection:
            if self._server and is_to_be_filled:
                self._server.check_encoding(connection)
            migrate(connection)
            if self._file:
                self._file.set_up(connection, is_new=is_new)
                if not self._is_patient:
                    self._file.resume_erasing(connection)


def cause_of(error: Exception) -> str:
    """In one line, and in the words of the database or the system."""
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
    # SQLite says no more than "disk I/O error".
    if getattr(cause, "sqlite_errorname", "") in ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
        return f"{cause}, as when a disk, a quota or a limit on a file's size is full"
    return str(cause).partition("\n")[0].rstrip(".")


def _postgresql_server() -> "Server":
    # Its driver takes a while to load, and most sites never need it.
    from woodwave.storage.connections.postgresql import Server

    return Server()
