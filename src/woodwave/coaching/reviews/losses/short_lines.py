"""Games that have only a few moves left, however they are played."""

from woodwave.rules.automatic import play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.objections import legal_moves
from woodwave.rules.position import Position

_LONGEST = 3


def line_that_runs_out(
    position: Position, mode: Mode, most: int = _LONGEST
) -> list[tuple[Position, Move]] | None:
    """The longest line, each move with the position before it. None if play can go on for longer."""
    longest: list[tuple[Position, Move]] = []
    for move in legal_moves(position):
        rest = line_that_runs_out(play_turn(position, move, mode)[0], mode, most - 1) if most else None
        if rest is None:
            return None
        longest = max(longest, [(position, move), *rest], key=len)
    return longest
