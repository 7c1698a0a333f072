"""Messages from players to the owner."""

import re

from woodwave.play.playthrough import Playthrough
from woodwave.rules.errors import WoodwaveError
from woodwave.service import limits
from woodwave.service.clock import now_ms
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import feedback
from woodwave.storage.database import Database
from woodwave.storage.feedback import Attachment, Message

LONGEST_MESSAGE = 5_000
LONGEST_ADDRESS = 254

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


class FeedbackError(WoodwaveError):
    """A message cannot be sent as it is."""


def send(site: Site, player: Player, text: str, reply_to: str, play: Playthrough | None) -> None:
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
    with site.limits.storing(player, limits.FEEDBACK) as connection:
        feedback.add(connection, Message(now_ms(), text, reply_to, _attachment(play) if play else None))


def read(database: Database, count: int | None = None) -> list[Message]:
    """The last so many messages, or all of them, oldest first."""
    with database.connect() as connection:
        return feedback.latest(connection, count)


def _attachment(play: Playthrough) -> Attachment:
    record = play.record
    steps = list(record.played)
    return Attachment(record.game, record.deal, play.now.mode.value, steps, str(play.now.position))
