"""The file that holds a player's games, choices and practice. See docs/library/export-file.md."""

import hashlib
import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from woodwave.coaching.practice.schedule import Standing
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.service.player_data import exported_practice, json_stream
from woodwave.service.player_data.exported_game import ExportedGame, Printable
from woodwave.storage.game_rows import Row

KIND = "woodwave export"
VERSION = 3
LARGEST_FILE = 512 * 1024 * 1024

_MOST_FIELDS = 50
_NOT_AN_EXPORT = "This is not a file that woodwave exported."
_Choices = dict[Annotated[Printable, Field(max_length=80)], Annotated[Printable, Field(max_length=400)]]
_CHOICES = TypeAdapter(_Choices)
_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class ImportFileError(WoodwaveError):
    """A file cannot be imported."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Nothing was imported.")


class Content(NamedTuple):
    """What a sound file holds. Each row comes with its size in the file."""

    choices: Mapping[str, str]
    rows: Iterable[tuple[Row, int]]
    practice: Sequence[Standing]


class _Head(BaseModel):
    """The file without the items of its list of games."""

    version: Literal[1, 2, 3]
    checksum: str
    choices: _Choices
    games: list[None]
    practice: list[str] | None = None


def write(
    rows: Iterable[Row],
    choices: Mapping[str, str],
    part: int = 1,
    parts: int = 1,
    practice: Iterable[Standing] = (),
) -> Iterator[bytes]:
    """The file, piece by piece. The checksum comes last, since only then is it known."""
    yield f'{{"kind":"{KIND}","version":{VERSION},"part":{part},"parts":{parts},'.encode()
    digest = hashlib.sha256(b"{")
    practised = [exported_practice.to_text(standing) for standing in sorted(practice)]
    for piece in _members(_fitting(choices), _described(rows), practised or None):
        digest.update(piece)
        yield piece
    digest.update(b"}")
    yield f',"checksum":"{digest.hexdigest()}"}}'.encode()


@contextmanager
def read(file: IO[bytes]) -> Iterator[Content]:
    """Checks the whole file, then gives its content, or raises the reason why it cannot be trusted."""
    with tempfile.TemporaryFile() as spool:
        games = _CheckedGames(spool)
        fields = _scan(file, games)
        if fields.get("kind") != KIND:
            raise ImportFileError(_NOT_AN_EXPORT)
        if isinstance(version := fields.get("version"), int) and version > VERSION:
            raise ImportFileError("This file comes from a newer release of woodwave than this site runs.")
        try:
            head = _Head.model_validate(fields)
        except ValidationError as error:
            raise ImportFileError(_fault(error)) from None
        if games.fault:
            raise ImportFileError(games.fault)
        if head.checksum != _checksum(head.choices, map(json.loads, games), head.practice):
            raise ImportFileError("This export is damaged: its content does not match its checksum.")
        if games.has_one_twice():
            raise ImportFileError("This export is damaged: it holds a game twice.")
        rows = ((ExportedGame.model_validate_json(text).to_row(), len(text)) for text in games)
        yield Content(head.choices, rows, list(_practised(head.practice or [])))


class _CheckedGames:
    """A file's games, set down one a line to be gone through again."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._ids = bytearray()
        self.fault = ""

    def check(self, games: Iterable[Any]) -> None:
        """A fault is only noted, since the file may yet say that it is of another kind or version."""
        for place, game in enumerate(games):
            if self.fault:
                continue
            try:
                self._ids += ExportedGame.model_validate(game).id.bytes
            except ValidationError as error:
                self.fault = _fault(error, "games", place)
            else:
                self._spool.write(f"{_canonical(game)}\n".encode())

    def has_one_twice(self) -> bool:
        # A set of a million ids would take 100 MB.
        ids = np.sort(np.frombuffer(self._ids, "S16"))
        return bool((ids[1:] == ids[:-1]).any())

    def __iter__(self) -> Iterator[bytes]:
        self._spool.seek(0)
        return iter(self._spool)


def _scan(file: IO[bytes], games: _CheckedGames) -> dict[str, Any]:
    """Hands on the games, and returns the other fields that matter."""
    fields: dict[str, Any] = {}
    try:
        for count, (name, value) in enumerate(json_stream.members(file, long_list="games")):
            if name in fields or count > _MOST_FIELDS:
                raise json_stream.NotJsonError
            if isinstance(value, Iterator):
                fields[name] = []
                games.check(value)
            elif name in ("kind", *_Head.model_fields):
                fields[name] = value
    except json_stream.ValueTooLargeError:
        raise ImportFileError("This file holds a value that is too large for any export.") from None
    except json_stream.NotJsonError:
        file.seek(0)
        if fields.keys() & {"kind", "checksum"} or KIND.encode() in file.read(200):
            raise ImportFileError("This export is damaged: it has been cut short or changed.") from None
        raise ImportFileError(_NOT_AN_EXPORT) from None
    return fields


def _fault(error: ValidationError, *within: object) -> str:
    fault = error.errors(include_input=False)[0]
    place = ".".join(map(str, (*within, *fault["loc"])))
    return f"This export is damaged at {quoted(place)}: {fault['msg'].removeprefix('Value error, ')}."


def _practised(texts: Iterable[str]) -> Iterator[Standing]:
    for place, text in enumerate(texts):
        try:
            yield exported_practice.from_text(text)
        except ValueError as error:
            where, cause = quoted(f"practice.{place}"), str(error).removesuffix(".")
            raise ImportFileError(f"This export is damaged at {where}: {cause}.") from None


def _fitting(choices: Mapping[str, str]) -> dict[str, str]:
    fitting: dict[str, str] = {}
    for name, value in choices.items():
        with suppress(ValidationError):
            fitting |= _CHOICES.validate_python({name: value})
    return fitting


def _described(rows: Iterable[Row]) -> Iterator[object]:
    """A game passes the check that an import makes. One too damaged for that cannot spoil the others."""
    for row in rows:
        with suppress(ValueError, TypeError):
            yield ExportedGame.of(row).model_dump(mode="json")


def _members(
    choices: Mapping[str, str], games: Iterable[object], practice: list[str] | None
) -> Iterator[bytes]:
    yield f'"choices":{_canonical(choices)},"games":['.encode()
    for place, game in enumerate(games):
        yield f"{',' if place else ''}{_canonical(game)}".encode()
    yield b"]"
    if practice is not None:
        yield f',"practice":{_canonical(practice)}'.encode()


def _checksum(choices: Mapping[str, str], games: Iterable[object], practice: list[str] | None) -> str:
    """Of the values, not of the bytes, so that a file survives being re-indented or re-encoded."""
    digest = hashlib.sha256(b"{")
    for piece in _members(choices, games, practice):
        digest.update(piece)
    digest.update(b"}")
    return digest.hexdigest()
