"""Queries on everything that is stored for one player."""

from sqlalchemy import Connection, delete

from woodwave.storage.tables import games, known_wins, preferences


def forget(connection: Connection, player: str) -> None:
    """Deletes all of it."""
    for table in (games, known_wins, preferences):
        connection.execute(delete(table).where(table.c.player == player))
