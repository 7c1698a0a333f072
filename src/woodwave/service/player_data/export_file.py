"""The file that holds all of a player's games and choices. docs/export.md describes the format."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, Field, StrictBool, StrictInt, ValidationError, model_validator

from woodwave.play.daily import FIRST_DAY
from woodwave.play.record import FORMAT_VERSION, MOST_STEPS
from woodwave.play.saved_game import Outcome
from woodwave.rules.automatic import Mode
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.games import GAMES
from woodwave.rules.shuffle import LAST_DEAL
from woodwave.solving.verdicts import Verdict

KIND = "woodwave export"
VERSION = 1
LARGEST_FILE = 64 * 1024 * 1024
_MOST_GAMES = 100_000
_MOST_CHOICES = 200

_Count = Annotated[StrictInt, Field(ge=0, lt=2**30)]
# Up to the year 9000, so that every time can be shown as a date.
_Milliseconds = Annotated[StrictInt, Field(ge=0, le=221_845_392_000_000)]
_Printable = Annotated[str, Field(pattern=r"^[ -~\n]*$")]


class ImportFileError(WoodwaveError):
    """A file cannot be imported."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Nothing was imported.")


class ExportedGame(BaseModel):
    """One game. Its fields are those of the table ``games``."""

    id: UUID
    format: Annotated[StrictInt, Field(ge=1, le=FORMAT_VERSION)]
    game: str
    deal: Annotated[StrictInt, Field(ge=1, le=LAST_DEAL)] | None
    layout: Annotated[_Printable, Field(max_length=1_000)] | None
    daily: Annotated[date, Field(ge=FIRST_DAY, le=date(9000, 1, 1))] | None
    steps: Annotated[_Printable, Field(max_length=200_000)]
    cursor: _Count
    mode: Mode
    moves: _Count
    is_won: StrictBool
    revision: _Count
    created_at: _Milliseconds
    updated_at: _Milliseconds
    clock_ms: _Milliseconds
    help: Annotated[_Printable, Field(max_length=200)]
    is_open: StrictBool
    is_damaged: StrictBool
    outcome: Outcome | None
    result_at: _Milliseconds | None
    result_mode: Mode | None
    result_moves: _Count | None
    result_clock_ms: _Milliseconds | None
    start_verdict: Verdict | None

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        result = (self.outcome, self.result_at, self.result_mode, self.result_moves, self.result_clock_ms)
        if self.steps.count("\n") > MOST_STEPS:
            raise ValueError(f"it has more than {MOST_STEPS:,} moves")
        if self.game not in GAMES:
            raise ValueError(f"there is no game {quoted(self.game)}")
        if (self.deal is None) == (self.layout is None):
            raise ValueError("a game starts from either a deal or a layout")
        if len({part is None for part in result}) > 1:
            raise ValueError("its result is incomplete")
        return self


class Export(BaseModel):
    """The whole file."""

    kind: Literal["woodwave export"]
    version: Literal[1]
    checksum: str
    choices: dict[Annotated[_Printable, Field(max_length=80)], Annotated[_Printable, Field(max_length=400)]]
    games: Annotated[list[ExportedGame], Field(fail_fast=True)]


def write(rows: Sequence[Mapping[str, Any]], choices: Mapping[str, str]) -> bytes:
    """The file. A row too damaged to describe is left out, so that it cannot spoil the others."""
    games = []
    for row in rows:
        try:
            games.append(ExportedGame(**{name: row[name] for name in ExportedGame.model_fields}))
        except ValidationError:
            continue
    content = {"choices": dict(choices), "games": [game.model_dump(mode="json") for game in games]}
    return json.dumps({"kind": KIND, "version": VERSION, "checksum": _checksum(content), **content}).encode()


def read(file: bytes) -> Export:
    """The file's content, or the reason why it cannot be trusted."""
    # A small file of empty brackets would take a hundred times its size in memory.
    if file.count(b"{") + file.count(b"[") > _MOST_GAMES + _MOST_CHOICES:
        raise ImportFileError(f"This file is too large: the most is {_MOST_GAMES:,} games.")
    try:
        document = json.loads(file)
    except (ValueError, RecursionError):
        if KIND.encode() in file[:200]:
            raise ImportFileError("This export is damaged: it has been cut short or changed.") from None
        document = None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise ImportFileError("This is not a file that woodwave exported.")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise ImportFileError("This file comes from a newer release of woodwave than this site runs.")
    if isinstance(choices := document.get("choices"), dict) and len(choices) > _MOST_CHOICES:
        raise ImportFileError("This export is damaged: it holds too many choices.")
    try:
        export = Export.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise ImportFileError(f"This export is damaged at {quoted(place)}: {fault['msg']}.") from None
    if export.checksum != _checksum({"choices": document["choices"], "games": document["games"]}):
        raise ImportFileError("This export is damaged: its content does not match its checksum.")
    if len({game.id for game in export.games}) < len(export.games):
        raise ImportFileError("This export is damaged: it holds a game twice.")
    return export


def _checksum(content: Mapping[str, object]) -> str:
    """Of the values, not of the bytes, so that a file survives being re-indented or re-encoded."""
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
