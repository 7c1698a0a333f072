"""Where a game stands after some of its steps."""

import json
from dataclasses import dataclass
from functools import lru_cache

from woodwave.play.progress import progress
from woodwave.play.record import DamagedRecordError, Record, Step, parse_step
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.layout_text import parse
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.rules.sentences import say


@dataclass(frozen=True, slots=True)
class Moment:
    """The position after ``cursor`` steps, with what the position alone does not tell."""

    cursor: int
    position: Position
    mode: Mode
    moves: int
    """How many moves the player made to get here."""
    best: tuple[int, ...]
    """The highest that each of the game's measures of progress has been."""

    @classmethod
    def as_dealt(cls, record: Record) -> "Moment":
        """Before the record's first step."""
        position = record.dealt()
        return cls(0, position, position.game.default_mode, 0, progress(position))

    def then(self, action: Move | Mode, record: Record) -> tuple["Moment", Step]:
        """The moment after one more action, and the step that records it."""
        if isinstance(action, Move):
            origin, mode, moves = self, self.mode, self.moves + 1
            position, automatic = play_turn(self.position, action, mode)
        else:
            # A switch before the first move starts again from the cards as dealt.
            origin = Moment.as_dealt(record) if self.cursor and not self.moves else self
            mode, moves = action, self.moves
            position, automatic = build(origin.position, mode)
        best = tuple(map(max, origin.best, progress(position)))
        return Moment(self.cursor + 1, position, mode, moves, best), Step(action, tuple(automatic))

    def replayed(self, record: Record, cursor: int) -> "Moment":
        """A later moment of the record, each step on the way checked against the rules."""
        moment = self
        for text in record.steps[self.cursor : cursor]:
            try:
                recorded = parse_step(text)
                moment, step = moment.then(recorded.action, record)
            except WoodwaveError as error:
                raise DamagedRecordError(
                    say("step_refused", step=moment.cursor + 1, reason=str(error))
                ) from error
            if step != recorded:
                raise DamagedRecordError(say("wrong_automatic_moves", step=moment.cursor))
        return moment

    def to_text(self) -> str:
        """A snapshot. It is only a short cut: the record can always rebuild it."""
        return json.dumps([self.cursor, _layout(self.position), self.mode, self.moves, self.best])

    @classmethod
    def from_text(cls, text: str) -> "Moment | None":
        """The moment that a snapshot holds, or None if it cannot be read."""
        try:
            cursor, layout, mode, moves, best = json.loads(text)
            return cls(int(cursor), parse(layout), Mode(mode), int(moves), tuple(map(int, best)))
        except (ValueError, TypeError):
            return None


# A checkpoint is written with every move, and changes only now and then.
_layout = lru_cache(maxsize=1024)(str)
