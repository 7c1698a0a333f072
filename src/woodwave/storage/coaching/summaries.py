"""Queries on what is kept of each finished game's review. They read no record."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, cast, delete, insert, select

from woodwave.play.record import MOST_STEPS
from woodwave.play.saved_game import PLAYED_ON, Outcome
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.storage.tables import game_summaries, games

LATEST_RESULTS = 1_000
"""Older games are neither reviewed in the background nor shown in Progress."""

_ABOUT_ITS_RESULT = (
    (game_summaries.c.player == games.c.player)
    & (game_summaries.c.game_id == games.c.id)
    & (game_summaries.c.result_at == games.c.result_at)
    & (game_summaries.c.result_moves == games.c.result_moves)
)


class FinishedGame(NamedTuple):
    """One of the results that statistics count."""

    id: str
    game: str
    deal: int
    mode: str
    won: bool
    start_verdict: str | None
    result_at: int
    moves: int


class Summary(NamedTuple):
    """What is kept of a finished game's review."""

    version: str
    cost: float | None = None
    coach_won: bool | None = None
    line: str = ""
    mistakes: Sequence[tuple[int, float, str | None]] = ()
    """The cursor, the cost and the theme of each."""
    habits: Mapping[str, float] = {}
    """What the errors of each theme cost."""
    chance_left: float = 0.0
    """The part of the cost that came from stopping."""


class Standing(NamedTuple):
    """A result, and what its review found, if it has had one."""

    game: str
    mode: str
    won: bool
    helped: bool
    is_reviewed: bool
    cost: float | None
    coach_won: bool | None
    habits: Mapping[str, float]
    chance_left: float = 0.0


class ReviewedMistake(NamedTuple):
    """A marked move or one of the costliest decisions, in the main line of a finished game."""

    game_id: str
    game: str
    line: str
    """The line's name, as in a replay's address."""
    cursor: int
    """The one that the move was made from."""
    cost: float
    theme: str | None = None


def standings(connection: Connection, player: str) -> list[Standing]:
    """Of the latest results, the oldest first."""
    c, summary = games.c, game_summaries.c
    result = (c.game, c.result_mode, c.outcome == Outcome.WON.value, c.help != "")
    query = _latest(player, *result, summary.cost, summary.coach_won, summary.habits, summary.chance_left)
    rows: Sequence[Any] = connection.execute(query).all()
    # A cost that came with no habits left out the small errors, so it waits for the game's next review.
    return [
        Standing(game, mode, won, helped, True, cost, coach_won, json.loads(habits), left)
        if habits
        else Standing(game, mode, won, helped, False, None, coach_won, {})
        for game, mode, won, helped, cost, coach_won, habits, left in reversed(rows)
    ]


def to_review(connection: Connection, player: str, version: str, most: int) -> list[FinishedGame]:
    """The newest games that have had no review, and then those that had an earlier coach's."""
    c = games.c
    columns = (c.id, c.game, c.deal, c.result_mode, c.outcome == Outcome.WON.value, c.start_verdict)
    query = _latest(player, game_summaries.c.version, *columns, c.result_at, c.result_moves)
    due = [row for row in connection.execute(query) if row.version != version]
    due.sort(key=lambda row: row.version is not None)
    return [FinishedGame._make(row[1:]) for row in due[:most]]


def save(connection: Connection, player: str, game: FinishedGame, summary: Summary) -> None:
    """Only if the game is still there, with that result: the player may have deleted everything meanwhile."""
    c, kept = games.c, game_summaries.c
    values = summary._asdict() | {name: json.dumps(getattr(summary, name)) for name in ("mistakes", "habits")}
    known = {"player": c.player, "game_id": c.id, "result_at": c.result_at, "result_moves": c.result_moves}
    row = select(*known.values(), *(cast(value, kept[name].type) for name, value in values.items())).where(
        c.player == player, c.id == game.id, c.result_at == game.result_at, c.result_moves == game.moves
    )
    connection.execute(delete(game_summaries).where(kept.player == player, kept.game_id == game.id))
    connection.execute(insert(game_summaries).from_select([*known, *values], row))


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
        ReviewedMistake(game_id, slug, line, *mistake)
        for game_id, slug, line, listed in connection.execute(query)
        for mistake in json.loads(listed)
    ]


def _latest(player: str, *columns: Any) -> Select[Any]:
    """Whole deals with a move to review, the newest first. Of ``games`` it reads only an index."""
    c = games.c
    return (
        select(*columns)
        .select_from(games.outerjoin(game_summaries, _ABOUT_ITS_RESULT))
        .where(c.player == player, c.result_at.is_not(None), c.deal.is_not(None), c.is_damaged.is_(False))
        .where(~c.help.contains(PLAYED_ON), c.result_moves.between(1, MOST_STEPS))
        .where(c.game.in_(GAMES), c.result_mode.in_([mode.value for mode in Mode]))
        .order_by(c.result_at.desc())
        .limit(LATEST_RESULTS)
    )
