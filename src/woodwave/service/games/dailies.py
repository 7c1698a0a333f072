"""Daily deals as they are offered to a player: each with its level and result, by the day or the month."""

import calendar
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from woodwave.play.catalogue import Level, catalogue
from woodwave.play.daily import FIRST_DAY, best_streak, current_streak, daily_deal
from woodwave.rules.game import Game
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import dailies
from woodwave.storage.dailies import DayResult, PlayedDay


@dataclass(frozen=True, slots=True)
class Day:
    """One day's deal of one game."""

    date: date
    level: Level | None
    """None if the day has no deal, or not yet."""
    result: DayResult | None

    @property
    def won(self) -> bool:
        """With help or without."""
        return self.result in ("won", "helped")


@dataclass(frozen=True, slots=True)
class Calendar:
    """A month in weeks from Monday, with None for the days of other months."""

    month: date
    weeks: list[list[Day | None]]
    earlier: date | None
    later: date | None


class Dailies:
    """One game's daily deals, for one player on one day."""

    def __init__(self, game: Game, played: dict[date, PlayedDay], today: date) -> None:
        self._game, self._played, self._today = game, played, today
        won = {day for day, each in played.items() if each.result in ("won", "helped")}
        self.streak, self.best_streak, self.days_won = current_streak(won, today), best_streak(won), len(won)

    def on(self, day: date) -> Day:
        """The level is that of the cards which this player gets."""
        deal, result = self._played.get(day, (None, None))
        if not FIRST_DAY <= day <= self._today:
            return Day(day, None, result)
        return Day(day, catalogue(self._game)[daily_deal(self._game, day, played=deal)], result)

    def calendar(self, month: date) -> Calendar:
        """That month, or the nearest one that has daily deals."""
        month = max(FIRST_DAY, min(month, self._today)).replace(day=1)
        next_month = (month + timedelta(days=31)).replace(day=1)
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        return Calendar(
            month,
            [[self.on(day) if day.month == month.month else None for day in week] for week in weeks],
            earlier=(month - timedelta(days=1)).replace(day=1) if month > FIRST_DAY else None,
            later=next_month if next_month <= self._today else None,
        )


def of_player(site: Site, player: Player | None, games: Iterable[Game], today: date) -> dict[Game, Dailies]:
    """With no player, the database is not asked."""
    played: dict[str, dict[date, PlayedDay]] = {}
    if player:
        with site.database.connect() as connection:
            played = dailies.days_played(connection, player.id)
    return {game: Dailies(game, played.get(game.slug, {}), today) for game in games}
