"""Queries on what is kept of each finished game's review. They read no record."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, select

from woodwave.storage.tables import game_summaries, games

_ABOUT_ITS_RESULT = (
    (game_summaries.c.player == games.c.player)
    & (game_summaries.c.game_id == games.c.id)
    & (game_summaries.c.result_at == games.c.result_at)
    & (game_summaries.c.result_moves == games.c.result_moves)
)


class ReviewedMistake(NamedTuple):
    """A move that a review did not find fine, in the main line of a finished game."""

    game_id: str
    game: str
    line: str
    """The line's name, as in a replay's address."""
    cursor: int
    """The one that the move was made from."""
    cost: float


def mistakes(connection: Connection, player: str, most_games: int) -> list[ReviewedMistake]:
    """Those of the latest games that have any: the newest game first, and in it the costliest."""
    query = (
        select(games.c.id, games.c.game, game_summaries.c.line, game_summaries.c.mistakes)
        .join_from(games, game_summaries, _ABOUT_ITS_RESULT)
        .where(games.c.player == player, games.c.is_damaged.is_(False), game_summaries.c.mistakes != "[]")
        .order_by(games.c.result_at.desc())
        .limit(most_games)
    )
    return [
        ReviewedMistake(game_id, slug, line, cursor, cost)
        for game_id, slug, line, listed in connection.execute(query)
        for cursor, cost in json.loads(listed)
    ]
