"""``woodwave feedback``."""

import csv
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from woodwave.cli.options import AsJson, DatabaseUrl
from woodwave.cli.terminal import as_text

if TYPE_CHECKING:
    from woodwave.storage.feedback import Message

_COLUMNS = ("sent", "reply_to", "message", "game", "deal", "mode", "steps")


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
    from woodwave.storage.database import open_database

    # A mistyped URL must not look like an empty inbox.
    engine = open_database(database, create=database is None)
    messages = read(engine, last)
    engine.dispose()
    if as_json:
        typer.echo(json.dumps([asdict(message) for message in messages], indent=2))
        return
    if as_csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows([_COLUMNS, *map(_cells, messages)])
        return
    entries = ["\n".join(map(as_text, _lines(message))) for message in messages]
    typer.echo("\n\n".join(entries) or "No feedback yet.")


def _cells(message: "Message") -> list[object]:
    sent = datetime.fromtimestamp(message.created_at // 1000, UTC).isoformat()
    game = message.attachment
    about = [game.game, game.deal, game.mode, ", ".join(game.steps)] if game else [None] * 4
    return [sent, _as_cell(message.reply_to), _as_cell(message.text), *about]


def _as_cell(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and some start a new cell at a semicolon."""
    shown = "\n".join(map(as_text, text.split("\n")))
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])", r"\1'", shown, flags=re.MULTILINE)


def _lines(message: "Message") -> Iterator[str]:
    sent = datetime.fromtimestamp(message.created_at / 1000, UTC)
    reply = f"reply to {message.reply_to}" if message.reply_to else "no reply address"
    yield f"{sent:%Y-%m-%d %H:%M} UTC, {reply}"
    # Quoted, so that no line of a message can pass for the heading of another.
    yield from (f"> {line}" for line in message.text.split("\n"))
    if game := message.attachment:
        yield f"  {game.game}, deal {game.deal}, building {game.mode}"
        yield f"  steps: {', '.join(game.steps)}"
        yield from (f"    {line}" for line in game.layout.split("\n"))
