"""Positions for a player who has no mistakes of their own to work on.

A game's folder may have ``practice.txt``, one position a line: its deal number and its code.
"""

from functools import cache
from pathlib import Path

from woodwave.coaching.practice.exercises import Exercise
from woodwave.rules.games import FOLDER


def prepared_file(slug: str) -> Path:
    """Where a built-in game's positions are kept, if it has any."""
    return FOLDER / slug / "practice.txt"


@cache
def prepared(slug: str) -> tuple[Exercise, ...]:
    """A game's positions, in the order in which they are served."""
    file = prepared_file(slug)
    lines = file.read_text(encoding="ascii").splitlines() if file.is_file() else []
    return tuple(Exercise(code, deal) for deal, code in map(str.split, lines))
