"""Whether a game can still get anywhere, and how."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from operator import gt

from woodwave.play.advice import moves_for_tapping
from woodwave.play.moment import Moment
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

# The search runs inside a move's reply. Past this many positions the answer is "not stuck".
_MOST_POSITIONS = 120
_MOST_POSITIONS_FOR_A_GUESS = 2_000


def is_stuck(moment: Moment, legal: Iterable[Move] | None = None) -> bool:
    """Whether no sequence of moves makes progress; in doubt, not. ``legal`` saves listing the moves again."""
    first_moves = moment.position.legal_moves() if legal is None else legal
    reached = enumerate(_explore(moment, first_moves))
    return not moment.position.won and not any(
        ahead or count == _MOST_POSITIONS for count, (_, ahead) in reached
    )


def guess(moment: Moment) -> Move | None:
    """The first move of the shortest way to some progress. It promises no win, but it never circles."""
    stock_last = sorted(moves_for_tapping(moment.position), key=lambda move: move.uses_stock)
    reached = zip(range(_MOST_POSITIONS_FOR_A_GUESS), _explore(moment, stock_last), strict=False)
    return next((first for _, (first, ahead) in reached if ahead), None)


def _explore(moment: Moment, first_moves: Iterable[Move]) -> Iterator[tuple[Move, bool]]:
    """For each new position, nearest first: the first move toward it, and whether it is progress."""
    game = moment.position.game
    seen = {_ignoring_pile_order(moment.position)}
    waiting: deque[tuple[Position, Move | None]] = deque([(moment.position, None)])
    while waiting:
        position, first = waiting.popleft()
        for move in game.legal_moves(position) if first else first_moves:
            after, _ = play_turn(position, move, moment.mode)
            if (key := _ignoring_pile_order(after)) not in seen:
                seen.add(key)
                waiting.append((after, first or move))
                yield first or move, after.won or any(map(gt, game.progress(after), moment.best))


def _ignoring_pile_order(position: Position) -> Hashable:
    """Piles of one kind are interchangeable, so swapping two reaches nothing new."""
    kinds = (pile.kind for pile in position.game.piles)
    return tuple(sorted(zip(kinds, position.piles, strict=True)))
