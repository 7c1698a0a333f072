"""Moves and their notation."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from woodwave.rules.errors import IllegalMoveError, quoted
from woodwave.rules.piles import PILE_PATTERN, STOCK, Kind, Pile
from woodwave.rules.sentences import say
from woodwave.rules.whole_numbers import is_whole

# Reading a member off an enum is slow, and this is read for every move.
_FOUNDATION = Kind.FOUNDATION
_MOST_CARDS = 999
_TRANSFER = re.compile(rf"({PILE_PATTERN})-({PILE_PATTERN})(?:x([2-9]|[1-9][0-9]{{1,2}}))?")


@dataclass(frozen=True, slots=True)
class Move:
    """The top ``count`` cards of ``source`` go to ``target``. ``str(move)`` is the notation."""

    source: Pile
    target: Pile
    count: int = 1
    """0 in the move ``s``, whose source and target are both the stock."""
    uses_stock: bool = field(init=False, compare=False)
    """Whether this is the move ``s``."""
    is_take_back: bool = field(init=False, compare=False)
    """Whether a card comes down from a foundation."""

    def __post_init__(self) -> None:
        if type(self.source) is not Pile or type(self.target) is not Pile:
            raise IllegalMoveError("A move goes from one Pile to another. For notation, use parse_move.")
        uses_stock = self.count == 0 and self.source == self.target == STOCK
        if not (uses_stock or is_whole(self.count, 1, _MOST_CARDS)):
            raise IllegalMoveError(f"{quoted(self.count)} is not a number of cards to move.")
        object.__setattr__(self, "uses_stock", uses_stock)
        object.__setattr__(self, "is_take_back", self.source.kind is _FOUNDATION)

    def __str__(self) -> str:
        return "s" if self.uses_stock else _notation(self.source, self.target, self.count)

    def __repr__(self) -> str:
        return f"Move('{self}')"


@lru_cache(maxsize=4096)
def _notation(source: Pile, target: Pile, count: int) -> str:
    return f"{source}-{target}" + (f"x{count}" if count != 1 else "")


# Where the stock's cards go is up to the game, so this move names no other pile.
USE_STOCK = Move(STOCK, STOCK, 0)

# For loops that would otherwise spend their time making the same few moves.
shared_move = cache(Move)


@lru_cache(maxsize=4096)
def parse_move(notation: str) -> Move:
    """The move that the notation stands for, legal or not."""
    text = str(notation).strip().lower()
    if text == "s":
        return USE_STOCK
    if match := _TRANSFER.fullmatch(text):
        return Move(Pile.named(match[1]), Pile.named(match[2]), int(match[3] or 1))
    raise IllegalMoveError(say("not_a_move", text=quoted(notation)))
