"""How much one visitor may ask for. Each limit is far above real play; docs/host/options.md lists them."""

import hashlib
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from woodwave.play.record import Record
from woodwave.rules.errors import WoodwaveError
from woodwave.service.clock import now_ms
from woodwave.service.pacing import Pacing
from woodwave.service.player import Player
from woodwave.storage import usage
from woodwave.storage.database import Database

# Replaying fewer steps than this costs about what a few ordinary requests do, and is not counted.
FREE_STEPS = 1_000

_HOUR_MS = 60 * 60 * 1000
_MEGABYTE = 1024 * 1024


class Allowance(NamedTuple):
    """So much an hour for a player. A new cookie is free, so there is a larger limit for an address too."""

    name: str
    per_player: int
    per_address: int
    refusal: str


NEW_GAMES = Allowance("games", 600, 6_000, "That is a great many new games in one hour.")
FEEDBACK = Allowance("feedback", 10, 40, "That is a great many messages in one hour.")
CHOICES = Allowance("choices", 600, 6_000, "That is a great many changes of setting in one hour.")
ANSWERS = Allowance("answers", 600, 6_000, "That is a great many answers in one hour.")
LINK_CODES = Allowance("codes", 30, 300, "That is a great many codes in one hour.")
CODE_GUESSES = Allowance("guesses", 10, 60, "That is a great many tries at a code in one hour.")
DELETIONS = Allowance("deletions", 10, 60, "That is a great many deletions in one hour.")
SOLVER_MS = Allowance("solver", 900_000, 2_700_000, "You have used this hour's share of the solver.")
REPLAYED_STEPS = Allowance(
    "steps", 1_000_000, 2_000_000, "That is a great many long games to go through in one hour."
)
FILE_BYTES = Allowance(
    "files", 2048 * _MEGABYTE, 2048 * _MEGABYTE, "That is a great deal to import or export in one hour."
)


class LimitError(WoodwaveError):
    """A visitor has had their share, for now."""

    def __init__(self, cause: str, wait_ms: int = _HOUR_MS) -> None:
        self.wait_seconds = wait_ms // 1000 + 1
        super().__init__(f"{cause} Try again in {wait_ms // 60_000 + 1} min.")


class _Meter(NamedTuple):
    """What one allowance is counted under, for a player or an address, in the hour that ends then."""

    subject: str
    allowance: str
    until: int


class Limits:
    """Counts what players use, in the database so that all servers share it. Going over raises."""

    def __init__(self, database: Database, most_bytes: int | None) -> None:
        self._database = database
        self._most_bytes = most_bytes
        self._unwritten: Counter[_Meter] = Counter()
        self._unwritten_lock = threading.Lock()
        self._cleared_until = 0
        self.pacing = Pacing()

    def spend(self, player: Player, allowance: Allowance, amount: int) -> None:
        """Counts work, even if that is then refused. What cannot be written at once is counted in memory."""
        now = now_ms()
        for meter, most in _meters(player, allowance, now):
            try:
                with self._database.autocommit(waits=False) as connection:
                    used = self._add(connection, meter, amount, now)
            except DBAPIError:
                self._keep_in_memory(meter, amount, now)
                used = self._stored(meter)
            if used + self._unwritten[meter] > most:
                raise LimitError(allowance.refusal, meter.until - now)

    def check(self, player: Player, allowance: Allowance) -> None:
        """Refuses if the allowance is already used up. It writes nothing."""
        now = now_ms()
        for meter, most in _meters(player, allowance, now):
            if self._stored(meter) + self._unwritten[meter] > most:
                raise LimitError(allowance.refusal, meter.until - now)

    def spend_replay(self, player: Player, record: Record) -> None:
        """Counts the work of going through a long game from its start."""
        if len(record.steps) > FREE_STEPS:
            self.spend(player, REPLAYED_STEPS, len(record.steps))

    @contextmanager
    def replaying(self, player: Player) -> Iterator["ReplayMeter"]:
        """For work that may replay many times. It is counted at the end, whether or not it succeeded."""
        meter = ReplayMeter(self, player)
        try:
            yield meter
        finally:
            if meter.steps > FREE_STEPS:
                with suppress(LimitError):
                    self.spend(player, REPLAYED_STEPS, meter.steps)

    @contextmanager
    def storing(self, player: Player, allowance: Allowance) -> Iterator[Connection]:
        """A transaction that adds one thing to the database. If it is over a limit, nothing is added."""
        is_full = self._holds_more_than(share=1)
        with self._database.begin() as connection:
            yield connection
            if is_full:
                raise LimitError("This site's storage is full. Games in progress can still be played.")
            now = now_ms()
            for meter, most in _meters(player, allowance, now):
                if self._add(connection, meter, 1, now) > most:
                    raise LimitError(allowance.refusal, meter.until - now)

    def check_import(self, player: Player) -> None:
        """Imports stop at half the storage, so that they can never take the room that play needs."""
        if self._holds_more_than(share=0.5):
            raise LimitError("This site has no room for imports.")
        self.check(player, FILE_BYTES)

    def _add(self, connection: Connection, meter: _Meter, amount: int, now: int) -> int:
        # Once an hour is enough. If this one is rolled back, the next hour's catches up.
        if meter.until != self._cleared_until:
            usage.forget_before(connection, now)
            self._cleared_until = meter.until
        return usage.add(connection, meter.subject, meter.allowance, until=meter.until, amount=amount)

    def _stored(self, meter: _Meter) -> int:
        with self._database.autocommit() as connection:
            return usage.total(connection, meter.subject, meter.allowance, until=meter.until)

    def _keep_in_memory(self, meter: _Meter, amount: int, now: int) -> None:
        with self._unwritten_lock:
            # The first is the oldest.
            if next(iter(self._unwritten), meter).until <= now:
                self._unwritten.clear()
            self._unwritten[meter] += amount

    def _holds_more_than(self, share: float) -> bool:
        return self._most_bytes is not None and self._database.size_in_bytes() > share * self._most_bytes


class ReplayMeter:
    """Adds up one piece of work's replays. Work that began within the allowance may always finish."""

    def __init__(self, limits: Limits, player: Player) -> None:
        self._limits = limits
        self._player = player
        self.steps = 0

    def admit(self, steps: int) -> None:
        """For before a replay. Refuses it if it is not free and the allowance is used up."""
        if self.steps <= FREE_STEPS < self.steps + steps:
            self._limits.check(self._player, REPLAYED_STEPS)
        self.steps += steps


def _meters(player: Player, allowance: Allowance, now: int) -> Iterator[tuple[_Meter, int]]:
    """The address's and then the player's, each with its limit."""
    until = now - now % _HOUR_MS + _HOUR_MS
    for subject, most in ((player.address, allowance.per_address), (player.id, allowance.per_player)):
        yield _Meter(hashlib.sha256(f"{until} {subject}".encode()).hexdigest(), allowance.name, until), most
