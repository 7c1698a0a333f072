"""Deals that can be won in every building mode, so that a new game costs no search.

Each game's ``deals.txt`` opens with its settings, a name and a value on each line. Then it has one deal a
line: its number and its level. A number keeps its place for good.
"""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from woodwave.rules.game import Game
from woodwave.rules.games import FOLDER


class Level(StrEnum):
    """How hard a winnable deal is for a panel of human-like players."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Rating(StrEnum):
    """What decides a deal's level."""

    WINS = "wins"
    """How many of the panel win it."""
    PROGRESS = "progress"
    """How far the panel gets, against the other listed deals. For games that it too seldom wins or loses."""


class DealList(NamedTuple):
    """What a ``deals.txt`` holds, which is what ``str`` gives. The defaults are a new game's."""

    levels: dict[int, Level]
    daily: int = 2_000
    """Until February 2027, daily deals are drawn from so many first ones. It must never change."""
    each_level: int = 200
    """The fewest deals at a level."""
    rated_by: Rating = Rating.WINS
    effort: float = 1.0
    """Each deal was won within this share of the solver's quick budget."""
    weekly: str = ""
    """The initial of each deal's level when the week's daily deals were fixed. It must never change."""

    @classmethod
    def parse(cls, text: str) -> "DealList":
        """The list that a file's text holds."""
        values = dict(map(str.split, text.splitlines()))
        levels = {int(name): Level(value) for name, value in values.items() if name.isdigit()}
        daily, each_level = int(values["daily"]), int(values["each_level"])
        rated_by, effort = Rating(values["rated_by"]), float(values["effort"])
        return cls(levels, daily, each_level, rated_by, effort, values.get("weekly", ""))

    def __str__(self) -> str:
        settings = self._asdict()
        deals = settings.pop("levels")
        return "".join(f"{name} {value}\n" for name, value in (settings | deals).items() if value != "")


@cache
def deal_list(game: Game) -> DealList:
    """The game's ``deals.txt``."""
    return DealList.parse((FOLDER / game.slug / "deals.txt").read_text(encoding="ascii"))


def catalogue(game: Game) -> dict[int, Level]:
    """The game's winnable deals with their levels, in the order in which they were added."""
    return deal_list(game).levels


@cache
def deals_at(game: Game, level: Level) -> tuple[int, ...]:
    """The game's winnable deals of one level."""
    return tuple(number for number, each in catalogue(game).items() if each is level)
