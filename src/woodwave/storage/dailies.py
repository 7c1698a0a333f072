"""Queries on a player's tries at daily deals. They read no record."""

from collections import defaultdict
from datetime import date
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from woodwave.play.saved_game import Outcome
from woodwave.storage.tables import games

_WON = Outcome.WON.value

DayResult = Literal["won", "helped", "lost", "unfinished"]
_BEST_FIRST: tuple[DayResult, ...] = ("won", "helped", "lost", "unfinished")


class PlayedDay(NamedTuple):
    """What became of all the tries at one day's deal."""

    deal: int | None
    """That of the try which the day's address opens, or else of the latest."""
    result: DayResult


def days_played(connection: Connection, player: str) -> defaultdict[str, dict[date, PlayedDay]]:
    """For each game, the dates whose daily deal the player has begun."""
    c = games.c
    query = select(c.game, c.daily, c.deal, c.outcome, c.help).where(c.player == player, c.daily.is_not(None))
    days: defaultdict[str, dict[date, PlayedDay]] = defaultdict(dict)
    for slug, daily, deal, outcome, help_used in connection.execute(query.order_by(c.is_open, c.updated_at)):
        day, tried = date.fromisoformat(daily), PlayedDay(deal, _result(outcome, help_used))
        earlier = days[slug].get(day, tried)
        best = min(earlier, tried, key=lambda each: _BEST_FIRST.index(each.result))
        days[slug][day] = best if best.result in ("won", "helped") else PlayedDay(deal, best.result)
    return days


def _result(outcome: str | None, help_used: str) -> DayResult:
    if outcome == _WON:
        return "helped" if help_used else "won"
    return "lost" if outcome else "unfinished"


def wins(connection: Connection, player: str, slug: str, day: date) -> list[str]:
    """The games in which the player won that daily deal, an unaided one first."""
    c = games.c
    query = select(c.id).where(_tries(player, slug, day), c.outcome == _WON, ~c.is_damaged)
    return list(connection.scalars(query.order_by(c.help != "", c.result_at)))


def latest_deal(connection: Connection, player: str, slug: str, day: date) -> int | None:
    """The cards of the player's latest try at that day, if there was one."""
    query = select(games.c.deal).where(_tries(player, slug, day)).order_by(games.c.updated_at.desc())
    return connection.scalars(query.limit(1)).first()


def help_had(connection: Connection, player: str, slug: str, day: date, deal: int | None) -> set[str]:
    """The kinds of help that the player has had in any try at that day with those cards."""
    query = select(games.c.help).where(_tries(player, slug, day), games.c.deal == deal)
    return {kind for kinds in connection.scalars(query) for kind in kinds.split()}


def _tries(player: str, slug: str, day: date) -> ColumnElement[bool]:
    return (games.c.player == player) & (games.c.game == slug) & (games.c.daily == day.isoformat())
