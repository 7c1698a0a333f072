"""Queries on the winning lines that a player's hints follow. Losing them costs only a search."""

from sqlalchemy import Connection, select, text

from woodwave.solving.known_wins import KnownWins
from woodwave.storage.tables import known_wins

_SAVE = text(
    "INSERT INTO known_wins (player, game, moves) "
    "SELECT player, game, :moves FROM games WHERE player = :player AND game = :game LIMIT 1 "
    "ON CONFLICT (player, game) DO UPDATE SET moves = excluded.moves"
)


def load(connection: Connection, player: str, slug: str) -> KnownWins:
    """The lines found for the player in games of one kind."""
    query = select(known_wins.c.moves).where(known_wins.c.player == player, known_wins.c.game == slug)
    return KnownWins.from_text(connection.scalar(query) or "")


def save(connection: Connection, player: str, slug: str, known: KnownWins) -> None:
    """Replaces them, if the player has such a game: they may have deleted everything during the search."""
    connection.execute(_SAVE, {"player": player, "game": slug, "moves": known.to_text()})
