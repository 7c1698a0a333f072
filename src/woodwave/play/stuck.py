"""Whether a game can still get anywhere, and how."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from operator import gt
from typing import NamedTuple

from woodwave.play.moment import Moment
from woodwave.play.progress import progress
from woodwave.play.taps import moves_for_tapping
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

# The search runs inside a move's reply. With more positions than this, or more moves in one, it gives up.
_MOST_POSITIONS = 64
_MOST_CHOICES = 8
_MOST_POSITIONS_FOR_A_GUESS = 2_000


class _Reached(NamedTuple):
    first_move: Move
    is_progress: bool
    choices: int
    """How many moves there were in the position before."""


def is_stuck(moment: Moment, legal: list[Move] | None = None) -> bool:
    """Whether no sequence of moves makes progress; in doubt, not. ``legal`` saves listing the moves again."""
    first_moves = moment.position.legal_moves() if legal is None else legal
    return not moment.position.won and not any(
        reached.is_progress or reached.choices > _MOST_CHOICES or count == _MOST_POSITIONS
        for count, reached in enumerate(_explore(moment, first_moves))
    )


def guess(moment: Moment) -> Move | None:
    """The first move of the shortest way to some progress. It promises no win, but it never circles."""
    stock_last = sorted(moves_for_tapping(moment.position), key=lambda move: move.uses_stock)
    nearby = islice(_explore(moment, stock_last), _MOST_POSITIONS_FOR_A_GUESS)
    return next((reached.first_move for reached in nearby if reached.is_progress), None)


def _explore(moment: Moment, first_moves: list[Move]) -> Iterator[_Reached]:
    """Each new position, the nearest first."""
    game = moment.position.game
    kinds = [pile.kind for pile in game.piles]
    # Piles of one kind are interchangeable, so swapping two reaches nothing new.
    seen = {frozenset(zip(kinds, moment.position.piles, strict=True))}
    waiting: deque[tuple[Position, Move | None]] = deque([(moment.position, None)])
    while waiting:
        position, first = waiting.popleft()
        moves = position.legal_moves() if first else first_moves
        for move in moves:
            after, _ = play_turn(position, move, moment.mode)
            if (key := frozenset(zip(kinds, after.piles, strict=True))) not in seen:
                seen.add(key)
                waiting.append((after, first or move))
                is_progress = after.won or any(map(gt, progress(after), moment.best))
                yield _Reached(first or move, is_progress, len(moves))
