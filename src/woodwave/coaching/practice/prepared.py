"""Positions for a player who has no mistakes of their own to work on.

A game's folder may have ``practice.txt``, one position a line: its deal number, its code, the wrong move
that tempts, and the moves of the answer.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.themes import Theme, theme_of
from woodwave.rules.games import FOLDER
from woodwave.rules.moves import Move, parse_move


class Puzzle(NamedTuple):
    """A prepared position. Its theme is worked out from its moves, so it agrees with a review's."""

    exercise: Exercise
    tempting: Move
    answer: tuple[Move, ...]

    @property
    def theme(self) -> Theme | None:
        """The habit that the tempting move would show."""
        return theme_of(self.exercise.sight, self.tempting, self.answer)

    def __str__(self) -> str:
        return " ".join(map(str, (self.exercise.start, self.exercise.code, self.tempting, *self.answer)))


def prepared_file(slug: str) -> Path:
    """Where a built-in game's positions are kept, if it has any."""
    return FOLDER / slug / "practice.txt"


@cache
def puzzles(slug: str) -> tuple[Puzzle, ...]:
    """A game's own, in the order in which they are served."""
    file = prepared_file(slug)
    lines = file.read_text(encoding="ascii").splitlines() if file.is_file() else []
    return tuple(
        Puzzle(Exercise(code, deal), parse_move(tempting), tuple(map(parse_move, answer)))
        for deal, code, tempting, *answer in map(str.split, lines)
    )


@cache
def prepared(slug: str, theme: Theme | None = None) -> tuple[Exercise, ...]:
    """Their positions: all, or those of one theme."""
    return tuple(puzzle.exercise for puzzle in puzzles(slug) if not theme or puzzle.theme is theme)
