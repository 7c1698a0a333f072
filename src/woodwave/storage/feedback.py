"""Queries on players' messages to the owner."""

import json
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, insert, select

from woodwave.storage.tables import feedback


@dataclass(frozen=True, slots=True)
class Attachment:
    """A copy of a game as it stood when the message was sent."""

    game: str
    deal: int | None
    mode: str
    steps: list[str]
    layout: str


@dataclass(frozen=True, slots=True)
class Message:
    """One message. ``reply_to`` is empty if the sender wants no reply."""

    created_at: int
    text: str
    reply_to: str
    attachment: Attachment | None


def add(connection: Connection, message: Message) -> None:
    """Stores a message."""
    attachment = json.dumps(asdict(message.attachment)) if message.attachment else None
    values = {"created_at": message.created_at, "message": message.text, "reply_to": message.reply_to}
    connection.execute(insert(feedback).values(attachment=attachment, **values))


def latest(connection: Connection, count: int | None) -> list[Message]:
    """The last so many messages, or all of them, oldest first."""
    rows = connection.execute(select(feedback).order_by(feedback.c.id.desc()).limit(count)).all()
    return [
        Message(
            row.created_at,
            row.message,
            row.reply_to,
            row.attachment and Attachment(**json.loads(row.attachment)),
        )
        for row in reversed(rows)
    ]
