"""A player's statistics, history and calendar of daily deals."""

import calendar
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from woodwave.play.daily import FIRST_DAY, best_streak, current_streak
from woodwave.play.statistics import FinishedRow, Tally
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists, results
from woodwave.storage.game_lists import Entry

HISTORY_PAGE = 50


@dataclass(frozen=True, slots=True)
class Day:
    """One square of a calendar."""

    date: date
    won: bool
    unaided: bool
    playable: bool


@dataclass(frozen=True, slots=True)
class Calendar:
    """A month of one game's daily deals, in weeks from Monday, with None for the days of other months."""

    month: date
    weeks: list[list[Day | None]]
    earlier: date | None
    later: date | None
    streak: int
    best_streak: int
    days_won: int


def statistics(site: Site, player: Player) -> dict[Game, dict[Mode | None, Tally]]:
    """For each game, its one tally under None; or, if it is counted by mode, a tally for each mode."""
    by_mode = {slug for slug, game in GAMES.items() if game.counted_by_mode}
    grouped: defaultdict[tuple[str, str | None], list[FinishedRow]] = defaultdict(list)
    with site.database.connect() as connection:
        for result in results.finished(connection, player.id):
            grouped[result[0], result[1] if result[0] in by_mode else None].append(result)
    return {
        game: {mode: Tally.of(grouped[slug, mode]) for mode in (Mode if slug in by_mode else [None])}
        for slug, game in GAMES.items()
    }


def history(site: Site, player: Player, game: Game | None, page: int) -> tuple[list[Entry], bool]:
    """One page of games, counted from 1, and whether there are older ones."""
    with site.database.connect() as connection:
        slug, skip = game.slug if game else None, (page - 1) * HISTORY_PAGE
        entries = game_lists.history(connection, player.id, slug, skip=skip, count=HISTORY_PAGE + 1)
    return [entry for entry in entries[:HISTORY_PAGE] if entry.game in GAMES], len(entries) > HISTORY_PAGE


def daily_calendars(
    site: Site, player: Player, games: Iterable[Game], month: date, today: date
) -> dict[Game, Calendar]:
    """For each game the month, or the nearest one that has daily deals."""
    with site.database.connect() as connection:
        won = results.days_won(connection, player.id)
    return {game: _calendar(won[game.slug], month, today) for game in games}


def _calendar(won: dict[date, bool], month: date, today: date) -> Calendar:
    month = max(FIRST_DAY, min(month, today)).replace(day=1)
    next_month = (month + timedelta(days=31)).replace(day=1)
    weeks = [
        [
            Day(day, day in won, won.get(day, False), day <= today) if day.month == month.month else None
            for day in week
        ]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
    ]
    return Calendar(
        month,
        weeks,
        earlier=(month - timedelta(days=1)).replace(day=1) if month > FIRST_DAY else None,
        later=next_month if next_month <= today else None,
        streak=current_streak(won, today),
        best_streak=best_streak(won),
        days_won=len(won),
    )
