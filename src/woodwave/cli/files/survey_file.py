"""A survey's CSV file: one row a deal, written as the rows come, and taken up again after a stop."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from woodwave.rules.errors import WoodwaveError
from woodwave.solving.surveys.deal_ranges import DealSet
from woodwave.solving.surveys.survey import Row, Survey
from woodwave.solving.verdicts import Verdict

if sys.platform != "win32":
    import fcntl

_HEADER = ",".join(("game", "auto", *Row._fields)).encode() + b"\n"
_ROW = re.compile(rf"([0-9]{{1,10}}),({'|'.join(Verdict)}),[0-9]+\r?\n".encode())
_LONGEST_LINE = 200


class SurveyFile:
    """No field ever needs quoting: each is a number or one of our own words."""

    def __init__(self, path: Path, file: BinaryIO, survey: Survey) -> None:
        self._path, self._file = path, file
        self._prefix = f"{survey.game},{survey.mode},".encode()
        self.done = DealSet()
        self.counts: Counter[Verdict] = Counter()

    def take_up(self, wanted: DealSet) -> None:
        """Counts the wanted deals that are already here, and cuts off a last row that is half written."""
        whole = 0
        for number, line in enumerate(self._lines(), start=1):
            if self._is_half_written(line, number):
                break
            if number > 1:
                self._count(line, number, wanted)
            elif line.replace(b"\r", b"") != _HEADER:
                raise self._refusal("already exists, and is not a survey")
            whole += len(line)
        if self._path.is_file():
            self._file.truncate(whole)
        if not whole:
            self._file.write(_HEADER)

    def save(self, rows: list[Row]) -> None:
        """Adds a batch."""
        with _explained(self._path):
            self._file.writelines(
                self._prefix + f"{row.deal},{row.verdict},{row.nodes}\n".encode() for row in rows
            )
            self._file.flush()

    def _lines(self) -> Iterator[bytes]:
        if self._path.is_file():
            with self._path.open("rb") as file:
                yield from iter(lambda: file.readline(_LONGEST_LINE), b"")

    def _is_half_written(self, line: bytes, number: int) -> bool:
        start = _HEADER if number == 1 else self._prefix
        is_last = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
        return is_last and start.startswith(line[: len(start)])

    def _count(self, line: bytes, number: int, wanted: DealSet) -> None:
        row = _ROW.fullmatch(line, len(self._prefix)) if line.startswith(self._prefix) else None
        if not row:
            raise self._refusal(f"has a line {number} that is not a row of this game and mode")
        deal = int(row[1])
        if deal in self.done:
            raise self._refusal(f"has deal {deal} twice")
        self.done.add(deal)
        if deal in wanted:
            self.counts[Verdict(row[2].decode())] += 1

    def _refusal(self, fault: str) -> WoodwaveError:
        return WoodwaveError(f"{str(self._path)!r} {fault}. Choose another --output.")


@contextmanager
def survey_file(path: Path | None, survey: Survey, wanted: DealSet) -> Iterator[SurveyFile]:
    """The file, ready for the deals that it lacks. One that holds anything else is refused untouched."""
    path = path or Path(os.devnull)
    with _explained(path):
        file = path.open("ab")
    try:
        rows = SurveyFile(path, file, survey)
        with _explained(path):
            if sys.platform != "win32" and path.is_file():
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            rows.take_up(wanted)
        yield rows
    finally:
        with suppress(OSError):  # A write that failed has been reported.
            file.close()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BlockingIOError:
        raise WoodwaveError(f"{str(path)!r} is being written by another survey.") from None
    except OSError as error:
        raise WoodwaveError(f"{str(path)!r} cannot be written: {str(error.strerror).lower()}.") from None
