"""Queries on everything that is stored for one player."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select

from woodwave.storage.game_rows import Row
from woodwave.storage.tables import games, known_wins, preferences


def game_rows(connection: Connection, player: str) -> Sequence[Row]:
    """The player's games as they are stored, oldest first, damaged ones too."""
    query = select(games).where(games.c.player == player).order_by(games.c.created_at, games.c.id)
    return [dict(row) for row in connection.execute(query).mappings()]


def forget(connection: Connection, player: str) -> None:
    """Deletes all of it."""
    for table in (games, known_wins, preferences):
        connection.execute(delete(table).where(table.c.player == player))
