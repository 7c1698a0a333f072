"""A command is data, and ``apply`` is the one way in which it changes a game."""

from dataclasses import dataclass, replace
from enum import StrEnum

from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.rules.automatic import Mode
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.moves import Move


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


Action = Move | Mode | Rewind | Control


@dataclass(frozen=True, slots=True)
class Command:
    """An action, with the revision on which the player made it and a key that its retries share."""

    action: Action
    revision: int
    key: str
    clock_ms: int = 0

    @property
    def goes_back(self) -> bool:
        """Whether it may have to replay the game from its start."""
        return isinstance(self.action, Rewind) or self.action in (Control.UNDO, Control.RESTART)


class StaleRevisionError(WoodwaveError):
    """A request was made on a position that is no longer the current one."""

    def __init__(self, revision: int, game: SavedGame) -> None:
        super().__init__(f"The game has moved on, perhaps in another tab: revision {revision} is stale.")
        self.game = game


def apply(game: SavedGame, command: Command, now: int) -> SavedGame:
    """The game's next revision; or the very same game, if this command is the one that made it."""
    if (game.last_key, game.revision) == (command.key, command.revision + 1):
        return game
    if game.revision != command.revision:
        raise StaleRevisionError(command.revision, game)
    play = perform(game.play, command.action)
    play.record.check_length()
    advanced = game.clocked(command.clock_ms, now).advanced(play, command.key, now)
    return advanced.closed(now) if command.action is Control.LEAVE else advanced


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
        case Control.RESUME | Control.LEAVE:
            return replace(play, played=())
