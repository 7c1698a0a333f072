"""``woodwave feedback``."""

from typing import Annotated

import typer

from woodwave.cli.options import AsJson, DatabaseUrl
from woodwave.cli.reports import inbox


def feedback(
    *,
    database: DatabaseUrl = None,
    last: Annotated[
        int | None, typer.Option(min=1, max=10**9, metavar="N", help="Only the latest N.")
    ] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
) -> None:
    """Read players' messages, oldest first, each with the game that it is about."""
    from woodwave.service.feedback import read
    from woodwave.storage.database import Database

    # A mistyped URL must not look like an empty inbox.
    with Database(database, create=database is None) as opened:
        messages = read(opened, last)
    if as_json:
        typer.echo(inbox.as_json(messages))
    elif as_csv:
        typer.echo(inbox.as_csv(messages), nl=False)
    else:
        typer.echo(inbox.in_words(messages))
