"""The lines of a player's own game, as its replay offers them."""

import hashlib
from typing import NamedTuple

from woodwave.play.lines import shared_steps
from woodwave.play.record import Steps, count_moves
from woodwave.play.saved_game import SavedGame


class SideLine(NamedTuple):
    """A line that parts from the main one."""

    name: str
    parts_at: int
    """The number of its first move that the main line lacks."""
    moves: int


def side_lines(game: SavedGame) -> list[SideLine]:
    """All of them, the longest departure first."""
    main = game.main_line
    return [
        SideLine(name_of(line), count_moves(line[: shared_steps(line, main)]) + 1, count_moves(line))
        for line in game.side_lines()
    ]


def line_named(game: SavedGame, name: str) -> Steps | None:
    """The line that had this name, even if it has since been played further."""
    length = name.partition("-")[0]
    if not (length.isascii() and length.isdecimal() and len(length) < 10):
        return None
    beginnings = (line[: int(length)] for line in game.all_lines())
    return next((line for line in beginnings if line and name_of(line) == name), None)


def name_of(line: Steps) -> str:
    """What stands for the line in an address."""
    return f"{len(line)}-{hashlib.sha256(' '.join(line).encode()).hexdigest()[:10]}"
