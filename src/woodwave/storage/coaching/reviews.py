"""Queries on reviews, whole or under way. Losing one costs only the time to work it out again."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from woodwave.storage.tables import reviews

NOBODY = ""
"""The owner of a link's review."""

MOST_FOR_A_PLAYER = 100
MOST_IN_ALL = 5_000
# Long enough to outlast a busy database, short enough that nobody waits long for a worker that died.
CLAIM_MS = 15_000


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
    return StoredReview(*row) if row else None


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


def finish(connection: Connection, key: Key, claim: str, body: str) -> None:
    """Stores the review, and makes room for it by dropping the oldest."""
    connection.execute(update(reviews).where(_claimed(key, claim)).values(body=body))
    if key.player != NOBODY:
        _keep_newest(connection, MOST_FOR_A_PLAYER, reviews.c.player == key.player)
    _keep_newest(connection, MOST_IN_ALL)


def fail(connection: Connection, key: Key, claim: str) -> None:
    """Leaves word for whoever waits. It is not tried again until the claim has run out."""
    connection.execute(update(reviews).where(_claimed(key, claim)).values(has_failed=True))


def release(connection: Connection, key: Key, claim: str) -> None:
    """Leaves the work to whoever asks next."""
    connection.execute(delete(reviews).where(_claimed(key, claim)))


def _keep_newest(connection: Connection, most: int, *among: ColumnElement[bool]) -> None:
    ages = select(reviews.c.created_at).where(*among).order_by(reviews.c.created_at.desc())
    if (too_old := connection.scalar(ages.offset(most).limit(1))) is not None:
        connection.execute(delete(reviews).where(*among, reviews.c.created_at <= too_old))


def _named(key: Key) -> ColumnElement[bool]:
    return (reviews.c.player == key.player) & (reviews.c.id == key.id)


def _unfinished(key: Key) -> ColumnElement[bool]:
    return _named(key) & reviews.c.body.is_(None)


def _claimed(key: Key, claim: str) -> ColumnElement[bool]:
    return _unfinished(key) & (reviews.c.claim == claim)
