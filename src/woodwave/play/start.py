"""How a game begins."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from woodwave.play.daily import NoDailyDealError, daily_deal
from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode


@dataclass(frozen=True, slots=True)
class Start:
    """A table sends it along until the game is stored."""

    game: Game
    cards: int | str
    """A deal number, or layout text."""
    mode: Mode
    daily: date | None = None

    @classmethod
    def of_the_day(cls, game: Game, day: date, *, played: int | str | None) -> "Start":
        """The daily deal, always in the game's own mode. ``played`` is as in ``daily_deal``."""
        # Time zones run up to 14 hours ahead of UTC.
        if day > (datetime.now(UTC) + timedelta(hours=14)).date():
            raise NoDailyDealError(f"The deal for {day} is not out yet.")
        return cls(game, daily_deal(game, day, played=played), game.default_mode, day)

    def begin(self, game_id: str, now: int) -> SavedGame:
        """The game before its first command."""
        play = Playthrough.begin(self.game, self.cards, self.mode)
        return SavedGame(game_id, play, now, now, daily=self.daily)
