"""The places on a table."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple, Self

from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.whole_numbers import is_whole


class Kind(StrEnum):
    """The kinds of pile, in layout order, each with its letter."""

    FOUNDATION = "f"
    CELL = "c"
    RESERVE = "r"
    TABLEAU = "t"
    WASTE = "w"
    STOCK = "s"


class _PileFields(NamedTuple):
    kind: Kind
    number: int


class Pile(_PileFields):
    """A pile's name. ``str(pile)`` is its notation; the stock and the waste have no number."""

    __slots__ = ()

    def __new__(cls, kind: Kind | str, number: int = 0) -> Self:
        """Refuses a pile that notation cannot name."""
        if kind not in tuple(Kind):
            raise WoodwaveError(f"{quoted(kind)} is not a kind of pile. Give one of {', '.join(Kind)}.")
        kind = Kind(kind)
        least, most = (0, 0) if kind in (Kind.WASTE, Kind.STOCK) else (1, 99)
        if not is_whole(number, least, most):
            advice = f"Give one from {least} to {most}." if most else "Give none."
            raise WoodwaveError(
                f"A {kind.name.lower()} pile cannot have the number {quoted(number)}. {advice}"
            )
        return super().__new__(cls, kind, int(number))

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        """``_replace`` comes this way, and would otherwise go unchecked."""
        return cls(*iterable)

    @classmethod
    def named(cls, notation: str) -> "Pile":
        """The pile of a notation that matches ``PILE_PATTERN``."""
        return cls(notation[0], int(notation[1:] or 0))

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
