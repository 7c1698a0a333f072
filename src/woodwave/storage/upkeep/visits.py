"""Queries on when each player was last seen."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, bindparam, except_, exists, or_, select, union, update
from sqlalchemy.exc import DBAPIError

from woodwave.storage import player_data
from woodwave.storage.database import Database
from woodwave.storage.tables import devices, visits
from woodwave.storage.upsert import on_conflict

# A visit is written once in so long, so that moves do not pay for it.
PRECISION_MS = 60 * 60 * 1000

_TABLES = (*player_data.TABLES, devices)
_HAS_ROWS = select(or_(*(exists().where(table.c.player == bindparam("owner")) for table in _TABLES)))
_RENEW = update(visits).where(visits.c.player == bindparam("owner"))
_ADD = on_conflict(visits, ["seen_at = excluded.seen_at"])


def note(database: Database, player: str, seen_at: int | None, now: int, *, waits: bool) -> bool:
    """Notes a visit, given the last that was noted. False if the player has been removed since."""
    if seen_at is not None and now - seen_at < PRECISION_MS:
        return True
    # A locked or full database must keep nobody from their pages. The next request tries again.
    with suppress(DBAPIError), database.autocommit(waits=waits) as connection:
        if seen_at is not None:
            return connection.execute(_RENEW, {"owner": player, "seen_at": now}).rowcount == 1
        add(connection, [player], now)
    return True


def has_rows(database: Database, player: str) -> bool:
    """Whether anything is stored for the player."""
    return bool(database.select_one_row(_HAS_ROWS, {"owner": player})[0])


def add(connection: Connection, players: Sequence[str], now: int) -> None:
    """Notes that they were all seen now."""
    connection.execute(_ADD, [{"player": player, "seen_at": now} for player in players])


def unnoted(connection: Connection) -> list[str]:
    """The players who have rows and no visit, as when a server died between writing the two."""
    everybody = union(*(select(table.c.player) for table in _TABLES)).subquery()
    query = except_(select(everybody.c.player), select(visits.c.player), select(devices.c.merging))
    # The review of a link is nobody's.
    return [player for player in connection.scalars(query) if player]
