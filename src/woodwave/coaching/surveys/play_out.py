"""One game, played to its end by a function that is given only what a person sees."""

import sysconfig
import traceback
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.errors import IllegalMoveError, quoted
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.objections import legal_moves
from woodwave.rules.position import Position

Player = Callable[[Sight], Move | str | None]
"""Returns a move, a move's notation, or None to give up."""

MOST_MOVES = 10_000
# One return to a position proves nothing, since a player may have a memory, or dice.
MOST_VISITS = 100
_LONGEST_MESSAGE = 200
_LIBRARIES = (Path(__file__).parents[2], *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")))


class Ending(StrEnum):
    """How a player's game ended."""

    WON = "won"
    LOST = "lost"
    """The player gave up, or had no legal move."""
    FAILED = "failed"
    """The player broke a rule, raised an exception or never came to an end."""


class Outcome(NamedTuple):
    """A game that has been played out."""

    ending: Ending
    moves: list[Move]
    """The player's own, with no automatic ones."""
    fault: str = ""
    """What a player that failed did."""

    @property
    def won(self) -> bool:
        """Whether the player won."""
        return self.ending is Ending.WON


class PlayerFault(BaseException):
    """Ends a game as failed. It is no ``Exception``, which the player itself might catch."""


def play_out(player: Player, position: Position, mode: Mode) -> Outcome:
    """The game from here, with automatic moves made as on the table. Only Ctrl+C gets past it."""
    position = build(position, mode)[0]
    moves: list[Move] = []
    visits: Counter[Position] = Counter()
    stock_seen = False
    while not position.won:
        if not any(legal_moves(position)):
            return Outcome(Ending.LOST, moves)
        visits[position] += 1
        if visits[position] == MOST_VISITS:
            return Outcome(Ending.FAILED, moves, f"endless game: it met one position {MOST_VISITS} times")
        if len(moves) == MOST_MOVES:
            return Outcome(Ending.FAILED, moves, f"endless game: not over after {MOST_MOVES:,} moves")
        stock_seen = has_seen_stock(position, stock_seen)
        try:
            answer = _ask(player, Sight.of(position, mode, stock_seen=stock_seen))
            if answer is None:
                return Outcome(Ending.LOST, moves)
            move, position = _obey(answer, position, mode)
        except PlayerFault as fault:
            return Outcome(Ending.FAILED, moves, f"move {len(moves) + 1}: {fault}")
        moves.append(move)
    return Outcome(Ending.WON, moves)


def _ask(player: Player, sight: Sight) -> object:
    try:
        return player(sight)
    except (KeyboardInterrupt, PlayerFault):
        raise
    except BaseException as error:  # noqa: BLE001
        raise PlayerFault(f"raised {described(error)}") from None


def _obey(answer: object, position: Position, mode: Mode) -> tuple[Move, Position]:
    if not isinstance(answer, Move | str):
        raise PlayerFault(f"returned {type(answer).__name__}, not a move, its notation or None")
    try:
        # By way of its notation, since a Move made by hand may hold anything.
        move = parse_move(str(answer))
        return move, play_turn(position, move, mode)[0]
    except IllegalMoveError as error:
        raise PlayerFault(f"illegal move {quoted(answer)}: {error}") from None


def described(error: BaseException) -> str:
    """An exception on one line, with the last place in the user's own code that it passed through."""
    # Indented lines quote the source of a syntax error.
    message = next(line for line in traceback.format_exception_only(error) if not line.startswith(" "))
    places = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((Path(str(error.filename)), error.lineno))
    theirs = [
        f" ({file.name}, line {line})"
        for file, line in places
        if file.is_absolute() and not any(map(file.is_relative_to, _LIBRARIES))
    ]
    return " ".join(message.split())[:_LONGEST_MESSAGE] + "".join(theirs[-1:])
