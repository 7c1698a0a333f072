"""A game as a row of the table ``games``, and back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any

from woodwave.play.lines import Lines
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import FORMAT_VERSION, DamagedRecordError, Record
from woodwave.play.saved_game import Outcome, Result, SavedGame
from woodwave.rules.modes import Mode
from woodwave.storage.tables import games

Row = Mapping[str, Any]
"""Values by the name of their column."""

_LOCAL = ("player", "checkpoint", "last_key", "start_verdict")
HISTORY = tuple(column.name for column in games.c if column.name not in _LOCAL)
"""The columns in which a game is the same wherever it is stored."""


def to_row(game: SavedGame) -> Row:
    """Every column that the game itself determines."""
    record, result = game.play.record, game.result
    winning_line = result.winning_line if result else ()
    return {
        "id": game.id,
        "format": FORMAT_VERSION,
        "game": record.game,
        "deal": record.deal,
        "layout": record.start if record.deal is None else None,
        "steps": "\n".join(record.steps),
        "cursor": record.cursor,
        "checkpoint": game.play.checkpoint.to_text(),
        "mode": game.play.now.mode.value,
        "moves": game.play.now.moves,
        "is_won": game.play.now.position.won,
        "revision": game.revision,
        "revision_lead": game.revision_lead,
        "last_key": game.last_key,
        "created_at": game.created_at,
        "updated_at": game.updated_at,
        "clock_ms": game.clock_ms,
        "help": " ".join(sorted(game.help)),
        "is_open": game.is_open,
        "is_damaged": False,
        "outcome": result and result.outcome.value,
        "result_at": result and result.at,
        "result_mode": result and result.mode.value,
        "result_moves": result and result.moves,
        "result_clock_ms": result and result.clock_ms,
        "winning_steps": "\n".join(winning_line) if winning_line not in ((), record.steps) else None,
        "other_lines": game.other_lines.text,
        "daily": game.daily and game.daily.isoformat(),
    }


def record_in(row: Row) -> Record:
    """The row's record, not yet replayed. Raises ``DamagedRecordError``."""
    if row["is_damaged"] or row["format"] != FORMAT_VERSION:
        raise DamagedRecordError("The game was set aside.")
    with _damaged_if_unreadable():
        start = row["layout"] if row["deal"] is None else int(row["deal"])
        return Record(row["game"], start, tuple(row["steps"].split("\n")), int(row["cursor"]))


def from_row(row: Row, play: Playthrough | None = None) -> SavedGame:
    """The row's game. Unless its playthrough is given, every step is replayed through the rules."""
    with _damaged_if_unreadable():
        return SavedGame(
            id=row["id"],
            play=play or Playthrough.resume(record_in(row)),
            created_at=int(row["created_at"]),
            updated_at=int(row["updated_at"]),
            revision=int(row["revision"]),
            revision_lead=int(row["revision_lead"]),
            last_key=row["last_key"],
            clock_ms=int(row["clock_ms"]),
            result=_result_in(row),
            help=frozenset(row["help"].split()),
            daily=date.fromisoformat(row["daily"]) if row["daily"] else None,
            is_open=row["is_open"],
            is_stored=True,
            other_lines=Lines(row["other_lines"]),
        )


def _result_in(row: Row) -> Result | None:
    if row["outcome"] is None:
        return None
    winning = (row["winning_steps"] or row["steps"]).split("\n") if row["outcome"] == Outcome.WON else ()
    return Result(
        Outcome(row["outcome"]),
        int(row["result_at"]),
        Mode(row["result_mode"]),
        int(row["result_moves"]),
        int(row["result_clock_ms"]),
        tuple(winning),
    )


@contextmanager
def _damaged_if_unreadable() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise DamagedRecordError(str(error)) from error
