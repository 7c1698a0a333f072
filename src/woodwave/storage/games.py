"""Queries on a player's games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Row,
    bindparam,
    delete,
    func,
    insert,
    literal_column,
    select,
    update,
)

from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import FORMAT_VERSION, DamagedRecordError, Record
from woodwave.play.saved_game import Outcome, Result, SavedGame
from woodwave.rules.automatic import Mode
from woodwave.storage import lately_saved
from woodwave.storage.direct import updated_one_row
from woodwave.storage.tables import games

GameRow = Row[*tuple[Any, ...]]

_MOST_LISTED = 200

# The statements of every move are built once: building one costs more than running it.
_THIS_GAME = (games.c.player == bindparam("owner")) & (games.c.id == bindparam("game_id"))
_ADD = insert(games)
_LOAD = select(games).where(_THIS_GAME)
_SAVE = update(games).where(_THIS_GAME, games.c.revision == bindparam("replaces"))
# Each other write that matters to a move changes one of these: an import, the clock, closing, a migration.
_SAVE_IF_UNTOUCHED = _SAVE.where(
    games.c.last_key == bindparam("old_key"),
    games.c.updated_at == bindparam("old_time"),
    games.c.clock_ms == bindparam("old_clock"),
    games.c.is_open,
    games.c.format == literal_column(str(FORMAT_VERSION)),
)


@dataclass(frozen=True, slots=True)
class OpenGame:
    """Enough of a game to choose whether to resume it."""

    id: str
    deal: int | None
    mode: str
    moves: int
    is_won: bool
    daily: str | None


def fetch(connection: Connection, player: str, game_id: str) -> GameRow | None:
    """The game's row, if the player has it."""
    return connection.execute(_LOAD, {"owner": player, "game_id": game_id}).one_or_none()


def read(row: GameRow, before_replaying: Callable[[Record], None]) -> SavedGame:
    """The game in a row. The callback may refuse to replay one that has no checkpoint, as after an import."""
    if row.is_damaged or row.format != FORMAT_VERSION:
        raise DamagedRecordError("The game was set aside.")
    with _damaged_if_unreadable():
        start = row.layout if row.deal is None else int(row.deal)
        record = Record(row.game, start, tuple(row.steps.split("\n")), int(row.cursor))
    play = _from_memory(record, row) or _from_checkpoint(record, row.checkpoint)
    if play is None:
        before_replaying(record)
    with _damaged_if_unreadable():
        return _from_row(row, play or Playthrough.resume(record))


def add(connection: Connection, player: str, game: SavedGame) -> None:
    """Stores a new game. Raises ``IntegrityError`` if the player already has one with its id."""
    identity = {"player": player, "id": game.id, "is_damaged": False, "help": " ".join(sorted(game.help))}
    connection.execute(_ADD, identity | _values(game))


def save(connection: Connection, player: str, game: SavedGame, *, replaces: int) -> bool:
    """Stores the game, unless the stored one is no longer at that revision."""
    keys = {"owner": player, "game_id": game.id, "replaces": replaces}
    return connection.execute(_SAVE, keys | _values(game)).rowcount == 1


def save_move(database: Engine, player: str, before: SavedGame, after: SavedGame) -> bool:
    """Stores a move that brings no result, unless the row is no longer as ``before`` has it."""
    keys: dict[str, int | str] = {"owner": player, "game_id": before.id, "replaces": before.revision}
    keys |= {"old_key": before.last_key, "old_time": before.updated_at, "old_clock": before.clock_ms}
    return updated_one_row(database, _SAVE_IF_UNTOUCHED, keys | _progress(after))


def advance_clock(connection: Connection, player: str, game: SavedGame) -> None:
    """Stores the game's clock alone, unless the stored one is further on."""
    behind = games.c.clock_ms < game.clock_ms
    connection.execute(update(games).where(_named(player, game.id), behind).values(clock_ms=game.clock_ms))


def note_help(connection: Connection, player: str, game_id: str, kind: str) -> None:
    """Adds a kind of help to a game that is not won yet. No other write touches it, so none can lose it."""
    not_won = games.c.outcome.is_distinct_from(Outcome.WON.value)
    connection.execute(
        update(games).where(_named(player, game_id), not_won).values(help=games.c.help + f" {kind}")
    )


def remove(connection: Connection, player: str, game: SavedGame) -> None:
    """Forgets the game, unless it has moved on since it was loaded."""
    connection.execute(delete(games).where(_named(player, game.id), games.c.revision == game.revision))


def set_aside(connection: Connection, player: str, game_id: str) -> None:
    """Marks a game as damaged. Its row is kept for repair."""
    connection.execute(update(games).where(_named(player, game_id)).values(is_damaged=True, is_open=False))


def open_games(connection: Connection, player: str, slug: str, *, won_since: int) -> list[OpenGame]:
    """The player's games of one kind that can be resumed, the latest first."""
    query = (
        select(games.c.id, games.c.deal, games.c.mode, games.c.moves, games.c.is_won, games.c.daily)
        .where(games.c.player == player, games.c.game == slug, games.c.is_open.is_(True))
        .where(games.c.is_won.is_(False) | (games.c.updated_at >= won_since))
        .order_by(games.c.updated_at.desc())
        .limit(_MOST_LISTED)
    )
    return [OpenGame(*row) for row in connection.execute(query)]


def count(connection: Connection, player: str, slug: str) -> int:
    """How many games of one kind the player has stored."""
    query = select(func.count()).where(games.c.player == player, games.c.game == slug)
    return connection.execute(query).scalar_one()


def deals_played(connection: Connection, player: str, slug: str) -> set[int | None]:
    """The deals of the player's games of one kind."""
    return set(connection.scalars(select(games.c.deal).where(games.c.player == player, games.c.game == slug)))


def exists(connection: Connection, player: str, game_id: str) -> bool:
    """Whether the player has a game with that id, in whatever state."""
    return connection.execute(select(games.c.id).where(_named(player, game_id))).first() is not None


def _named(player: str, game_id: str) -> ColumnElement[bool]:
    return (games.c.player == player) & (games.c.id == game_id)


def _progress(game: SavedGame) -> dict[str, int | str]:
    """What every move changes."""
    return {
        "steps": "\n".join(game.play.record.steps),
        "cursor": game.play.record.cursor,
        "checkpoint": game.play.checkpoint.to_text(),
        "moves": game.play.now.moves,
        "revision": game.revision,
        "last_key": game.last_key,
        "updated_at": game.updated_at,
        "clock_ms": game.clock_ms,
    }


def _values(game: SavedGame) -> dict[str, object]:
    record, result = game.play.record, game.result
    return {
        **_progress(game),
        "format": FORMAT_VERSION,
        "game": record.game,
        "deal": record.deal,
        "layout": record.start if record.deal is None else None,
        "mode": game.play.now.mode.value,
        "is_won": game.play.now.position.won,
        "created_at": game.created_at,
        "is_open": game.is_open,
        "outcome": result and result.outcome.value,
        "result_at": result and result.at,
        "result_mode": result and result.mode.value,
        "start_verdict": None,
        "daily": game.daily and game.daily.isoformat(),
        "result_moves": result and result.moves,
        "result_clock_ms": result and result.clock_ms,
    }


def _from_row(row: GameRow, play: Playthrough) -> SavedGame:
    result = None
    if row.outcome is not None:
        result = Result(
            Outcome(row.outcome),
            int(row.result_at),
            Mode(row.result_mode),
            int(row.result_moves),
            int(row.result_clock_ms),
        )
    return SavedGame(
        id=row.id,
        play=play,
        created_at=int(row.created_at),
        updated_at=int(row.updated_at),
        revision=int(row.revision),
        last_key=row.last_key,
        clock_ms=int(row.clock_ms),
        result=result,
        help=frozenset(row.help.split()),
        daily=date.fromisoformat(row.daily) if row.daily else None,
        is_open=row.is_open,
    )


def _from_memory(record: Record, row: GameRow) -> Playthrough | None:
    """Behind a proxy a player's moves go to any worker, so each is usually a move or two behind."""
    with suppress(DamagedRecordError):
        if known := lately_saved.recall(row.player, row.id):
            return known.play.continued_as(record)
    return None


def _from_checkpoint(record: Record, text: str) -> Playthrough | None:
    """None if that fails. The fault may lie in the checkpoint alone, and the record is what counts."""
    with suppress(DamagedRecordError):
        if checkpoint := Moment.from_text(text):
            return Playthrough.resume(record, checkpoint)
    return None


@contextmanager
def _damaged_if_unreadable() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise DamagedRecordError(str(error)) from error
