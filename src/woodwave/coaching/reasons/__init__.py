"""Why a move is good, in one sentence that is true of the position."""

from collections.abc import Sequence

from woodwave.coaching.choices import Choice
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES


def reason_for(sight: Sight, choice: Choice, choices: Sequence[Choice]) -> str:
    """The reason for one of the choices, from only what the player sees."""
    return "The coach rates this move highest."


def reason_for_line(position: Position, mode: Mode, moves: Sequence[Move]) -> str:
    """The reason for the first of the player's moves in a winning line. It may name any card."""
    return "It starts a line that wins."


def reason_for_no_move(sight: Sight) -> str:
    """Why the coach has no move."""
    return SENTENCES["already_won"] if sight.stand_in.won else "No move gets anywhere."
