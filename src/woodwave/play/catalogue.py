"""Deals that were won in every building mode, so that a new game costs no search.

Each game's ``deals.txt`` has one deal a line: its number and its level. A number keeps its line for good.
"""

from enum import StrEnum
from functools import cache

from woodwave.rules.game import Game
from woodwave.rules.games import FOLDER


class Level(StrEnum):
    """How hard a winnable deal is, by how many of a panel of human-like players win it."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@cache
def catalogue(game: Game) -> dict[int, Level]:
    """The game's winnable deals with their levels, in the order in which they were added."""
    lines = (FOLDER / game.slug / "deals.txt").read_text(encoding="ascii").splitlines()
    return {int(number): Level(level) for number, level in map(str.split, lines)}


@cache
def deals_at(game: Game, level: Level) -> tuple[int, ...]:
    """The game's winnable deals of one level."""
    return tuple(number for number, each in catalogue(game).items() if each is level)
