"""Queries on everything that is stored for one player."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Table, bindparam, delete, exists, select, update

from woodwave.storage.coaching import practice as practised
from woodwave.storage.connections.sqlite import note_deletion
from woodwave.storage.game_rows import Row
from woodwave.storage.tables import game_summaries, games, known_wins, practice, preferences, reviews, visits

# Each table, with the column that tells a player's rows apart.
_KEYS: dict[Table, str] = {
    games: "id",
    known_wins: "game",
    practice: "id",
    preferences: "name",
    reviews: "id",
    game_summaries: "game_id",
}
TABLES = tuple(_KEYS)
# Every write to a game changes one of these.
_VERSION = ("player", "id", "revision", "last_key", "updated_at", "clock_ms", "help", "is_open")
_REMOVE = delete(games).where(*(games.c[name] == bindparam(name) for name in _VERSION))


def forget(connection: Connection, players: Collection[str]) -> int:
    """Deletes all of it, and returns how many rows that was. ``Database.erase_deleted`` should follow."""
    removed = sum(
        connection.execute(delete(table).where(table.c.player.in_(players))).rowcount
        for table in (visits, *TABLES)
    )
    note_deletion(connection)
    return removed


def hand_over(connection: Connection, source: str, target: str) -> None:
    """Moves what the target lacks. Where both have a choice the target's stays; games are left to merge."""
    connection.execute(delete(visits).where(visits.c.player == source))
    for table, key in _KEYS.items():
        if table is practice:
            practised.merge(connection, target, practised.load(connection, source).values())
        else:
            theirs = table.alias()
            is_taken = exists().where(theirs.c.player == target, theirs.c[key] == table.c[key])
            connection.execute(update(table).where(table.c.player == source, ~is_taken).values(player=target))
        if table is not games:
            connection.execute(delete(table).where(table.c.player == source))


def some_games(connection: Connection, player: str, most: int) -> list[Row]:
    """Any of the player's games, whole."""
    query = select(games).where(games.c.player == player).limit(most)
    return [row._asdict() for row in connection.execute(query)]


def remove_unchanged(connection: Connection, rows: Sequence[Row]) -> None:
    """Deletes those of the games that are still as they were read."""
    connection.execute(_REMOVE, [{name: row[name] for name in _VERSION} for row in rows])
