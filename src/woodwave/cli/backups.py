"""``woodwave backup`` and ``woodwave restore``."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.rules.errors import WoodwaveError

if TYPE_CHECKING:
    from sqlalchemy import Engine

BackupFile = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(file: BackupFile, *, database: DatabaseUrl = None) -> None:
    """Copy every game, choice and message to a new file. The site can stay up."""
    from woodwave.storage.backups import back_up

    with _opened(database, file, create=False) as engine:
        typer.echo(f"Games backed up to {file}: {back_up(engine, file):,}")


def restore(file: BackupFile, *, database: DatabaseUrl = None) -> None:
    """Fill a new, empty database from a backup."""
    from woodwave.storage import backups

    with _opened(database, file, create=True) as engine:
        typer.echo(f"Games restored from {file}: {backups.restore(file, engine):,}")


@contextmanager
def _opened(url: str | None, file: Path, *, create: bool) -> Iterator["Engine"]:
    from woodwave.storage.database import open_database

    engine = open_database(url, create=create)
    try:
        yield engine
    except OSError as error:
        raise WoodwaveError(f"Cannot use {file}: {error.strerror}.") from None
    finally:
        engine.dispose()
