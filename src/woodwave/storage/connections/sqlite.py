"""A SQLite file whose commits outlast a power cut, and whose deleted rows cannot be read again."""

import logging
import secrets
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from woodwave.storage import erasing
from woodwave.storage.errors import DatabaseError

# The first with RETURNING.
OLDEST_VERSION = (3, 35)
WAIT_SECONDS = 15
SECONDS_FOR_AN_OPTIONAL_WRITE = 0.05
SECONDS_TO_AWAIT_ERASING = 5

_SETTINGS = (
    "synchronous = FULL",
    # Without it, macOS leaves a commit in the drive's cache.
    "fullfsync = ON",
    "secure_delete = ON",
    f"max_page_count = {erasing.MOST_PAGES}",
    # A log that grew during a long read shrinks again.
    f"journal_size_limit = {16 * 1024 * 1024}",
)

_log = logging.getLogger("uvicorn.error")


class File:
    """Makes the connections to one file, and looks after it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._erasing = threading.Lock()

    def pool(self, url: URL, options: dict[str, Any], wait_seconds: float) -> Engine:
        """It has no upper bound, so that writes which wait for the lock leave a read its connection."""
        options = options | {"max_overflow": -1, "connect_args": {"timeout": wait_seconds}}
        pool = create_engine(url, paramstyle="named", **options)
        event.listen(pool, "connect", _tune)
        return pool

    def create(self) -> bool:
        """Makes the file if there is none, and says whether it did."""
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise DatabaseError(
                f"woodwave needs SQLite {'.'.join(map(str, OLDEST_VERSION))} or newer, and this Python has "
                f"{sqlite3.sqlite_version}. Use a newer Python, or PostgreSQL"
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            # It will hold messages and reply addresses.
            self.path.touch(0o600, exist_ok=False)
            return True
        return False

    def set_up(self, connection: Connection, *, is_new: bool) -> None:
        """For once the file is known to be woodwave's."""
        if is_new:
            connection.exec_driver_sql(f"PRAGMA application_id = {erasing.WRITTEN_SECURELY}")
        # SQLite does not wait for a lock here, as it does elsewhere, and another server may be starting too.
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            except OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
            else:
                return

    def resume_erasing(self, connection: Connection) -> None:
        """Takes up what an earlier release, or a server that died, has left undone."""
        try:
            erasing.rewrite_once(self.path)
        except sqlite3.OperationalError as error:
            _log_unerased(error)
        if connection.exec_driver_sql("PRAGMA user_version").scalar_one():
            self.erase_deleted(wait_seconds=0)

    def erase_deleted(self, wait_seconds: float | None) -> None:
        """After so long, it goes on in the background. Deletions that come meanwhile share the next run."""

        def run() -> None:
            command = [sys.executable, "-I", erasing.__file__, str(self.path)]
            with self._erasing:
                ended = subprocess.run(command, capture_output=True, check=False, start_new_session=True)
            if ended.returncode:
                _log_unerased(ended.stderr.decode(errors="replace").strip() or "it was stopped")

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join(wait_seconds)

    def compact(self) -> None:
        """Gives back the room of deleted rows."""
        try:
            erasing.rewrite(self.path)
        except sqlite3.OperationalError as error:
            raise DatabaseError(f"The database could not be compacted, and is whole: {error}.") from None


def note_deletion(connection: Connection) -> None:
    """Marks a SQLite file in the transaction that deletes, so that no crash can skip the erasing."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA user_version = {1 + secrets.randbelow(2**31 - 1)}")


def is_locked(error: DBAPIError) -> bool:
    """Whether a write failed only because another was under way."""
    return getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def _tune(connection: sqlite3.Connection, _record: object) -> None:
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")


def _log_unerased(cause: object) -> None:
    _log.error("Deleted data could not be erased, and will be at the next start or deletion: %s", cause)
