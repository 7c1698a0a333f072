"""Finds out whether the database takes writes, by making one."""

import math
import secrets
import time

from sqlalchemy import delete, insert
from sqlalchemy.exc import DBAPIError

from woodwave.storage.connections.sqlite import is_locked
from woodwave.storage.database import Database, cause_of
from woodwave.storage.errors import CannotWriteError
from woodwave.storage.tables import usage

SECONDS_BETWEEN_PROBES = 5
# They fill more pages than a move or a new game, so they do not fit where those would not.
_ROWS = 400


class WriteProbe:
    """It writes every few seconds at most, unless something has failed since it last did."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._probed_at = -math.inf

    def check(self) -> None:
        """Raises ``CannotWriteError`` from when a write has failed until one succeeds."""
        database = self._database
        if not database.has_failed and time.monotonic() - self._probed_at < SECONDS_BETWEEN_PROBES:
            return
        # Counts whose hour is long over: if they are left behind, they go with the others.
        name = secrets.token_hex(10)
        rows = [
            {"until": 0, "subject": secrets.token_hex(32), "allowance": name, "used": 0} for _ in range(_ROWS)
        ]
        try:
            with database.autocommit(waits=False) as connection:
                connection.execute(insert(usage).values(rows))
                connection.execute(delete(usage).where(usage.c.until == 0, usage.c.allowance == name))
        except DBAPIError as error:
            if is_locked(error) and not database.has_failed:
                return
            database.has_failed = True
            raise CannotWriteError(cause_of(error)) from error
        database.has_failed, self._probed_at = False, time.monotonic()
