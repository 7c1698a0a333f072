"""Positions for a player who has no mistakes of their own to work on.

A game may have a text file here, one position a line: its deal number and its code.
"""

from functools import cache
from importlib.resources import files

from woodwave.coaching.practice.exercises import Exercise


@cache
def prepared(slug: str) -> tuple[Exercise, ...]:
    """A game's positions, in the order in which they are served."""
    file = files(__name__).joinpath(f"{slug}.txt")
    lines = file.read_text(encoding="ascii").splitlines() if file.is_file() else []
    return tuple(Exercise(code, deal) for deal, code in map(str.split, lines))
