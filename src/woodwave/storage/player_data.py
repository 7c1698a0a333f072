"""Queries on everything that is stored for one player."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import Connection, bindparam, delete, insert, select

from woodwave.storage.game_rows import Row
from woodwave.storage.tables import games, known_wins, preferences


def game_rows(connection: Connection, player: str) -> Sequence[Row]:
    """The player's games as they are stored, oldest first, damaged ones too."""
    query = select(games).where(games.c.player == player).order_by(games.c.created_at, games.c.id)
    return [dict(row) for row in connection.execute(query).mappings()]


def merge_games(connection: Connection, player: str, rows: Sequence[Row]) -> int:
    """Adds the games that the player lacks or has in an earlier state. Returns how many that was."""
    query = select(games.c.id, games.c.updated_at, games.c.revision).where(games.c.player == player)
    stored = {row.id: (row.updated_at, row.revision) for row in connection.execute(query)}
    newer = [row for row in rows if (row["updated_at"], row["revision"]) > stored.get(row["id"], (-1, -1))]
    if replaced := [{"game_id": row["id"]} for row in newer if row["id"] in stored]:
        connection.execute(
            delete(games).where(games.c.player == player, games.c.id == bindparam("game_id")), replaced
        )
    if newer:
        # A key that no command has had, so that no server takes the row for one that it remembers.
        afresh = {"player": player, "checkpoint": "", "last_key": f"import {uuid4()}"}
        connection.execute(insert(games), [{**row, **afresh} for row in newer])
    return len(newer)


def forget(connection: Connection, player: str) -> None:
    """Deletes all of it."""
    for table in (games, known_wins, preferences):
        connection.execute(delete(table).where(table.c.player == player))
