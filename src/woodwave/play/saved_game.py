"""A player's game with its history: identity, times, clock, result, and every line that was played."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from woodwave.play.lines import Lines, begins, shared_steps
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import Steps, count_moves, has_moves
from woodwave.play.stuck import is_stuck
from woodwave.rules.modes import Mode

PLAYED_ON = "played-on"
"""The kind of help that a game has when it starts from a replay. It counts in no statistic."""

_SHORTEST_WIN_MS = 1_000


class Outcome(StrEnum):
    """How a game ended."""

    WON = "won"
    STUCK = "stuck"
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
    winning_line: Steps = ()

    @property
    def lacks_its_line(self) -> bool:
        """Whether a win's line is not the one that won."""
        return count_moves(self.winning_line) != self.moves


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
    other_lines: Lines = field(default_factory=Lines)
    revision_lead: int = 0
    """How far merges have put the revision ahead of the number of commands."""

    @property
    def commands_made(self) -> int:
        """How many led to this history, on whatever devices."""
        return self.revision - self.revision_lead

    @property
    def is_won(self) -> bool:
        """Whether it was ever won, wherever the cursor is now."""
        return self.result is not None and self.result.outcome is Outcome.WON

    @property
    def was_played(self) -> bool:
        """Whether the player has ever made a move in it."""
        return has_moves(self.play.record.steps) or bool(self.other_lines) or self.is_won

    @property
    def main_line(self) -> Steps:
        """What its replay shows: the win, or else what was played up to the cursor."""
        return (self.result and self.result.winning_line) or self.play.record.played

    def all_lines(self) -> list[Steps]:
        """Every line, in no order. Some may be the beginnings of others."""
        return [self.main_line, self.play.record.steps, *self.other_lines]

    def side_lines(self) -> list[Steps]:
        """What else was played besides the main line, the longest departure from it first."""
        main = self.main_line
        return sorted(
            Lines.of(self.all_lines(), besides=[main]), key=lambda line: shared_steps(line, main) - len(line)
        )

    def helped(self, kind: str) -> "SavedGame":
        """After the player has had help. Help after a win does not count."""
        return self if self.is_won or kind in self.help else replace(self, help=self.help | {kind})

    def advanced(self, play: Playthrough, key: str, now: int) -> "SavedGame":
        """The next revision. Playing on in a game that was lost or given up takes that back."""
        lines, before, after = self.other_lines, self.play.record.steps, play.record.steps
        if not begins(after, before):
            lines = Lines.of(
                [*lines, before], besides=[after, self.result.winning_line if self.result else ()]
            )
        game = replace(
            self,
            play=play,
            other_lines=lines,
            revision=self.revision + 1,
            last_key=key,
            updated_at=now,
            is_open=True,
        )
        if self.result and self.is_won:
            # The first release let later play overwrite a winning line. A second win takes its place.
            if play.now.position.won and self.result.lacks_its_line:
                win = replace(self.result, moves=play.now.moves, winning_line=play.record.played)
                return replace(game, result=win, other_lines=Lines.of(self.all_lines(), besides=[after]))
            return game
        if play.now.position.won:
            return replace(game, clock_ms=max(self.clock_ms, _SHORTEST_WIN_MS))._ended(Outcome.WON, now)
        if play.now.moves and is_stuck(play.now):
            return game._ended(Outcome.STUCK, now)
        return replace(game, result=None) if game.result else game

    def closed(self, now: int) -> "SavedGame":
        """The game after the player has left it for a new one."""
        return replace(
            self if self.result else self._ended(Outcome.GIVEN_UP, now), is_open=False, updated_at=now
        )

    def _ended(self, outcome: Outcome, now: int) -> "SavedGame":
        record = self.play.record
        line = record.played if outcome is Outcome.WON else ()
        result = Result(outcome, now, record.freest_mode(), self.play.now.moves, self.clock_ms, line)
        return replace(self, result=result)
