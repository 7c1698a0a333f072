"""A survey's CSV file: one row a deal, written as the rows come."""

import csv
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from woodwave.rules.errors import WoodwaveError
from woodwave.solving.survey import Row, Survey

_HEADER = ("game", "auto", *Row._fields)


@contextmanager
def survey_file(path: Path | None, survey: Survey) -> Iterator[Callable[[list[Row]], None]]:
    """A function that saves a batch of rows. A file that holds anything is refused, and left as it is."""
    if path is None:
        yield lambda _rows: None
        return
    with _explained(path):
        file = path.open("a", newline="", encoding="ascii")
    writer = csv.writer(file, lineterminator="\n")

    def save(rows: list[Row]) -> None:
        with _explained(path):
            writer.writerows((survey.game, survey.mode, *row) for row in rows)
            file.flush()

    try:
        if os.fstat(file.fileno()).st_size:
            raise WoodwaveError(f"{str(path)!r} already exists. Remove it, or choose another --output.")
        writer.writerow(_HEADER)
        yield save
    finally:
        with suppress(OSError):  # A write that failed has been reported.
            file.close()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WoodwaveError(f"{str(path)!r} cannot be written: {str(error.strerror).lower()}.") from None
