"""Messages from players to the owner."""

import hashlib
import re
from contextlib import suppress

from sqlalchemy import Connection

from woodwave.play.playthrough import Playthrough
from woodwave.rules.errors import WoodwaveError
from woodwave.service import limits
from woodwave.service.clock import now_ms
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import feedback, usage
from woodwave.storage.database import Database
from woodwave.storage.feedback import Attachment, Message

LONGEST_MESSAGE = 5_000
LONGEST_ADDRESS = 254

_MINUTE_MS = 60 * 1000
_MONTH_MS = 30 * 24 * 60 * _MINUTE_MS
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


class FeedbackError(WoodwaveError):
    """A message cannot be sent as it is."""


class _RepeatError(Exception):
    """Rolls back a message that is stored already, before it counts toward the limit."""


def send(
    site: Site, player: Player, text: str, reply_to: str, play: Playthrough | None, key: str | None = None
) -> None:
    """Stores a message, with a copy of the game that it is about.

    It is kept once if it is sent twice in a row, or again within a month under the same ``key``.
    """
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
    message = Message(now_ms(), text, reply_to, _attachment(play) if play else None)
    with suppress(_RepeatError), site.limits.storing(player, limits.FEEDBACK) as connection:
        if key:
            _note_once(connection, (key, text), message.created_at, _MONTH_MS)
        else:
            # By address, since a browser that keeps no cookie is a new player each time.
            sent = (player.address, text, reply_to, message.attachment)
            _note_once(connection, sent, message.created_at, _MINUTE_MS)
        feedback.add(connection, message)


def read(database: Database, count: int | None = None) -> list[Message]:
    """The last so many messages, or all of them, oldest first."""
    with database.connect() as connection:
        return feedback.latest(connection, count)


def _note_once(connection: Connection, sent: tuple[object, ...], now: int, period: int) -> None:
    """Each note is an upsert, so of two requests at once the second waits, and finds the first's."""
    start = now - now % period
    # For this period and the next, so that a pair on either side of its end still meets.
    for until in (start + period, start + 2 * period):
        digest = hashlib.sha256(repr((until, *sent)).encode()).hexdigest()
        if usage.add(connection, digest, "same message", until=until, amount=1) > 1:
            raise _RepeatError


def _attachment(play: Playthrough) -> Attachment:
    record = play.record
    steps = list(record.played)
    return Attachment(record.game, record.deal, play.now.mode.value, steps, str(play.now.position))
