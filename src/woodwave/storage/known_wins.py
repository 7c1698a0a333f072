"""Queries on the winning lines that a player's hints follow. Losing them costs only a search."""

import json

from sqlalchemy import Connection, select

from woodwave.solving.known_wins import KnownWins
from woodwave.storage.tables import known_wins
from woodwave.storage.upsert import upsert


def load(connection: Connection, player: str, slug: str) -> KnownWins:
    """The lines found for the player in games of one kind."""
    query = select(known_wins.c.moves).where(known_wins.c.player == player, known_wins.c.game == slug)
    try:
        return KnownWins(dict(json.loads(connection.scalar(query) or "{}")))
    except (TypeError, ValueError):
        return KnownWins()


def save(connection: Connection, player: str, slug: str, known: KnownWins) -> None:
    """Replaces them."""
    upsert(
        connection, known_wins, player=player, game=slug, moves=json.dumps(known.moves, separators=(",", ":"))
    )
