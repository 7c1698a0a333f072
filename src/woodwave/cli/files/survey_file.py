"""A survey's CSV file: one row a deal and player, written as they come, and taken up again after a stop."""

import csv
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from woodwave.cli.files.standard_streams import reason
from woodwave.cli.survey_reports import Report
from woodwave.cli.survey_totals import Fields
from woodwave.cli.terminal.escaping import as_text
from woodwave.rules.errors import WoodwaveError
from woodwave.solving.surveys.deal_ranges import DealSet

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_COMMON_FIELDS = 3
_TEXT_FIELD = r',(?:[^",\r\n]*|"(?:[^"\r\n]|"")*")'
_LONGEST_LINE = 8192
_PAST_THE_END = 2**40


class SurveyFile:
    """A row is the survey's labels, the deal, its result, a count, and any text. Each is one line."""

    def __init__(self, path: Path, file: BinaryIO, report: Report) -> None:
        self._path, self._file, self._report = path, file, report
        totals = report.entrants[0]
        self._labels = list(totals.labels)
        self._header = (",".join((*totals.labels, *totals.columns)) + "\n").encode()
        self._prefixes = [",".join((*each.labels.values(), "")).encode() for each in report.entrants]
        texts = _TEXT_FIELD * (len(totals.columns) - _COMMON_FIELDS)
        self._row = re.compile(rf"[0-9]{{1,10}},(?:{'|'.join(totals.results)}),[0-9]+{texts}\r?\n".encode())
        self.done = [DealSet() for _ in report.entrants]

    def take_up(self, wanted: DealSet) -> None:
        """Counts the wanted deals that are already here, and cuts off a last row that is half written."""
        whole = 0
        for number, line in enumerate(self._lines(), start=1):
            if self._is_half_written(line, number):
                break
            if number > 1:
                self._count(line, number, wanted)
            elif line.replace(b"\r", b"") != self._header:
                raise self._refusal("already exists, and is not a survey of this kind")
            whole += len(line)
        if self._path.is_file():
            self._file.truncate(whole)
        if not whole:
            self._file.write(self._header)

    def save(self, place: int, rows: Sequence[Fields]) -> None:
        """Adds rows of the entrant in that place."""
        prefix = self._prefixes[place]
        with _explained(self._path):
            self._file.writelines(prefix + _line(*row) for row in rows)
            self._file.flush()

    def _lines(self) -> Iterator[bytes]:
        if self._path.is_file():
            with self._path.open("rb") as file:
                yield from iter(lambda: file.readline(_LONGEST_LINE), b"")

    def _is_half_written(self, line: bytes, number: int) -> bool:
        starts = [self._header] if number == 1 else self._prefixes
        is_last = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
        return is_last and any(start.startswith(line[: len(start)]) for start in starts)

    def _count(self, line: bytes, number: int, wanted: DealSet) -> None:
        place, fields = self._parse(line, number)
        deal = int(fields[0])
        if deal in self.done[place]:
            raise self._refusal(f"has deal {deal} twice")
        self.done[place].add(deal)
        if deal in wanted:
            self._report.add(place, [fields])

    def _parse(self, line: bytes, number: int) -> tuple[int, list[str]]:
        for place, prefix in enumerate(self._prefixes):
            if line.startswith(prefix) and (row := self._row.fullmatch(line, len(prefix))):
                return place, next(csv.reader([row[0].decode(errors="replace")]))
        *others, last = ("mode" if label == "auto" else label for label in self._labels)
        raise self._refusal(f"has a line {number} that is not a row of this {', '.join(others)} and {last}")

    def _refusal(self, fault: str) -> WoodwaveError:
        return WoodwaveError(f"{str(self._path)!r} {fault}. Choose another --output.")


def _line(*fields: object) -> bytes:
    line = f"{fields[0]},{fields[1]},{fields[2]}"
    for text in fields[_COMMON_FIELDS:]:
        line += ',"' + as_text(str(text)).replace('"', '""') + '"' if text else ","
    return f"{line}\n".encode()


@contextmanager
def survey_file(path: Path | None, report: Report, wanted: DealSet) -> Iterator[SurveyFile]:
    """The file, ready for the deals that it lacks. One that holds anything else is refused untouched."""
    path = path or Path(os.devnull)
    with _explained(path):
        file = path.open("ab")
    try:
        rows = SurveyFile(path, file, report)
        with _explained(path):
            if path.is_file():
                _lock(file)
            rows.take_up(wanted)
        yield rows
    finally:
        with suppress(OSError):  # A write that failed has been reported.
            file.close()


def _lock(file: BinaryIO) -> None:
    """Until it is closed. Raises ``BlockingIOError`` if another survey has it."""
    if sys.platform == "win32":
        # Nobody else can read a locked byte, so it is one that the file never reaches.
        file.seek(_PAST_THE_END)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None
        file.seek(0, os.SEEK_END)
    else:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BlockingIOError:
        raise WoodwaveError(f"{str(path)!r} is being written by another survey.") from None
    except OSError as error:
        raise WoodwaveError(f"{str(path)!r} cannot be written: {reason(error)}.") from None
