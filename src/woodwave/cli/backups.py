"""``woodwave backup`` and ``woodwave restore``."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.rules.errors import WoodwaveError

if TYPE_CHECKING:
    from woodwave.storage.database import Database

BackupFile = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(file: BackupFile, *, database: DatabaseUrl = None) -> None:
    """Copy every game, choice and message to a new file. The site can stay up."""
    from woodwave.storage.backups import back_up

    with _opened(database, file, create=False) as opened:
        typer.echo(f"Games backed up to {file}: {back_up(opened, file):,}")


def restore(file: BackupFile, *, database: DatabaseUrl = None) -> None:
    """Fill a new, empty database from a backup."""
    from woodwave.storage import backups

    with _opened(database, file, create=True) as opened:
        typer.echo(f"Games restored from {file}: {backups.restore(file, opened):,}")


@contextmanager
def _opened(url: str | None, file: Path, *, create: bool) -> Iterator["Database"]:
    from woodwave.storage.database import Database

    with Database(url, create=create) as database:
        try:
            yield database
        except OSError as error:
            raise WoodwaveError(f"Cannot use {file}: {error.strerror}.") from None
