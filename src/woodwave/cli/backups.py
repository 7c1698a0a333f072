"""``woodwave backup`` and ``woodwave restore``."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.cli.terminal.escaping import as_text
from woodwave.rules.errors import WoodwaveError


def backup(
    place: Annotated[Path, typer.Argument(metavar="FILE|FOLDER", help="In a folder, the file is dated.")],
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

    with _using(place):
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
    try:
        yield
    except OSError as error:
        raise WoodwaveError(f"Cannot use {place}: {error.strerror}.") from None
