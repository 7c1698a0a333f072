"""Loads and saves games."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import DamagedRecordError, Record
from woodwave.play.saved_game import SavedGame
from woodwave.rules.errors import WoodwaveError
from woodwave.storage.database import Database
from woodwave.storage.errors import ContentionError
from woodwave.storage.game_rows import Row, from_row, record_in, to_row
from woodwave.storage.tables import games

BeforeReplay = Callable[[Record], None]
"""Called before a record is replayed from its start, which it may refuse by raising."""

# Every write changes one of these, so a row that still has them is the row that was read.
_VERSION = ("revision", "last_key", "updated_at", "clock_ms", "help", "is_open", "format")
_MOST_ATTEMPTS = 20

# The statements of every move are built once: building one costs more than running it.
_THIS_GAME = (games.c.player == bindparam("owner")) & (games.c.id == bindparam("game_id"))
_INSERT = insert(games)
_SELECT = select(games).where(_THIS_GAME)
_UPDATE = update(games).where(_THIS_GAME, *(games.c[name] == bindparam(f"old_{name}") for name in _VERSION))


class Change(NamedTuple):
    """A game before an update, and as it is stored after it."""

    before: SavedGame
    after: SavedGame


class _Stored(NamedTuple):
    game: SavedGame
    row: Row


class GameStore:
    """Every method takes the player's id first. A game that does not replay raises ``DamagedRecordError``."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = _GameCache()

    def load(
        self, player: str, game_id: str, before_replay: BeforeReplay, *, verify: bool = False
    ) -> SavedGame | None:
        """The stored game, if there is one. ``verify`` replays the whole record, trusting no checkpoint."""
        stored = self._read(player, game_id, before_replay, verify=verify)
        return stored.game if stored else None

    def add(self, connection: Connection, player: str, game: SavedGame) -> SavedGame:
        """Stores a new game in that transaction. Raises ``IntegrityError`` if its id is taken."""
        stored = _Stored(replace(game, is_stored=True), to_row(game))
        connection.execute(_INSERT, {"player": player, **stored.row})
        # The transaction may yet fail, but a cached game counts only once a write has matched its row.
        self._cache.put(player, stored)
        return stored.game

    def add_missing(self, player: str, rows: Sequence[Row]) -> dict[str, Row]:
        """Stores the rows whose ids are free, unread. Returns the stored rows that have the other ids."""
        query = select(games).where(games.c.player == player, games.c.id.in_([row["id"] for row in rows]))
        # A key that no command has had, so that no server takes the row for one in its cache.
        as_imported = {"player": player, "checkpoint": "", "last_key": f"import {uuid4()}"}
        for _ in range(_MOST_ATTEMPTS):
            with suppress(IntegrityError), self._database.begin() as connection:
                here: dict[str, Row] = {row.id: row._asdict() for row in connection.execute(query)}
                if missing := {row["id"]: {**row, **as_imported} for row in rows if row["id"] not in here}:
                    connection.execute(_INSERT, list(missing.values()))
                return here
        raise ContentionError

    def repair(self, player: str, game: SavedGame) -> bool:
        """Puts a game in place of the one with its id, if that was set aside."""
        statement = update(games).where(_THIS_GAME, games.c.is_damaged).values(dict(to_row(game)))
        with self._database.autocommit() as connection:
            return connection.execute(statement, {"owner": player, "game_id": game.id}).rowcount == 1

    def forget_cached(self, player: str) -> None:
        """Drops what this process holds of the player's games."""
        self._cache.forget(player)

    def update(
        self, player: str, game_id: str, change: Callable[[SavedGame], SavedGame], before_replay: BeforeReplay
    ) -> Change | None:
        """Changes a game atomically, or returns None if there is none. ``change`` may be called again."""
        # Most changes are made on the cached game, and cost one statement. Another server may have changed
        # the row since, so only a successful write counts: a refusal has to come from the row itself.
        if cached := self._cache.get(player, game_id):
            with suppress(WoodwaveError):
                after = change(cached.game)
                if after is not cached.game and self._write(player, cached.row, after):
                    return Change(cached.game, after)
        for _ in range(_MOST_ATTEMPTS):
            stored = self._read(player, game_id, before_replay)
            if stored is None:
                return None
            after = change(stored.game)
            if after is stored.game or self._write(player, stored.row, after):
                return Change(stored.game, after)
        raise ContentionError

    def remove(self, player: str, game: SavedGame) -> None:
        """Forgets the game, unless it has moved on since it was loaded."""
        statement = delete(games).where(_THIS_GAME, games.c.revision == game.revision)
        with self._database.autocommit() as connection:
            connection.execute(statement, {"owner": player, "game_id": game.id})

    def set_aside(self, player: str, game_id: str) -> None:
        """Marks a game as damaged. Its row is kept for repair. If that fails, the next read tries again."""
        statement = update(games).where(_THIS_GAME).values(is_damaged=True, is_open=False, last_key="damaged")
        with suppress(DBAPIError), self._database.autocommit(waits=False) as connection:
            connection.execute(statement, {"owner": player, "game_id": game_id})

    def _read(
        self, player: str, game_id: str, before_replay: BeforeReplay, *, verify: bool = False
    ) -> _Stored | None:
        with self._database.autocommit() as connection:
            found = connection.execute(_SELECT, {"owner": player, "game_id": game_id}).one_or_none()
        if found is None:
            return None
        row = found._asdict()
        record = record_in(row)
        play = None if verify else self._from_cache(player, game_id, record) or _from_checkpoint(row, record)
        if play is None:
            before_replay(record)
        return _Stored(from_row(row, play), row)

    def _from_cache(self, player: str, game_id: str, record: Record) -> Playthrough | None:
        """Behind a proxy a player's moves go to any worker, so each is usually a move or two behind."""
        with suppress(DamagedRecordError):
            if cached := self._cache.get(player, game_id):
                return cached.game.play.continued_as(record)
        return None

    def _write(self, player: str, old: Row, game: SavedGame) -> bool:
        """Writes the columns that differ. False if the row is no longer ``old``."""
        row = to_row(game)
        values = {name: value for name, value in row.items() if value != old[name]}
        if "outcome" in values:
            values["start_verdict"] = None
        values |= {"owner": player, "game_id": game.id} | {f"old_{name}": old[name] for name in _VERSION}
        written = self._database.update_one_row(_UPDATE, {"revision": game.revision} | values)
        if written:
            self._cache.put(player, _Stored(game, row))
        return written


def _from_checkpoint(row: Row, record: Record) -> Playthrough | None:
    """None if that fails. The fault may lie in the checkpoint alone, and the record is what counts."""
    with suppress(DamagedRecordError):
        if checkpoint := Moment.from_text(row["checkpoint"]):
            return Playthrough.resume(record, checkpoint)
    return None


class _GameCache:
    """The open games that this process changed last, as it stored them."""

    MOST_GAMES = 5_000
    # Bounds the memory, and keeps out any game whose replays count toward a limit.
    MOST_STEPS = 500

    def __init__(self) -> None:
        self._games: dict[tuple[str, str], _Stored] = {}
        self._lock = threading.Lock()

    def get(self, player: str, game_id: str) -> _Stored | None:
        return self._games.get((player, game_id))

    def put(self, player: str, stored: _Stored) -> None:
        with self._lock:
            self._games.pop((player, stored.game.id), None)
            if stored.game.is_open and len(stored.game.play.record.steps) <= self.MOST_STEPS:
                self._games[player, stored.game.id] = stored
            if len(self._games) > self.MOST_GAMES:
                del self._games[next(iter(self._games))]

    def forget(self, player: str) -> None:
        with self._lock:
            self._games = {key: stored for key, stored in self._games.items() if key[0] != player}
