"""One game, played to its end by a function that is given only what a person sees."""

import traceback
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import Mode, build
from woodwave.rules.errors import IllegalMoveError, quoted
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.position import Position

Player = Callable[[Sight], Move | str | None]
"""Returns a move, a move's notation, or None to give up."""

MOST_MOVES = 10_000
# One return to a position proves nothing, since a player may have a memory, or dice.
MOST_VISITS = 100
_LONGEST_MESSAGE = 200
_PACKAGE = Path(__file__).parents[2]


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


class _FaultError(Exception):
    pass


def play_out(player: Player, position: Position, mode: Mode) -> Outcome:
    """The game from here, with automatic moves made as on the table. Only Ctrl+C gets past it."""
    position = build(position, mode)[0]
    moves: list[Move] = []
    visits: Counter[Position] = Counter()
    stock_seen = False
    while not position.won:
        if not any(position.game.legal_moves(position)):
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
            move, position = _obey(answer, position)
        except _FaultError as fault:
            return Outcome(Ending.FAILED, moves, f"move {len(moves) + 1}: {fault}")
        moves.append(move)
        if not move.is_take_back:
            position = build(position, mode)[0]
    return Outcome(Ending.WON, moves)


def _ask(player: Player, sight: Sight) -> object:
    try:
        return player(sight)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise _FaultError(f"raised {described(error)}") from None


def _obey(answer: object, position: Position) -> tuple[Move, Position]:
    if not isinstance(answer, Move | str):
        raise _FaultError(f"returned {type(answer).__name__}, not a move, its notation or None")
    try:
        # By way of its notation, since a Move made by hand may hold anything.
        move = parse_move(str(answer))
        return move, position.play(move)
    except IllegalMoveError as error:
        raise _FaultError(f"illegal move {quoted(answer)}: {error}") from None


def described(error: BaseException) -> str:
    """An exception on one line, with the last place outside this package that it passed through."""
    message = " ".join(traceback.format_exception_only(error)[-1].split())[:_LONGEST_MESSAGE]
    places = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    theirs = [
        f" ({file.name}, line {line})"
        for file, line in places
        if file.is_absolute() and not file.is_relative_to(_PACKAGE)
    ]
    return message + "".join(theirs[-1:])
