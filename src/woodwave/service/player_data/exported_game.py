"""One game of an export file, and its row in the table ``games``."""

import re
from datetime import date
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

from woodwave.play.daily import FIRST_DAY
from woodwave.play.lines import Lines
from woodwave.play.record import FORMAT_VERSION, MOST_STEPS, DamagedRecordError, count_moves
from woodwave.play.saved_game import Outcome
from woodwave.rules.errors import quoted
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.shuffle import LAST_DEAL
from woodwave.solving.verdicts import Verdict
from woodwave.storage.game_rows import Row

_LARGEST_COUNT = 2**30 - 1
# The year 9000, so that every time can be shown as a date.
_LATEST_TIME = 221_845_392_000_000
# A step averages under 20 characters, since a card is built only once for each time that it is taken down.
_LONGEST_LINE = 30 * MOST_STEPS
_LONGEST_KEPT_LINES = 10 * _LONGEST_LINE
_LONGEST_HELP = 200
_UNPRINTABLE = re.compile(r"[^ -~\n]")
_MODE_STEPS = {f"auto:{mode}": mode for mode in Mode}

Printable = Annotated[str, Field(pattern=r"^[ -~\n]*$")]


def _within_most_steps(steps: str) -> str:
    if steps.count("\n") > MOST_STEPS:
        raise ValueError(f"it has more than {MOST_STEPS:,} moves")
    return steps


def _readable_lines(text: str) -> str:
    if not _can_be_read(text):
        raise ValueError("its kept lines cannot be read")
    return text


_Count = Annotated[StrictInt, Field(ge=0, le=_LARGEST_COUNT)]
_Milliseconds = Annotated[StrictInt, Field(ge=0, le=_LATEST_TIME)]
_Line = Annotated[Printable, Field(max_length=_LONGEST_LINE), AfterValidator(_within_most_steps)]
_KeptLines = Annotated[Printable, Field(max_length=_LONGEST_KEPT_LINES), AfterValidator(_readable_lines)]


class StateAfterWin(BaseModel):
    """Where a won game stands, if not at the end of its winning line."""

    model_config = ConfigDict(extra="forbid")

    steps: _Line | None
    """None if they are the winning line."""
    cursor: _Count
    mode: Mode
    moves: _Count
    is_won: StrictBool


class ExportedGame(BaseModel):
    """The fields with a default came with version 2."""

    model_config = ConfigDict(extra="forbid")

    id: UUID
    format: Annotated[StrictInt, Field(ge=1, le=FORMAT_VERSION)]
    game: str
    deal: Annotated[StrictInt, Field(ge=1, le=LAST_DEAL)] | None
    layout: Annotated[Printable, Field(max_length=1_000)] | None
    daily: Annotated[date, Field(ge=FIRST_DAY, le=date(9000, 1, 1))] | None
    steps: _Line
    cursor: _Count
    mode: Mode
    moves: _Count
    is_won: StrictBool
    revision: _Count
    created_at: _Milliseconds
    updated_at: _Milliseconds
    clock_ms: _Milliseconds
    help: Annotated[Printable, Field(max_length=_LONGEST_HELP)]
    is_open: StrictBool
    is_damaged: StrictBool
    outcome: Outcome | None
    result_at: _Milliseconds | None
    result_mode: Mode | None
    result_moves: _Count | None
    result_clock_ms: _Milliseconds | None
    start_verdict: Verdict | None
    table: StateAfterWin | None = None
    other_lines: _KeptLines = ""

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        result = (self.outcome, self.result_at, self.result_mode, self.result_moves, self.result_clock_ms)
        if self.game not in GAMES:
            raise ValueError(f"there is no game {quoted(self.game)}")
        if (self.deal is None) == (self.layout is None):
            raise ValueError("a game starts from either a deal or a layout")
        if len({part is None for part in result}) > 1:
            raise ValueError("its result is incomplete")
        if self.table and self.outcome is not Outcome.WON:
            raise ValueError("only a won game has a table apart from its steps")
        return self

    @classmethod
    def of(cls, row: Row) -> Self:
        """Raises ``ValueError`` or ``TypeError`` if the row is too damaged to describe."""
        row = {**row, "revision": row["revision"] - row["revision_lead"]}
        row |= _within_bounds(row)
        if row["outcome"] == Outcome.WON:
            row |= _as_won(row)
        return cls.model_validate({name: row.get(name) for name in _FIELDS})

    def to_row(self) -> Row:
        """The columns that a file carries."""
        row: dict[str, Any] = self.model_dump(mode="json") | {"revision_lead": 0}
        table = row.pop("table") or {"steps": None}
        steps = self.steps if table["steps"] is None else table["steps"]
        return {**row, **table, "steps": steps, "winning_steps": None if steps == self.steps else self.steps}


_FIELDS = tuple(ExportedGame.model_fields)
_TABLE_FIELDS = tuple(StateAfterWin.model_fields)
_BOUNDS = {
    **dict.fromkeys(("cursor", "moves", "revision", "result_moves"), _LARGEST_COUNT),
    **dict.fromkeys(("created_at", "updated_at", "clock_ms", "result_at", "result_clock_ms"), _LATEST_TIME),
}


def _within_bounds(row: Row) -> dict[str, Any]:
    """Merging, playing on and damage can each take a value past what a file may hold. The game still goes."""
    numbers = {name: row[name] and max(0, min(row[name], most)) for name, most in _BOUNDS.items()}
    lengths = {"steps": _LONGEST_LINE, "winning_steps": _LONGEST_LINE, "help": _LONGEST_HELP}
    texts = {name: row[name] and _printable(row[name], most) for name, most in lengths.items()}
    lines = _printable(row["other_lines"], _LONGEST_KEPT_LINES)
    return {**numbers, **texts, "other_lines": lines if _can_be_read(lines) else ""}


def _as_won(row: Row) -> dict[str, Any]:
    """The game at the end of its winning line, with what is on its table set apart."""
    line = row["winning_steps"] or row["steps"]
    steps = tuple(line.split("\n"))
    modes = (_MODE_STEPS.get(step.partition(" ")[0]) for step in reversed(steps) if step.startswith("auto:"))
    moves = count_moves(steps)
    won = {
        "steps": line,
        "cursor": len(steps),
        "mode": next(modes, None) or row["mode"],
        "moves": moves,
        # The first release let later play overwrite a winning line.
        "is_won": moves == row["result_moves"],
    }
    table = {name: row[name] for name in _TABLE_FIELDS}
    if table == won:
        return {}
    return {**won, "table": {**table, "steps": None if row["steps"] == line else row["steps"]}}


def _printable(text: str, most: int) -> str:
    return _UNPRINTABLE.sub("?", text[:most])


def _can_be_read(lines: str) -> bool:
    try:
        list(Lines(lines))
    except DamagedRecordError:
        return False
    return True
