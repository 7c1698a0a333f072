"""Messages from players to the owner."""

import re

from sqlalchemy import Engine

from woodwave.play.playthrough import Playthrough
from woodwave.rules.errors import WoodwaveError
from woodwave.service import limits
from woodwave.service.player import Player, now_ms
from woodwave.storage import feedback
from woodwave.storage.feedback import Attachment, Message

LONGEST_MESSAGE = 5_000
LONGEST_ADDRESS = 254

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


class FeedbackError(WoodwaveError):
    """A message cannot be sent as it is."""


def send(player: Player, text: str, reply_to: str, play: Playthrough | None) -> None:
    """Stores a message, with a copy of the game that it is about."""
    text = text.replace("\r\n", "\n").replace("\0", "").strip()
    reply_to = reply_to.strip()
    if not text:
        raise FeedbackError("The message is empty. Write a few words first.")
    if len(text) > LONGEST_MESSAGE:
        raise FeedbackError(f"The message has {len(text):,} characters. The most is {LONGEST_MESSAGE:,}.")
    if reply_to and not (
        len(reply_to) <= LONGEST_ADDRESS and reply_to.isprintable() and _ADDRESS.fullmatch(reply_to)
    ):
        raise FeedbackError("The reply address is not an email address. Correct it, or leave it empty.")
    with player.database.begin() as connection:
        player.before_storing(connection, limits.FEEDBACK)
        feedback.add(connection, Message(now_ms(), text, reply_to, _attachment(play) if play else None))


def read(database: Engine, count: int | None = None) -> list[Message]:
    """The last so many messages, or all of them, oldest first."""
    with database.connect() as connection:
        return feedback.latest(connection, count)


def _attachment(play: Playthrough) -> Attachment:
    record = play.record
    steps = list(record.steps[: record.cursor])
    return Attachment(record.game, record.deal, play.now.mode.value, steps, str(play.now.position))
