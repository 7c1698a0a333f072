"""Queries on a player's results, for statistics. They read no record."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, select, update

from woodwave.play.saved_game import PLAYED_ON, Outcome
from woodwave.play.statistics import FinishedRow
from woodwave.solving.verdicts import Verdict
from woodwave.storage.tables import games

_WON = Outcome.WON.value
_WITHOUT_START_VERDICT = (
    select(games.c.id, games.c.game, games.c.deal, games.c.result_mode)
    .where(games.c.player == bindparam("owner"), games.c.result_at.is_not(None), games.c.outcome != _WON)
    .where(games.c.start_verdict.is_(None), games.c.deal.is_not(None), games.c.is_damaged.is_(False))
    .order_by(games.c.result_at.desc())
    .limit(bindparam("most"))
)


class LostDeal(NamedTuple):
    """A deal that was lost or given up, and may have been impossible."""

    id: str
    game: str
    deal: int
    mode: str


class Win(NamedTuple):
    """The win of a whole deal."""

    id: str
    deal: int
    moves: int
    clock_ms: int
    mode: str
    helped: bool


def _counted(player: str) -> list[ColumnElement[bool]]:
    """Only whole deals count. A pasted position or a replay could be a move from a win."""
    c = games.c
    return [
        *(c.player == player, c.result_at.is_not(None), c.deal.is_not(None), ~c.help.contains(PLAYED_ON)),
        # SQLite would hand over whatever a damaged row holds in place of a number.
        *(c.result_moves.between(0, 2**31 - 1), c.result_clock_ms.between(0, 2**62)),
    ]


def wins(connection: Connection, player: str) -> list[tuple[str, Win]]:
    """Those that the statistics count, each with its game, oldest first."""
    c = games.c
    query = (
        select(c.game, c.id, c.deal, c.result_moves, c.result_clock_ms, c.result_mode, c.help != "")
        .where(*_counted(player), c.outcome == _WON)
        .order_by(c.result_at)
    )
    return [(row.game, Win._make(row[1:])) for row in connection.execute(query)]


def finished(connection: Connection, player: str) -> Sequence[FinishedRow]:
    """The results of whole deals, oldest first."""
    c = games.c
    kind = (c.outcome == _WON, c.help != "", c.start_verdict.is_not_distinct_from(Verdict.LOST.value))
    query = (
        select(
            c.game, c.result_mode, *kind, c.result_moves, c.result_clock_ms, c.outcome == Outcome.STUCK.value
        )
        .where(*_counted(player))
        .order_by(c.result_at)
    )
    with connection.execute(query) as result:
        # The driver's own tuples: wrapping each in a row would take longer than the query.
        rows: Sequence[FinishedRow] = result.cursor.fetchall()
    return rows


def without_start_verdict(connection: Connection, player: str, count: int) -> list[LostDeal]:
    """The latest lost deals on which the solver has not had its say."""
    return [
        LostDeal(*row) for row in connection.execute(_WITHOUT_START_VERDICT, {"owner": player, "most": count})
    ]


def note_start_verdict(connection: Connection, player: str, game_id: str, verdict: Verdict) -> None:
    """Stores whether a lost deal could have been won."""
    lost = (games.c.player == player) & (games.c.id == game_id) & (games.c.outcome != _WON)
    connection.execute(update(games).where(lost).values(start_verdict=verdict.value))
