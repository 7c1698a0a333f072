"""Whether a game can still get anywhere."""

from collections import deque
from collections.abc import Hashable, Iterable

from woodwave.play.moment import Moment
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

# The search runs inside a move's reply. Past this many positions the answer is "not stuck".
_MOST_POSITIONS = 120


def is_stuck(moment: Moment, legal: Iterable[Move] | None = None) -> bool:
    """Whether no sequence of moves makes progress; in doubt, not. ``legal`` saves listing the moves again."""
    game = moment.position.game
    if moment.position.won:
        return False
    seen = {_ignoring_pile_order(moment.position)}
    waiting = deque([moment.position])
    while waiting:
        position = waiting.popleft()
        for move in legal or game.legal_moves(position):
            after, _ = play_turn(position, move, moment.mode)
            if after.won or any(
                now > best for now, best in zip(game.progress(after), moment.best, strict=True)
            ):
                return False
            if (key := _ignoring_pile_order(after)) not in seen:
                if len(seen) == _MOST_POSITIONS:
                    return False
                seen.add(key)
                waiting.append(after)
        legal = None
    return True


def _ignoring_pile_order(position: Position) -> Hashable:
    """Piles of one kind are interchangeable, so swapping two reaches nothing new."""
    kinds = (pile.kind for pile in position.game.piles)
    return tuple(sorted(zip(kinds, position.piles, strict=True)))
