"""One player's stored games and remembered choices."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError

from woodwave.play.daily import NoDailyDealError, daily_deal
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import DamagedRecordError, Record
from woodwave.play.saved_game import SavedGame
from woodwave.rules.automatic import Mode
from woodwave.rules.game import Game
from woodwave.service import limits
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.limits import Allowance
from woodwave.solving.catalogue import Level
from woodwave.storage import games, lately_saved, preferences
from woodwave.storage.database import size_in_bytes, without_transactions


def now_ms() -> int:
    """Milliseconds since 1970, UTC."""
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Start:
    """How a game begins. A table sends it along until the game is stored."""

    game: Game
    cards: int | str
    """A deal number, or layout text."""
    mode: Mode
    daily: date | None = None

    @classmethod
    def of_the_day(cls, game: Game, day: date) -> "Start":
        """The daily deal, which is always dealt in the game's own mode."""
        # Time zones run up to 14 hours ahead of UTC.
        if day > (datetime.now(UTC) + timedelta(hours=14)).date():
            raise NoDailyDealError(f"The deal for {day} is not out yet.")
        return cls(game, daily_deal(game, day), game.default_mode, day)

    def begin(self, game_id: str) -> SavedGame:
        """The game before its first command."""
        now = now_ms()
        return SavedGame(
            game_id, Playthrough.begin(self.game, self.cards, self.mode), now, now, daily=self.daily
        )


@dataclass(frozen=True, slots=True)
class Player:
    """An anonymous player, and the database that holds whatever they have stored."""

    database: Engine
    id: str
    address: str = ""
    """Where this request came from. Limits count by it too."""
    most_bytes: int | None = None
    """The size of database at which nothing new is stored."""

    def statement_by_statement(self) -> Connection:
        """A connection with no transaction, for short statements that each stand alone."""
        return without_transactions(self.database).connect()

    def find(self, game_id: str, *, verify: bool = False) -> SavedGame | None:
        """The stored game, if there is one. ``verify`` replays the whole record, trusting no checkpoint."""
        with self.statement_by_statement() as connection:
            row = games.fetch(connection, self.id, game_id)
        if row is None:
            return None
        with self.setting_aside_if_damaged(game_id):
            game = games.read(row, self.before_replaying)
            if not verify:
                return game
            self.before_replaying(game.play.record)
            return replace(game, play=Playthrough.resume(game.play.record))

    def game(self, game_id: str, start: Start | None = None) -> tuple[SavedGame, bool]:
        """The stored game, or else the one that begins at ``start``; and whether it is stored."""
        if stored := self.find(game_id):
            return stored, True
        if start is None:
            raise GameNotFoundError
        return start.begin(game_id), False

    def store(self, game: SavedGame, *, replaces: int | None) -> bool:
        """Stores a game in place of that revision, or as a new one. False if another request came first."""
        if replaces is None:
            stored = self._add(game)
        else:
            with self.statement_by_statement() as connection:
                stored = games.save(connection, self.id, game, replaces=replaces)
        if stored:
            lately_saved.remember(self.id, game)
        return stored

    def _add(self, game: SavedGame) -> bool:
        try:
            with self.database.begin() as connection:
                games.add(connection, self.id, game)
                self.before_storing(connection, limits.NEW_GAMES)
        except IntegrityError:
            return False
        return True

    def store_new(self, game: SavedGame) -> SavedGame:
        """Stores a new game. A retry of the same request gets the one that is already stored."""
        return game if self.store(game, replaces=None) else self.game(game.id)[0]

    def spend(self, allowance: Allowance, amount: int) -> None:
        """Counts work toward a limit, and raises ``LimitError`` once it is over. Refused work counts too."""
        with self.statement_by_statement() as connection:
            limits.spend(connection, allowance, amount, player=self.id, address=self.address, now=now_ms())

    def before_storing(self, connection: Connection, allowance: Allowance, amount: int = 1) -> None:
        """Raises ``LimitError`` unless the player may add this to the database in this transaction."""
        if self.most_bytes is not None and size_in_bytes(connection) > self.most_bytes:
            raise limits.LimitError("This site's storage is full. Games in progress can still be played.")
        limits.spend(connection, allowance, amount, player=self.id, address=self.address, now=now_ms())

    def before_importing(self) -> None:
        """Imports stop at half the storage, so that they can never take the room that play needs."""
        with self.database.connect() as connection:
            if self.most_bytes is not None and size_in_bytes(connection) > self.most_bytes // 2:
                raise limits.LimitError("This site has no room for imports.")
        self.spend(limits.FILE_BYTES, 0)

    def before_replaying(self, record: Record) -> None:
        """Counts the work of going through a long game from its start."""
        if len(record.steps) > limits.FREE_STEPS:
            self.spend(limits.REPLAYED_STEPS, len(record.steps))

    @contextmanager
    def setting_aside_if_damaged(self, game_id: str) -> Iterator[None]:
        """Keeps one game that does not replay from standing in the way of the others."""
        try:
            yield
        except DamagedRecordError as error:
            with self.database.begin() as connection:
                games.set_aside(connection, self.id, game_id)
            raise DamagedGameError from error

    def choices(self) -> dict[str, str]:
        """Everything that the player has asked to be remembered."""
        with self.statement_by_statement() as connection:
            return preferences.load(connection, self.id)

    def remember(self, name: str, value: str) -> None:
        """Stores one choice."""
        with self.database.begin() as connection:
            preferences.save(connection, self.id, name, value)

    def mode_for(self, game: Game) -> Mode:
        """The building mode that the player last chose in this game, or the game's own."""
        return game.mode(self.choices().get(f"mode:{game}"))

    def remember_mode(self, game: Game, mode: Mode) -> None:
        """Makes it the mode of this player's next deals."""
        self.remember(f"mode:{game}", mode.value)

    def level_for(self, game: Game) -> Level:
        """The level of winnable deals that the player last chose in this game. Newcomers start easy."""
        return Level(self.choices().get(f"level:{game}", Level.EASY))

    def remember_level(self, game: Game, level: Level) -> None:
        """Makes it the level of this player's next deals."""
        self.remember(f"level:{game}", level.value)
