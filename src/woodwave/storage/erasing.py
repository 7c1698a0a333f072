"""Leaves nothing of deleted rows in a SQLite file or its log, while players play on.

``secure_delete`` zeroes a row where it lies. But a row that once moved between pages has left a copy in
its old page's unallocated space, which no statement reaches, and only ``VACUUM`` clears, with every write
held up. So that space is zeroed here, in the file itself. SQLite gives those bytes no meaning
(https://sqlite.org/fileformat.html#b_tree_pages), so it is safe to be stopped at any point.

This runs as a program of its own, on the standard library alone, because a process that closes a file loses
all of its locks on it, SQLite's too.
"""

import os
import sqlite3
import struct
import sys
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

# A page that is in no tree begins with another's number. Up to here, that cannot look like a tree's page.
MOST_PAGES = 2**25 - 1
# The file's ``application_id``, once all of its pages have been written under ``secure_delete``.
WRITTEN_SECURELY = int.from_bytes(b"wood")

_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
_LOCKED_BYTE = 2**30
_LOG_HEADER_SIZE, _FRAME_HEADER_SIZE = 32, 24
_WAIT_SECONDS = 15
# Moves wait while a checkpoint waits for readers, so it gives way quickly and tries again.
_SECONDS_TO_AWAIT_READERS = 0.05
_SECONDS_BETWEEN_TRIES = 0.25


def erase(file: Path) -> None:
    """Does it if a deletion has left its mark in ``user_version``, and then takes the mark away."""
    rewrite_once(file)
    # The connections close first, while their locks still hold.
    with file.open("r+b", buffering=0) as pages, _connected(file) as writer:
        if not (mark := _setting(writer, "user_version")):
            return
        while not _zero_all_pages(file, pages, writer):
            time.sleep(_SECONDS_BETWEEN_TRIES)
        _empty_log(file)
        writer.execute("BEGIN IMMEDIATE")
        if _setting(writer, "user_version") == mark:
            writer.execute("PRAGMA user_version = 0")
        writer.commit()


def rewrite_once(file: Path) -> None:
    """A file from an earlier release may have been written without ``secure_delete``."""
    with _connected(file) as connection:
        if _setting(connection, "application_id") != WRITTEN_SECURELY:
            rewrite(file)


def rewrite(file: Path) -> None:
    """Makes the file as small as it can be. The new one passes through the log, which is then emptied."""
    with _connected(file) as connection:
        connection.executescript(
            "PRAGMA secure_delete = ON; PRAGMA auto_vacuum = NONE; VACUUM; "
            f"PRAGMA application_id = {WRITTEN_SECURELY}"
        )
    _empty_log(file)


def _zero_all_pages(file: Path, pages: BinaryIO, writer: sqlite3.Connection) -> bool:
    """False if a long read got in the way. A page is written only while no checkpoint can write it too."""
    _empty_log(file)
    try:
        with _connected(file) as reader:
            if not _pin(file, writer, reader):
                return False
            _zero(pages, range(1, _setting(reader, "page_count") + 1), reader)
            writer.execute("BEGIN IMMEDIATE")
            changed = _pages_in_log(file, _setting(writer, "page_size"))
        if not _hold_still(file, writer):
            return False
        _zero(pages, changed, writer)
        # Any commit makes the other connections drop the pages that they have cached.
        writer.execute(f"PRAGMA user_version = {_setting(writer, 'user_version')}")
        writer.commit()
        return True
    finally:
        writer.rollback()


def _pin(file: Path, writer: sqlite3.Connection, reader: sqlite3.Connection) -> bool:
    """No checkpoint passes a reader, so until it closes, moves go to the log and the file stays as it is."""
    if not _hold_still(file, writer):
        return False
    reader.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
    writer.rollback()
    return True


def _hold_still(file: Path, writer: sqlite3.Connection) -> bool:
    """Takes the write lock, and says whether all of the log could be copied into the file."""
    if not writer.in_transaction:
        writer.execute("BEGIN IMMEDIATE")
    deadline = time.monotonic() + _SECONDS_TO_AWAIT_READERS
    with _connected(file) as connection:
        while True:
            is_busy, in_log, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if not is_busy and copied == in_log:
                return True
            if time.monotonic() > deadline:
                return False
            time.sleep(0.005)


def _zero(pages: BinaryIO, numbers: Iterable[int], connection: sqlite3.Connection) -> None:
    size, count = _setting(connection, "page_size"), _setting(connection, "page_count")
    is_logged = connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    if count > MOST_PAGES or _setting(connection, "auto_vacuum") or not is_logged:
        raise sqlite3.NotSupportedError("another program has changed how the file is laid out")
    for number in numbers:
        if number > count or (offset := (number - 1) * size) == _LOCKED_BYTE:
            continue
        pages.seek(offset)
        page = pages.read(size)
        if header_size := _HEADER_SIZES.get(page[0]):
            cells, first_cell = struct.unpack_from(">HH", page, 3)
            start = header_size + 2 * cells
            unallocated = page[start : first_cell or size]
            if unallocated != (zeros := bytes(len(unallocated))):
                pages.seek(offset + start)
                pages.write(zeros)
    os.fsync(pages.fileno())


def _pages_in_log(file: Path, page_size: int) -> list[int]:
    numbers = set()
    with Path(f"{file}-wal").open("rb") as log:
        log.seek(_LOG_HEADER_SIZE)
        while frame := log.read(_FRAME_HEADER_SIZE + page_size):
            numbers.add(int.from_bytes(frame[:4]))
    return sorted(numbers - {0})


def _empty_log(file: Path) -> None:
    """It waits for every read that is under way, such as a backup's."""
    while not _truncate_log(file):
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _truncate_log(file: Path) -> bool:
    """False if a read or a move got in the way.

    A checkpoint that finds the write lock taken copies the log without it, which can damage the file before
    SQLite 3.51.3 (https://sqlite.org/wal.html#walresetbug). So the log is copied first, and the file pinned.
    """
    with (
        _connected(file) as writer,
        _connected(file) as reader,
        _connected(file, _SECONDS_TO_AWAIT_READERS) as truncator,
    ):
        return (
            _pin(file, writer, reader)
            and not truncator.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        )


def _connected(file: Path, timeout: float = _WAIT_SECONDS) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(file, timeout=timeout, isolation_level=None))


def _setting(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


if __name__ == "__main__":
    try:
        # SQLite keeps the log beside the file that a link leads to.
        erase(Path(sys.argv[1]).resolve())
    except (sqlite3.Error, OSError) as error:
        sys.exit(str(error))
