"""A command is data, and ``apply`` is the one way in which it changes a game."""

from dataclasses import dataclass, replace
from enum import StrEnum

from woodwave.play.lines import begins
from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move

LONGEST_CLOCK_MS = 20 * 24 * 60 * 60 * 1000


class Control(StrEnum):
    """The actions that take no argument."""

    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    FINISH = "finish"
    RESUME = "resume"
    """Takes back leaving the game, and moves no card."""
    LEAVE = "leave"
    """Closes the game for a new one, which gives it up unless it has a result."""


@dataclass(frozen=True, slots=True)
class Rewind:
    """Puts the cursor after so many steps."""

    cursor: int


@dataclass(frozen=True, slots=True)
class Help:
    """The player was given that kind of help. It takes the game no further, so the revision stays."""

    kind: str


Action = Move | Mode | Rewind | Control | Help


@dataclass(frozen=True, slots=True)
class Command:
    """An action, with the revision on which the player made it and a key that its retries share."""

    action: Action
    revision: int
    key: str
    clock_ms: int = 0

    @property
    def makes_revision(self) -> bool:
        """Whether the game's revision goes up by it."""
        return not isinstance(self.action, Help)

    def destination(self, play: Playthrough) -> int | None:
        """The cursor that it goes to, if getting there may take a long replay."""
        if isinstance(self.action, Rewind):
            return min(self.action.cursor, len(play.record.steps))
        return play.record.cursor - 1 if self.action is Control.UNDO else None


class StaleRevisionError(WoodwaveError):
    """A request was made on a position that is no longer the current one."""

    def __init__(self, revision: int, game: SavedGame) -> None:
        super().__init__(f"The game has moved on, perhaps in another tab: revision {revision} is stale.")
        self.game = game


def apply(game: SavedGame, command: Command, now: int, *, is_followed: bool = False) -> SavedGame:
    """The game's next revision; or the very same game, if this command is the one that made it.

    With ``is_followed``, it is only fit to be given a further command that makes a revision.
    """
    if (game.last_key, game.revision) == (command.key, command.revision + 1):
        return game
    if game.revision != command.revision:
        raise StaleRevisionError(command.revision, game)
    if isinstance(command.action, Help):
        return clocked(game, command.clock_ms).helped(command.action.kind)
    play = perform(game.play, command.action)
    play.record.check_length()
    game = clocked(game, command.clock_ms)
    if is_followed and not play.now.position.won and begins(play.record.steps, game.play.record.steps):
        # There is no win or line to keep, and the next command decides afresh whether the game is stuck.
        # That search costs three times what the move does.
        return replace(game, play=play, revision=game.revision + 1, last_key=command.key)
    advanced = game.advanced(play, command.key, now)
    return advanced.closed(now) if command.action is Control.LEAVE else advanced


def clocked(game: SavedGame, clock_ms: int) -> SavedGame:
    """With the time that the table reports; or the very same game, if that is no later.

    When a report arrives says nothing of how long was played, and a clock cut short is a false best time.
    """
    clock_ms = min(clock_ms, LONGEST_CLOCK_MS)
    return replace(game, clock_ms=clock_ms) if clock_ms > game.clock_ms else game


def perform(play: Playthrough, action: Action) -> Playthrough:
    """The playthrough after an action. Raises ``IllegalMoveError`` if the rules object."""
    match action:
        case Move():
            return play.move(action)
        case Mode():
            return play.switch(action)
        case Rewind(cursor):
            return play.rewind(cursor)
        case Control.UNDO:
            return play.undo()
        case Control.REDO:
            return play.redo()
        case Control.RESTART:
            return play.restart()
        case Control.FINISH:
            return play.finish()
        case Control.RESUME | Control.LEAVE | Help():
            return replace(play, played=())
