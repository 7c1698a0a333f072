"""The JSON in which the table sends what it has played."""

from datetime import date
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import BaseModel, Field, StrictBool, StrictInt, model_validator

from woodwave.play.record import Record
from woodwave.service.games.batches import Batch, Dated
from woodwave.service.games.claimed_game import ClaimedGame
from woodwave.web.api.bodies import ActionBody, Body, Count, ExerciseBody, Milliseconds, Name

MOST_BATCHES = 20
MOST_COMMANDS = 50
MOST_ANSWERS = 20

# No cookie lasts this long unused, so an older time comes from a clock that was reset.
_OLDEST_MS = 400 * 24 * 60 * 60 * 1000

DeviceTime = Annotated[float, Field(gt=-(2**53), lt=2**53, strict=True)]


def by_server_clock(time: float, sent_at: float, now: int) -> int:
    """A device's time, corrected by when it says that it sent the request."""
    age = int(sent_at - time)
    return now - age if 0 <= age <= _OLDEST_MS else now


class BaseBody(BaseModel):
    """What is read of a game's state. Its other fields are ignored."""

    id: UUID
    game: Name
    deal: StrictInt | None = None
    layout: Annotated[str, Field(max_length=20_000)] | None = None
    daily: date | None = None
    steps: Annotated[list[str], Field(fail_fast=True)]
    cursor: Count
    # Leaves room in its column for every command to come.
    revision: Annotated[StrictInt, Field(ge=0, lt=2**30)]
    revision_lead: Annotated[StrictInt, Field(ge=0, lt=2**30)] = 0
    clock_ms: Milliseconds
    created_at: DeviceTime
    win: dict[str, Any] | None = None
    helped: StrictBool = False

    @model_validator(mode="after")
    def _starts_one_way(self) -> Self:
        if (self.deal is None) == (self.layout is None):
            raise ValueError("give either deal or layout")
        return self

    def to_base(self, created_at: int) -> ClaimedGame:
        """The base, not yet checked by the rules."""
        start = self.deal or 0 if self.layout is None else self.layout
        record = Record(self.game, start, tuple(self.steps), self.cursor)
        has_win = self.win is not None
        return ClaimedGame(
            str(self.id),
            record,
            self.revision,
            int(self.clock_ms),
            created_at,
            self.daily,
            has_win,
            min(self.revision_lead, self.revision),
            self.helped,
        )


class DatedBody(ActionBody):
    """A command, and when it was made."""

    at: DeviceTime


class BatchBody(Body):
    """One game's commands."""

    base: BaseBody
    commands: Annotated[list[DatedBody], Field(max_length=MOST_COMMANDS, fail_fast=True)]

    def to_batch(self, sent_at: float, now: int) -> Batch:
        """The batch, by the server's clock."""
        commands, revision = [], self.base.revision
        for each in self.commands:
            command = each.to_command(revision)
            commands.append(Dated(command, by_server_clock(each.at, sent_at, now)))
            revision += command.makes_revision
        dealt_at = by_server_clock(self.base.created_at, sent_at, now)
        created_at = min([dealt_at, *(each.at for each in commands[:1])])
        return Batch(self.base.to_base(created_at), commands)


class MarkedAnswerBody(ExerciseBody):
    """An answer in Practice, as the browser marked it. One that settled nothing is only help."""

    is_right: StrictBool | None
    at: DeviceTime


class BatchesBody(Body):
    """Its parts are read one by one, so that a bad one cannot stand in the way of the others."""

    sent_at: DeviceTime
    batches: Annotated[list[Any], Field(max_length=MOST_BATCHES)]
    preferences: Any = None
    levels: Any = None
    practice: Annotated[list[Any], Field(max_length=MOST_ANSWERS, default_factory=list)]
