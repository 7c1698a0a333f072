"""Playing a game: moves, mode switches, undo and redo."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.play.record import DamagedRecordError, Record, parse_step
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.sentences import SENTENCES, say

# The checkpoint trails the cursor by up to two of these, so neither a move nor an undo replays more.
_CHECKPOINT_INTERVAL = 8


@dataclass(frozen=True, slots=True)
class Playthrough:
    """A record and the moment at its cursor. Every change returns a new one."""

    record: Record
    now: Moment
    checkpoint: Moment = field(compare=False)
    """A moment not long before ``now``, from which to resume or undo without replaying the whole game."""
    played: tuple[Move, ...] = field(default=(), compare=False)
    """The moves that the last change made."""
    next_checkpoint: Moment | None = field(default=None, compare=False)
    """A later moment that play has passed through. Keeping it saves replaying every move a second time."""

    @classmethod
    def begin(cls, game: Game, start: int | str, mode: Mode) -> "Playthrough":
        """A new game, with its opening automatic moves made."""
        record = Record(game.slug, start, steps=(), cursor=0)
        dealt = Moment.as_dealt(record)
        return cls(record, dealt, dealt)._extended(mode)

    @classmethod
    def resume(cls, record: Record, checkpoint: Moment | None = None) -> "Playthrough":
        """A recorded game. Without a checkpoint, every step is checked, those to redo as well."""
        try:
            if not 1 <= record.cursor <= len(record.steps):
                raise DamagedRecordError(SENTENCES["cursor_outside"])
            if not isinstance(parse_step(record.steps[0]).action, Mode):
                raise DamagedRecordError(SENTENCES["no_first_mode"])
            resumed = cls._at_cursor(record, checkpoint)
            if checkpoint is None:
                resumed.now.replayed(record, len(record.steps))
        except WoodwaveError as error:
            raise DamagedRecordError(str(error)) from error
        return resumed

    @classmethod
    def _at_cursor(cls, record: Record, checkpoint: Moment | None) -> "Playthrough":
        if checkpoint is None or checkpoint.cursor > record.cursor:
            checkpoint = Moment.as_dealt(record)
        checkpoint = _caught_up(checkpoint, record)
        return cls(record, checkpoint.replayed(record, record.cursor), checkpoint)

    def continued_as(self, record: Record) -> "Playthrough | None":
        """The game in that record, if it is this one or a few steps further on. Only those are replayed."""
        own, made = self.record, self.record.cursor
        is_near = made <= record.cursor <= min(made + 2 * _CHECKPOINT_INTERVAL, len(record.steps))
        same_start = (record.game, record.start) == (own.game, own.start)
        if is_near and same_start and record.steps[:made] == own.steps[:made]:
            now = self.now.replayed(record, record.cursor)
            return Playthrough(record, now, _caught_up(self.checkpoint, record))
        return None

    @property
    def game(self) -> Game:
        """The rules being played."""
        return self.now.position.game

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to take back."""
        return self.record.cursor > 1

    @property
    def can_redo(self) -> bool:
        """Whether there is a step to make again."""
        return self.record.cursor < len(self.record.steps)

    def move(self, move: Move) -> "Playthrough":
        """Makes a move and the building that follows it."""
        return self._extended(move)

    def switch(self, mode: Mode) -> "Playthrough":
        """Changes the building mode, as a step that can be undone."""
        if not self.game.has_modes:
            raise IllegalMoveError(say("no_building", game=self.game.title))
        if mode is self.now.mode:
            return replace(self, played=())
        return self._extended(mode)

    def undo(self) -> "Playthrough":
        """Takes back one step, its automatic moves included."""
        if not self.can_undo:
            raise IllegalMoveError(SENTENCES["nothing_to_undo"])
        return self.rewind(self.record.cursor - 1)

    def redo(self) -> "Playthrough":
        """Makes the next step again."""
        if not self.can_redo:
            raise IllegalMoveError(SENTENCES["nothing_to_redo"])
        step = parse_step(self.record.steps[self.record.cursor])
        return replace(self.rewind(self.record.cursor + 1), played=step.moves)

    def restart(self) -> "Playthrough":
        """Goes back to just before the first move, in the mode chosen for it. Redo still walks forward."""
        made = map(parse_step, self.record.played)
        return self.rewind(len(list(takewhile(lambda step: isinstance(step.action, Mode), made))))

    def rewind(self, cursor: int) -> "Playthrough":
        """Moves the cursor and keeps every step."""
        if not 1 <= cursor <= len(self.record.steps):
            raise IllegalMoveError(say("no_such_step", cursor=cursor, last=len(self.record.steps)))
        return self._at_cursor(replace(self.record, cursor=cursor), self.checkpoint)

    def finish(self) -> "Playthrough":
        """Makes the obvious moves that win, each as a step of its own."""
        moves = finishing_moves(self.now)
        if not moves:
            raise IllegalMoveError(SENTENCES["cannot_finish"])
        play = self
        played: list[Move] = []
        for move in moves:
            play = play.move(move)
            played += play.played
        return replace(play, played=tuple(played))

    def moments(self) -> list[Moment]:
        """The moment after each step, those to redo included."""
        moments = [Moment.as_dealt(self.record)]
        for cursor in range(1, len(self.record.steps) + 1):
            moments.append(moments[-1].replayed(self.record, cursor))
        return moments[1:]

    def _extended(self, action: Move | Mode) -> "Playthrough":
        record = self.record
        now, step = self.now.then(action, record)
        record = replace(record, steps=(*record.played, str(step)), cursor=now.cursor)
        checkpoint, following = self.checkpoint, self.next_checkpoint
        if now.cursor - (following or checkpoint).cursor >= _CHECKPOINT_INTERVAL:
            checkpoint, following = following or checkpoint, now
        if following and record.cursor - checkpoint.cursor > 2 * _CHECKPOINT_INTERVAL:
            checkpoint, following = following, None
        return Playthrough(record, now, _caught_up(checkpoint, record), step.moves, following)


def _caught_up(checkpoint: Moment, record: Record) -> Moment:
    if record.cursor - checkpoint.cursor > 2 * _CHECKPOINT_INTERVAL:
        return checkpoint.replayed(record, record.cursor - _CHECKPOINT_INTERVAL)
    return checkpoint
