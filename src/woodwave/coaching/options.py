"""The choices in one position as compiled code lists them, whether it estimates or proves."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.choices import Choice
from woodwave.engine.encoding import move_of
from woodwave.engine.moves import MOST_MOVES
from woodwave.rules.game import Game

Options: TypeAlias = Any
"""A record of type ``OPTIONS``."""

LINE_ROOM = 32_768
UNDECIDED = -1.0
"""The chance of a position that is proved neither won nor lost."""

_OPTION = np.dtype(
    [
        ("move", np.int64),
        ("digest", np.int64),  # Of the position after it.
        ("same_as", np.int64),  # The first option that comes to the same. Only that one has the rest.
        ("chance", np.float64),
        ("line_start", np.int64),  # Where ``lines`` has the move and those meant to follow it.
        ("line_end", np.int64),
    ]
)
OPTIONS = np.dtype(
    [("count", np.int64), ("each", _OPTION, MOST_MOVES), ("lines", np.int32, LINE_ROOM)], align=True
)
"""The first is the coach's. There are none if no move gets anywhere."""


def choices_of(game: Game, options: Options) -> list[Choice]:
    """The distinct ones: the coach's, and then the best first. What is undecided lies between 1 and 0."""
    choices: dict[int, Choice] = {}
    for code, _, same_as, chance, start, end in options["each"][: options["count"]].tolist():
        move = move_of(game, code)
        if same := choices.get(same_as):
            choices[same_as] = same._replace(equals=(*same.equals, move))
        else:
            line = tuple(move_of(game, each) for each in options["lines"][start:end].tolist())
            choices[same_as] = Choice(move, None if chance == UNDECIDED else chance, line)
    listed = list(choices.values())
    return listed[:1] + sorted(listed[1:], key=lambda each: -0.5 if each.chance is None else -each.chance)


def chance_of(answer: Any) -> float | None:
    """A record's chance."""
    return None if answer["chance"] == UNDECIDED else float(answer["chance"])
