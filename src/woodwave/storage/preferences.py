"""Queries on the choices that a player wants remembered."""

from sqlalchemy import Connection, bindparam, select

from woodwave.storage.tables import preferences
from woodwave.storage.upsert import upsert

_LOAD = select(preferences.c.name, preferences.c.value).where(preferences.c.player == bindparam("owner"))


def load(connection: Connection, player: str) -> dict[str, str]:
    """Every choice that the player has made, by name."""
    return {row.name: row.value for row in connection.execute(_LOAD, {"owner": player})}


def save(connection: Connection, player: str, name: str, value: str) -> None:
    """Remembers one choice."""
    upsert(connection, preferences, player=player, name=name, value=value)
