"""Players' messages, with their text kept from acting on a terminal or a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from woodwave.cli.terminal.escaping import as_text

if TYPE_CHECKING:
    from woodwave.storage.feedback import Message

_COLUMNS = ("sent", "reply_to", "message", "game", "deal", "mode", "steps")


def as_json(messages: list["Message"]) -> str:
    """A list of objects."""
    return json.dumps([asdict(message) for message in messages], indent=2)


def as_csv(messages: list["Message"]) -> str:
    """A heading, and a row for each."""
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows([_COLUMNS, *map(_cells, messages)])
    return table.getvalue()


def in_words(messages: list["Message"]) -> str:
    """A paragraph for each."""
    entries = ["\n".join(map(as_text, _lines(message))) for message in messages]
    return "\n\n".join(entries) or "No feedback yet."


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
        cards = f"deal {game.deal}" if game.deal else "a pasted position"
        yield f"  {game.game}, {cards}, building {game.mode}"
        yield f"  steps: {', '.join(game.steps)}"
        yield from (f"    {line}" for line in game.layout.split("\n"))
