"""How much one visitor may ask for. Each limit is far above real play; docs/hosting.md lists them."""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection

from woodwave.rules.errors import WoodwaveError
from woodwave.storage import usage

MOST_STEPS = 10_000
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
SOLVER_MS = Allowance("solver", 900_000, 2_700_000, "You have used this hour's share of the solver.")
REPLAYED_STEPS = Allowance(
    "steps", 1_000_000, 2_000_000, "That is a great many long games to go through in one hour."
)
FILE_BYTES = Allowance(
    "files", 256 * _MEGABYTE, 256 * _MEGABYTE, "That is a great deal to import or export in one hour."
)


class LimitError(WoodwaveError):
    """A visitor has had their share, for now."""

    def __init__(self, cause: str, wait_ms: int = _HOUR_MS) -> None:
        self.wait_seconds = wait_ms // 1000 + 1
        super().__init__(f"{cause} Try again in {wait_ms // 60_000 + 1} min.")


class GameTooLongError(WoodwaveError):
    """A game has as many steps as one may."""

    def __init__(self) -> None:
        super().__init__(f"A game can have at most {MOST_STEPS:,} moves. Undo some, restart, or deal again.")


def spend(
    connection: Connection, allowance: Allowance, amount: int, *, player: str, address: str, now: int
) -> None:
    """Counts an amount, and raises ``LimitError`` if that goes over. Rolling back uncounts it."""
    until = now - now % _HOUR_MS + _HOUR_MS
    for subject, most in ((address, allowance.per_address), (player, allowance.per_player)):
        digest = hashlib.sha256(f"{until} {subject}".encode()).hexdigest()
        used = usage.add(connection, digest, allowance.name, until=until, amount=amount)
        if used > most:
            raise LimitError(allowance.refusal, until - now)
        if used == amount and subject == address:
            usage.forget_before(connection, now)
