"""Queries on the devices that share a player, and on their codes."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from woodwave.storage.database import Database
from woodwave.storage.tables import devices, retired, visits
from woodwave.storage.upsert import on_conflict

_RETIRE = on_conflict(retired, ["tag = excluded.tag"])
_IS_RETIRED = exists().where(retired.c.tag == bindparam("tag"))
_THIS_DEVICE = devices.c.digest == bindparam("device")
_ITS_PLAYER = select(devices.c.player).where(_THIS_DEVICE).scalar_subquery()
_LOOK_UP = select(
    _ITS_PLAYER,
    select(devices.c.merging).where(_THIS_DEVICE).scalar_subquery(),
    _IS_RETIRED,
    select(visits.c.seen_at)
    .where(visits.c.player == func.coalesce(_ITS_PLAYER, bindparam("device")))
    .scalar_subquery(),
)


class Standing(NamedTuple):
    """What is known of a cookie."""

    player: str | None
    merging: str | None
    is_retired: bool
    seen_at: int | None


class StoredDevice(NamedTuple):
    """One of a player's devices."""

    digest: str
    player: str
    name: str
    linked_at: int
    merging: str | None


_COLUMNS = [devices.c[name] for name in StoredDevice._fields]


def tag_of(digest: str) -> str:
    """Stands for a cookie in its pages, in their unsent play and in the record of its end."""
    return hashlib.sha256(f"retired {digest}".encode()).hexdigest()


def look_up(database: Database, digest: str) -> Standing:
    """Every request asks this, so it is one statement."""
    values = {"device": digest, "tag": tag_of(digest)}
    player, merging, is_retired, seen_at = database.select_one_row(_LOOK_UP, values)
    return Standing(player, merging, bool(is_retired), seen_at)


def is_retired(connection: Connection, tag: str) -> bool:
    """Whether that cookie's player was deleted, or its device unlinked."""
    return bool(connection.scalar(select(_IS_RETIRED), {"tag": tag}))


def of_player(connection: Connection, player: str) -> list[StoredDevice]:
    """The earliest first."""
    query = select(*_COLUMNS).where(devices.c.player == player)
    return [StoredDevice(*row) for row in connection.execute(query.order_by("linked_at", "digest"))]


def lock(connection: Connection, *players: str) -> list[StoredDevice]:
    """The players' devices, which nobody else can change until the transaction ends."""
    # A write, since SQLite has no FOR UPDATE.
    connection.execute(update(devices).where(devices.c.player.in_(players)).values(name=devices.c.name))
    return [device for player in players for device in of_player(connection, player)]


def is_in_use(connection: Connection, player: str) -> bool:
    """Whether any device still leads to the player's rows."""
    leading = (devices.c.player == player) | (devices.c.merging == player)
    return bool(connection.scalar(select(exists().where(leading))))


def add(connection: Connection, digest: str, player: str, name: str, now: int) -> None:
    """Raises ``IntegrityError`` if the device has a player already."""
    connection.execute(insert(devices).values(digest=digest, player=player, name=name, linked_at=now))


def retire(connection: Connection, digests: Iterable[str]) -> None:
    """Removes the devices, and records that nothing sent under their cookies may be stored again."""
    for digest in digests:
        connection.execute(delete(devices).where(_THIS_DEVICE), {"device": digest})
        connection.execute(_RETIRE, {"tag": tag_of(digest)})


def begin_merging(connection: Connection, source: str, target: str) -> None:
    """Gives the source's devices to the target, and notes that the source may still have rows."""
    both = devices.c.player.in_([source, target])
    connection.execute(update(devices).where(both).values(player=target, merging=source))


def end_merging(connection: Connection, source: str, target: str) -> None:
    """Notes that the source has no rows left."""
    waiting = (devices.c.player == target) & (devices.c.merging == source)
    connection.execute(update(devices).where(waiting).values(merging=None))


def set_code(connection: Connection, digest: str, code: str, until: int) -> None:
    """Replaces any code that the device had."""
    connection.execute(update(devices).where(devices.c.digest == digest).values(code=code, code_until=until))


def player_with_code(connection: Connection, code: str, now: int) -> str | None:
    """Whose code it is, while it lasts."""
    query = select(devices.c.player).where(devices.c.code == code, devices.c.code_until > now)
    return connection.execute(query).scalar_one_or_none()


def use_code(connection: Connection, code: str, player: str) -> bool:
    """True for only one of those who try."""
    statement = update(devices).where(devices.c.code == code, devices.c.player == player)
    return connection.execute(statement.values(code=None, code_until=None)).rowcount == 1
