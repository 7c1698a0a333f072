"""A game is its record: how it started, its steps, and a cursor. Everything else is derived."""

from dataclasses import dataclass

from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import deal
from woodwave.rules.layout_text import parse
from woodwave.rules.modes import Mode, parse_mode
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.position import Position
from woodwave.rules.sentences import say

FORMAT_VERSION = 1
MOST_STEPS = 10_000

_MODE_PREFIX = "auto:"

Steps = tuple[str, ...]
"""A line of play from the deal, each step as text."""


class DamagedRecordError(WoodwaveError):
    """A record does not replay by the rules."""


class GameTooLongError(WoodwaveError):
    """A game has as many steps as one may."""

    def __init__(self) -> None:
        super().__init__(say("too_long", most=f"{MOST_STEPS:,}"))


@dataclass(frozen=True, slots=True)
class Step:
    """What one Undo takes back: a move or a choice of mode, with the building that followed it."""

    action: Move | Mode
    automatic: tuple[Move, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move of the step, in order."""
        return (self.action, *self.automatic) if isinstance(self.action, Move) else self.automatic

    def __str__(self) -> str:
        action = f"{_MODE_PREFIX}{self.action}" if isinstance(self.action, Mode) else self.action
        return " ".join(map(str, (action, *self.automatic)))


def parse_step(text: str) -> Step:
    """Reads ``w-t3 r1-f2`` or ``auto:safe t1-f1``."""
    first, *rest = text.split(" ")
    is_mode = first.startswith(_MODE_PREFIX)
    action = parse_mode(first.removeprefix(_MODE_PREFIX)) if is_mode else parse_move(first)
    return Step(action, tuple(map(parse_move, rest)))


def has_moves(line: Steps) -> bool:
    """Whether a line does more than choose a mode."""
    return not all(step.startswith(_MODE_PREFIX) for step in line)


def count_moves(line: Steps) -> int:
    """How many moves the player makes in a line."""
    return sum(not step.startswith(_MODE_PREFIX) for step in line)


@dataclass(frozen=True, slots=True)
class Record:
    """The first step chooses the mode and is never undone. Steps from the cursor on are those to redo.

    Steps stay text until they are needed, so that a long game costs no more to load than a short one.
    """

    game: str
    start: int | str
    """A deal number, or layout text."""
    steps: Steps
    cursor: int

    @property
    def deal(self) -> int | None:
        """The deal number, unless the game started from a layout."""
        return self.start if isinstance(self.start, int) else None

    @property
    def played(self) -> Steps:
        """The steps up to the cursor, without those that were undone."""
        return self.steps[: self.cursor]

    def along(self, line: Steps) -> "Record":
        """The record of the same cards, played to the end of that line."""
        return Record(self.game, self.start, line, len(line))

    def check_length(self) -> None:
        """Raises ``GameTooLongError`` if it is. The first step, which chooses the mode, does not count."""
        if len(self.steps) > MOST_STEPS + 1:
            raise GameTooLongError

    def freest_mode(self) -> Mode:
        """Of the modes in which moves were made up to the cursor, the one that leaves most to the player."""
        mode, used = None, set()
        for step in self.played:
            if step.startswith(_MODE_PREFIX):
                mode = parse_step(step).action
            else:
                used.add(mode)
        return next(each for each in (Mode.OFF, Mode.SAFE, Mode.ALWAYS) if each in (used or {mode}))

    def dealt(self) -> Position:
        """The cards before any step."""
        return deal(self.game, self.start) if isinstance(self.start, int) else parse(self.start, self.game)
