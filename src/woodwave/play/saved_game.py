"""A player's game with its history: identity, times, clock and outcome."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from woodwave.play.playthrough import Playthrough
from woodwave.rules.automatic import Mode

# A game is first stored when its first command arrives, which a bad connection can delay.
_CLOCK_ALLOWANCE_MS = 60_000
_SHORTEST_WIN_MS = 1_000


class Outcome(StrEnum):
    """How a game ended."""

    WON = "won"
    GIVEN_UP = "given-up"


@dataclass(frozen=True, slots=True)
class Result:
    """A game's one result. A win stands whatever is undone afterwards."""

    outcome: Outcome
    at: int
    mode: Mode
    """The freest that was used, so that a switch cannot pass an easy win off as a hard one."""
    moves: int
    clock_ms: int


@dataclass(frozen=True, slots=True)
class SavedGame:
    """Times are milliseconds since 1970, UTC."""

    id: str
    play: Playthrough
    created_at: int
    updated_at: int
    revision: int = 0
    last_key: str = ""
    """The key of the command that made this revision, by which its retry is recognised."""
    clock_ms: int = 0
    result: Result | None = None
    help: frozenset[str] = frozenset()
    """The kinds of help that the player has used."""
    daily: date | None = None
    """The date whose daily deal this is."""
    is_open: bool = True
    """Whether it can be resumed. Dealing a new game in its place closes it."""
    is_stored: bool = False
    """Nothing is stored for a visitor who only looks."""

    @property
    def is_won(self) -> bool:
        """Whether it was ever won, wherever the cursor is now."""
        return self.result is not None and self.result.outcome is Outcome.WON

    def helped(self, kind: str) -> "SavedGame":
        """After the player has had help. Help after a win does not count."""
        return self if self.is_won or kind in self.help else replace(self, help=self.help | {kind})

    def clocked(self, clock_ms: int, now: int) -> "SavedGame":
        """With the time that the player's table reports, as far as that is possible."""
        possible = now - self.created_at + _CLOCK_ALLOWANCE_MS
        return replace(self, clock_ms=max(self.clock_ms, min(clock_ms, possible)))

    def advanced(self, play: Playthrough, key: str, now: int) -> "SavedGame":
        """The next revision. Playing on in a game that was given up takes that back."""
        game = replace(
            self, play=play, revision=self.revision + 1, last_key=key, updated_at=now, is_open=True
        )
        if self.is_won:
            return game
        if not play.now.position.won:
            return replace(game, result=None)
        clock_ms = max(self.clock_ms, _SHORTEST_WIN_MS)
        return replace(
            game,
            clock_ms=clock_ms,
            result=Result(Outcome.WON, now, play.record.freest_mode(), play.now.moves, clock_ms),
        )

    def closed(self, now: int) -> "SavedGame":
        """The game after the player has left it for a new one."""
        result = self.result or Result(
            Outcome.GIVEN_UP, now, self.play.record.freest_mode(), self.play.now.moves, self.clock_ms
        )
        return replace(self, result=result, is_open=False, updated_at=now)
