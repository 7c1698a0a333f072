"""Connections to PostgreSQL that outlive a pause, a pooler in front, and being dropped while idle."""

import math
import threading
import time
from collections.abc import Generator, Iterable
from concurrent.futures import Future, wait
from contextlib import closing
from typing import Any, Self, TypeVar

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL, Connection, Dialect, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, DisconnectionError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from woodwave.storage.connections.watch import SilenceError, Watch
from woodwave.storage.errors import DatabaseError

_WAIT_SECONDS = 15
# Keepalives also keep a firewall from forgetting an idle connection. A URL's own settings come first.
_NETWORK_PATIENCE = {
    "connect_timeout": _WAIT_SECONDS,
    "tcp_user_timeout": 1000 * _WAIT_SECONDS,
    "keepalives_idle": _WAIT_SECONDS,
}
# A database made under the C locale names no encoding, and its text would arrive as bytes.
_ENCODING = {"client_encoding": "utf8"}
_SECONDS_BETWEEN_CHECKS = 0.1
# How long a silence is borne: while a player waits, and by a start or a command.
SECONDS_OF_SILENCE = 3.0
SECONDS_OF_PATIENCE = 15.0
SECONDS_FOR_A_SHORT_STATEMENT = 10.0
# After so long unused, a connection is tried before it is handed out. The try has as long.
SECONDS_UNTIL_IDLE = 1.0

# A server's defaults may be others, and a pooler keeps no setting, so every transaction has to ask for these.
_ISOLATION = "READ COMMITTED"
_WAIT_FOR_THE_DISK = (
    "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'"
)

_Result = TypeVar("_Result")


class _ShortStatements(psycopg.ClientCursor[Any]):
    """Sends each statement in one message with its settings, which makes them one transaction."""

    def execute(self, query: Any, params: Any = None, **options: Any) -> Self:
        super().execute(
            f"SET TRANSACTION ISOLATION LEVEL {_ISOLATION}; {_WAIT_FOR_THE_DISK}; {query}", params, **options
        )
        self.nextset()
        self.nextset()
        return self

    def executemany(self, query: Any, params_seq: Iterable[Any], **_options: Any) -> None:
        for params in params_seq:
            self.execute(query, params)


class _Connection(psycopg.Connection[Any]):
    """Gives up waiting for a reply after ``most_seconds``, or when its server's watch says so.

    It overrides the driver's wait because a paused database must give players a 503 within 5 s, and no
    setting of libpq, psycopg or the server ends that wait: test_postgresql_outages.py tries them.
    """

    server: "Server | None" = None
    most_seconds = math.inf
    used_at = -math.inf
    is_new = True

    def wait(self, gen: Generator[Any, Any, _Result], *args: Any, **kwargs: Any) -> _Result:
        """Every exchange with the server goes through here."""
        try:
            result = super().wait(self._watched(gen), *args, **kwargs)
        except psycopg.Error as error:
            if isinstance(error, SilenceError):
                self.pgconn.finish()
            if self.closed and self.server:
                self.server.lost_one_at = time.monotonic()
            raise
        self.used_at = time.monotonic()
        return result

    def _watched(self, exchange: Generator[Any, Any, _Result]) -> Generator[Any, Any, _Result]:
        began, ready = time.monotonic(), None
        try:
            while True:
                # The driver also wakes the exchange ten times a second, with nothing ready.
                if not (ready := (yield exchange.send(ready))):
                    self._check(time.monotonic() - began)
        except StopIteration as end:
            if ready and self.server:
                self.server.watch.heard_at = time.monotonic()
            result: _Result = end.value
            return result

    def _check(self, waited: float) -> None:
        if waited > self.most_seconds:
            raise SilenceError(f"a statement had no reply in {self.most_seconds:.0f} s")
        if self.server:
            self.server.watch.check(waited)

    def note_farewell(self, notice: psycopg.errors.Diagnostic) -> None:
        """A server that ends an idle connection says so first."""
        if notice.severity_nonlocalized == "FATAL":
            self.used_at = -math.inf


class Server:
    """Makes and checks the connections of the pools that lead to one database."""

    def __init__(self) -> None:
        self.watch = Watch(self._ask, SECONDS_OF_PATIENCE)
        self.lost_one_at = -math.inf
        self._address = ""
        self._seconds_to_connect = 0.0

    def become_impatient(self) -> None:
        """From now on somebody is waiting. The watch has to connect too, which is slow in some places."""
        self.watch.seconds_to_answer = SECONDS_OF_SILENCE + self._seconds_to_connect

    def pool(self, url: URL, options: dict[str, Any], *, is_for_short_statements: bool) -> Engine:
        """A pool, for ``take_from``."""
        options = {"isolation_level": _ISOLATION} | options
        # The connection that was used last is the least likely to have been dropped.
        pool = create_engine(
            url, paramstyle="pyformat", pool_use_lifo=True, pool_timeout=_SECONDS_BETWEEN_CHECKS, **options
        )

        @event.listens_for(pool, "do_connect")
        def connect(_dialect: object, _record: object, _args: object, given: dict[str, Any]) -> _Connection:
            settings: dict[str, Any] = _NETWORK_PATIENCE | _ENCODING | given
            context = settings.pop("context", None)
            connection = self._connect(make_conninfo(**settings), context)
            if is_for_short_statements:
                connection.cursor_factory = _ShortStatements
            return connection

        @event.listens_for(pool, "checkout")
        def replace_if_dropped(connection: _Connection, _record: object, _proxy: object) -> None:
            # Moves are spared the round trip while they keep coming.
            trusted_seconds = SECONDS_UNTIL_IDLE if is_for_short_statements else 0
            if not connection.is_new and not self._works(connection, pool.dialect, trusted_seconds):
                raise DisconnectionError
            connection.is_new = False
            connection.most_seconds = SECONDS_FOR_A_SHORT_STATEMENT if is_for_short_statements else math.inf

        return pool

    @staticmethod
    def check_encoding(connection: Connection) -> None:
        """Refuses a database that cannot hold all that a player may type. SQL_ASCII keeps any bytes."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise DatabaseError(
                f"its encoding is {encoding}, which cannot hold all that players type. Make one with "
                "`createdb --encoding=UTF8 --locale=C --template=template0 NAME`, and move any games to it "
                "with `woodwave backup` and `woodwave restore`"
            )

    @staticmethod
    def make_durable(connection: Connection) -> None:
        """Has this transaction's commit wait for the disk."""
        connection.exec_driver_sql(_WAIT_FOR_THE_DISK)

    @staticmethod
    def is_silence(error: DBAPIError) -> bool:
        """Whether the error says that no reply came."""
        return isinstance(error.orig, SilenceError)

    def take_from(self, pool: Engine) -> Connection:
        """A connection. The pool waits only a moment at a time, so that the watch can end the wait."""
        began, waited = time.monotonic(), 0.0
        while True:
            try:
                self.watch.check(waited)
                return pool.connect()
            except SilenceError as error:
                raise OperationalError(None, None, error) from None
            except PoolTimeoutError:
                if (waited := time.monotonic() - began) > _WAIT_SECONDS:
                    raise PoolTimeoutError(f"every connection was in use for {_WAIT_SECONDS} s") from None

    def _works(self, connection: _Connection, dialect: Dialect, trusted_seconds: float) -> bool:
        # Whatever took one connection has most likely taken all of its age.
        if connection.used_at < self.lost_one_at:
            return False
        try:
            # These read what has arrived, without waiting.
            connection.pgconn.consume_input()
            connection.pgconn.is_busy()
            if time.monotonic() - connection.used_at >= trusted_seconds:
                connection.most_seconds = SECONDS_UNTIL_IDLE
                dialect.do_ping(connection)  # type: ignore[arg-type]
        except psycopg.Error:
            return False
        return True

    def _connect(self, address: str, context: Any) -> _Connection:
        """On another thread, since neither looking up a name nor logging in can be interrupted."""
        self.watch.check()
        self._address = address
        began, made = time.monotonic(), Future[_Connection]()
        threading.Thread(target=_open, args=[address, context, made], daemon=True).start()
        try:
            while wait([made], _SECONDS_BETWEEN_CHECKS).not_done:
                self.watch.check(time.monotonic() - began)
        except BaseException:
            made.add_done_callback(_close_unwanted)
            raise
        connection = made.result()
        self._seconds_to_connect = time.monotonic() - began
        connection.server = self
        connection.add_notice_handler(connection.note_farewell)
        return connection

    def _ask(self) -> None:
        began, most_seconds = time.monotonic(), math.ceil(self.watch.seconds_to_answer)
        try:
            with closing(
                _Connection.connect(self._address, autocommit=True, connect_timeout=most_seconds)
            ) as connection:
                # A pooler lets a client in by itself.
                connection.most_seconds = most_seconds
                connection.execute("SELECT 1")
        except psycopg.Error:
            if time.monotonic() - began >= self.watch.seconds_to_answer:
                raise SilenceError from None


def _open(address: str, context: Any, made: Future[_Connection]) -> None:
    try:
        # A pooler gives each transaction to any of its server's processes, so nothing is prepared in one.
        made.set_result(_Connection.connect(address, context=context, prepare_threshold=None))
    except Exception as error:  # noqa: BLE001 (the thread that waits raises it)
        made.set_exception(error)


def _close_unwanted(made: Future[_Connection]) -> None:
    if made.exception() is None:
        made.result().close()
