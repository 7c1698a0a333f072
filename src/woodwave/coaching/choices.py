"""What the coach makes of the moves in one position."""

from typing import NamedTuple

from woodwave.rules.moves import Move


class Choice(NamedTuple):
    """A move, and what it is worth."""

    move: Move
    chance: float | None
    """That the coach wins after it. With no card hidden: 1 or 0 if proved, else None."""
    plan: tuple[Move, ...]
    """The move and those meant to follow it, up to the one that shows a hidden card or wins."""
    equals: tuple[Move, ...] = ()
    """Other moves that come to the same thing, such as filling another gap."""
