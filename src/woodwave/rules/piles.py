"""The places on a table."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """The kinds of pile, in layout order, each with its letter."""

    FOUNDATION = "f"
    CELL = "c"
    RESERVE = "r"
    TABLEAU = "t"
    WASTE = "w"
    STOCK = "s"


class Pile(NamedTuple):
    """A pile's name. ``str(pile)`` is its notation; the stock and the waste have no number."""

    kind: Kind
    number: int = 0

    @classmethod
    def named(cls, notation: str) -> "Pile":
        """The pile of a notation that matches ``PILE_PATTERN``."""
        return cls(Kind(notation[0]), int(notation[1:] or 0))

    def __str__(self) -> str:
        return f"{self.kind}{self.number or ''}"

    def __repr__(self) -> str:
        return f"Pile('{self}')"


RESERVE = Pile(Kind.RESERVE, 1)
"""In a game that has only one."""
WASTE = Pile(Kind.WASTE)
STOCK = Pile(Kind.STOCK)

PILE_PATTERN = r"[fcrt][1-9][0-9]?|[ws]"


def numbered(kind: Kind, count: int) -> tuple[Pile, ...]:
    """Piles 1 to ``count`` of one kind."""
    return tuple(Pile(kind, number) for number in range(1, count + 1))
