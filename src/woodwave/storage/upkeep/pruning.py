"""Removes the players who have not been seen for a long time, a few at a time, while the site is up."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select

from woodwave.storage import player_data
from woodwave.storage.database import Database
from woodwave.storage.tables import devices, games, visits
from woodwave.storage.upkeep import visits as visited

PLAYERS_AT_A_TIME = 200
# A player goes whole or not at all, so one who has more than this is a batch alone.
GAMES_AT_A_TIME = 1_000
# A move that waits for SQLite's lock tries again this often.
_SECONDS_BETWEEN_BATCHES = 0.1


class Tally(NamedTuple):
    """So many players, who have so many games."""

    players: int = 0
    games: int = 0


def count_players(database: Database) -> int:
    """How many have been seen at all."""
    with database.connect() as connection:
        return connection.execute(select(func.count()).select_from(visits)).scalar_one()


def count_unseen(database: Database, since: int) -> Tally:
    """What ``remove_unseen`` would remove. It changes nothing."""
    counts = [count for batch in _batches(database, since) for count in batch.values()]
    return Tally(len(counts), sum(counts))


def remove_unseen(database: Database, since: int, now: int) -> Iterator[Tally]:
    """Removes them, and yields the total after each batch."""
    with database.connect() as connection:
        unnoted = visited.unnoted(connection)
    for start in range(0, len(unnoted), PLAYERS_AT_A_TIME):
        with database.begin() as connection:
            visited.add(connection, unnoted[start : start + PLAYERS_AT_A_TIME], now)
    total = Tally()
    for batch in _batches(database, since):
        with database.begin() as connection:
            gone = _remove(connection, list(batch), since)
        total = Tally(total.players + len(gone), total.games + sum(batch[player] for player in gone))
        yield total
        time.sleep(_SECONDS_BETWEEN_BATCHES)
    if total.players:
        database.erase_deleted()


def _is_unseen(since: int) -> ColumnElement[bool]:
    return visits.c.seen_at < since - visited.PRECISION_MS


def _batches(database: Database, since: int) -> Iterator[Counter[str]]:
    """Players, each with their number of games."""
    number = select(func.count()).where(games.c.player == visits.c.player).scalar_subquery()
    query = select(visits.c.player, number).where(_is_unseen(since)).order_by(visits.c.player)
    last = ""
    while True:
        with database.connect() as connection:
            found = connection.execute(query.where(visits.c.player > last).limit(PLAYERS_AT_A_TIME)).all()
        if not found:
            return
        batch: Counter[str] = Counter()
        for player, count in found:
            if batch and batch.total() + count > GAMES_AT_A_TIME:
                yield batch
                batch = Counter()
            batch[player], last = count, player
        yield batch


def _remove(connection: Connection, players: list[str], since: int) -> list[str]:
    # A visit is a write to the same row. So either it came first and they stay, or it waits for all of this.
    statement = delete(visits).where(visits.c.player.in_(players), _is_unseen(since))
    gone = list(connection.scalars(statement.returning(visits.c.player)))
    # The devices are not retired: they may have played on with no connection, and come back with those games.
    group = connection.execute(delete(devices).where(devices.c.player.in_(gone)).returning(*devices.c)).all()
    # A join that was cut short leaves rows under earlier ids.
    earlier = {each for device in group for each in (device.digest, device.merging) if each}
    player_data.forget(connection, {*gone, *earlier})
    return gone
