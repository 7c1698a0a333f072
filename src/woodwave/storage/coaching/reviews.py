"""Queries on reviews, whole or under way. Losing one costs only the time to work it out again."""

import base64
import zlib
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from woodwave.storage.tables import reviews

NOBODY = ""
"""The owner of a link's review."""

MOST_FOR_A_PLAYER = 100
MOST_IN_ALL = 5_000
MOST_MOVES_IN_ALL = 500_000
# Long enough to outlast a busy database, short enough that nobody waits long for a worker that died.
CLAIM_MS = 15_000
_FAILURE_MS = 2_000


class Key(NamedTuple):
    """Names a review."""

    player: str
    id: str


class StoredReview(NamedTuple):
    """``body`` is None until it is whole."""

    body: str | None
    done: int
    claimed_until: int
    is_awaited: bool
    has_failed: bool


def find(connection: Connection, key: Key) -> StoredReview | None:
    """The review, or how far it has come."""
    query = select(*(reviews.c[name] for name in StoredReview._fields)).where(_named(key))
    row = connection.execute(query).first()
    return StoredReview(row.body and _unpacked(row.body), *row[1:]) if row else None


def add_claim(connection: Connection, key: Key, claim: str, now: int, *, is_awaited: bool) -> None:
    """Takes the work on. Raises ``IntegrityError`` if it is done, or another's claim still holds."""
    connection.execute(delete(reviews).where(_unfinished(key), reviews.c.claimed_until <= now))
    row = {"created_at": now, "claim": claim, "claimed_until": now + CLAIM_MS, "is_awaited": is_awaited}
    connection.execute(insert(reviews).values(**key._asdict(), **row, has_failed=False, done=0))


def renew_claim(connection: Connection, key: Key, claim: str, now: int, done: int) -> bool:
    """False if the claim is gone, as it is once the player is deleted."""
    statement = update(reviews).where(_claimed(key, claim)).values(claimed_until=now + CLAIM_MS, done=done)
    return connection.execute(statement).rowcount == 1


def note_awaited(connection: Connection, key: Key) -> None:
    """Tells whichever worker is at it that a player is waiting."""
    connection.execute(update(reviews).where(_unfinished(key)).values(is_awaited=True))


def finish(connection: Connection, key: Key, claim: str, body: str, moves: int) -> None:
    """Stores the review, and makes room for it by dropping the oldest."""
    connection.execute(update(reviews).where(_claimed(key, claim)).values(body=_packed(body), done=moves))
    if key.player != NOBODY:
        _keep_newest(connection, MOST_FOR_A_PLAYER, reviews.c.player == key.player)
    _keep_newest(connection, MOST_IN_ALL)


def fail(connection: Connection, key: Key, claim: str, now: int) -> None:
    """Leaves word for whoever waits. A moment later it may be tried again."""
    failed = {"has_failed": True, "claimed_until": now + _FAILURE_MS}
    connection.execute(update(reviews).where(_claimed(key, claim)).values(failed))


def remove(connection: Connection, key: Key) -> None:
    """Whether or not it is whole."""
    connection.execute(delete(reviews).where(_named(key)))


def release(connection: Connection, key: Key, claim: str) -> None:
    """Leaves the work to whoever asks next."""
    connection.execute(delete(reviews).where(_claimed(key, claim)))


def _keep_newest(connection: Connection, most: int, *among: ColumnElement[bool]) -> None:
    newest_first = reviews.c.created_at.desc()
    count, moves = (
        each.over(order_by=newest_first) for each in (func.row_number(), func.sum(reviews.c.done))
    )
    ranked = select(reviews.c.created_at, count.label("place"), moves.label("moves")).where(*among).subquery()
    too_many = (ranked.c.place > most) | (ranked.c.moves > MOST_MOVES_IN_ALL)
    if (too_old := connection.scalar(select(func.max(ranked.c.created_at)).where(too_many))) is not None:
        connection.execute(delete(reviews).where(*among, reviews.c.created_at <= too_old))


def _packed(body: str) -> str:
    return base64.b64encode(zlib.compress(body.encode())).decode()


def _unpacked(stored: str) -> str:
    return zlib.decompress(base64.b64decode(stored)).decode()


def _named(key: Key) -> ColumnElement[bool]:
    return (reviews.c.player == key.player) & (reviews.c.id == key.id)


def _unfinished(key: Key) -> ColumnElement[bool]:
    return _named(key) & reviews.c.body.is_(None)


def _claimed(key: Key, claim: str) -> ColumnElement[bool]:
    return _unfinished(key) & (reviews.c.claim == claim)
