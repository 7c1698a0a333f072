"""Queries on the devices that share a player, and on their codes."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, func, insert, select, update

from woodwave.storage import usage as counts
from woodwave.storage.database import Database
from woodwave.storage.tables import devices, usage, visits

_HOUR_MS = 60 * 60 * 1000
_RETIRED = "retired"
_RELEASED = "released"

IS_A_RELEASE = usage.c.allowance == _RELEASED
"""These rows of ``usage`` last for months, and cannot be worked out again."""

_THIS_DEVICE = devices.c.digest == bindparam("device")
_ITS_PLAYER = select(devices.c.player).where(_THIS_DEVICE).scalar_subquery()
_LOOK_UP = select(
    _ITS_PLAYER,
    select(devices.c.merging).where(_THIS_DEVICE).scalar_subquery(),
    exists().where(
        (usage.c.until == bindparam("this_hour")) | (usage.c.until == bindparam("next_hour")),
        usage.c.subject == bindparam("mark"),
    ),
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


def look_up(database: Database, digest: str, now: int) -> Standing:
    """Every request asks this, so it is one statement."""
    end = _end_of_hour(now)
    values = {"device": digest, "mark": _mark(digest), "this_hour": end, "next_hour": end + _HOUR_MS}
    player, merging, is_retired, seen_at = database.select_one_row(_LOOK_UP, values)
    return Standing(player, merging, bool(is_retired), seen_at)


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


def retire(connection: Connection, digests: Iterable[str], now: int) -> None:
    """Removes the devices. A mark among the hour's counts stops requests that are already on their way."""
    for digest in digests:
        connection.execute(delete(devices).where(_THIS_DEVICE), {"device": digest})
        counts.add(connection, _mark(digest), _RETIRED, until=_end_of_hour(now) + _HOUR_MS, amount=1)
        connection.execute(delete(usage).where(_is_release_of(digest, now)))


def release(connection: Connection, digests: Iterable[str], until: int) -> None:
    """Removes the devices, which may come back as players by themselves until then."""
    for digest in digests:
        connection.execute(delete(devices).where(_THIS_DEVICE), {"device": digest})
        counts.add(connection, _mark(digest, _RELEASED), _RELEASED, until=until, amount=1)


def was_released(connection: Connection, digest: str, now: int) -> bool:
    """Whether the device lost its row without anybody unlinking it or deleting its player."""
    return bool(connection.scalar(select(exists().where(_is_release_of(digest, now)))))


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


def _is_release_of(digest: str, now: int) -> ColumnElement[bool]:
    # The bound passes over the hour's counts, which are nearly all of the table.
    return (usage.c.until > _end_of_hour(now)) & (usage.c.subject == _mark(digest, _RELEASED))


def _mark(digest: str, kind: str = _RETIRED) -> str:
    return hashlib.sha256(f"{kind} {digest}".encode()).hexdigest()


def _end_of_hour(now: int) -> int:
    return now - now % _HOUR_MS + _HOUR_MS
