"""``woodwave backup`` and ``woodwave restore``."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.cli.terminal.escaping import as_text
from woodwave.rules.errors import WoodwaveError


def backup(
    name: Annotated[str, typer.Argument(metavar="FILE|FOLDER", help="In a folder, the file is dated.")],
    *,
    keep: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Then remove all but the folder's newest N dated backups."),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy every game, choice and message to a new file. The site can stay up."""
    from woodwave.storage import backups
    from woodwave.storage.database import Database

    with _using(place := Path(name)):
        if name.endswith(("/", os.sep)) and not place.is_dir():
            raise WoodwaveError(f"There is no folder {place}. Make it first.")
        if keep and not place.is_dir():
            raise WoodwaveError(f"--keep needs a folder that exists, and {place} is not one.")
        with Database(database, create=False, patient=True) as opened:
            file = backups.dated_file(place) if place.is_dir() else place
            count = backups.back_up(opened, file)
    typer.echo(as_text(f"Games backed up to {file}: {count:,}"))
    with _using(place):
        removed = backups.remove_older(file, keep) if keep else []
    for older in removed:
        typer.echo(as_text(f"Removed {older}"))


def restore(file: Annotated[Path, typer.Argument(metavar="FILE")], *, database: DatabaseUrl = None) -> None:
    """Fill a new, empty database from a backup."""
    from woodwave.storage import backups

    with _using(file):
        count = backups.restore(file, database)
    typer.echo(as_text(f"Games restored from {file}: {count:,}"))


@contextmanager
def _using(place: Path) -> Iterator[None]:
    # A server that shuts down sends this, and the unfinished copy should go as it does on Ctrl+C.
    earlier_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except OSError as error:
        raise WoodwaveError(f"Cannot use {place}: {error.strerror}.") from None
    finally:
        signal.signal(signal.SIGTERM, earlier_handler)
