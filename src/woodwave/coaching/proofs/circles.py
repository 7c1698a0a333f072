"""Follows the solver with no memory, and still never goes round in a circle.

The first move of a fresh search can undo the first move of the last one. So the coach looks at where such
first moves lead. If they reach a gain, it plays them. If they run into a circle, every position that leads
there finds the same circle, and so can agree on one winning line out of it: those that lie on the line
follow it, and the rest carry on to the circle. That line may lead into another circle, and that one's line
back; then the two make a larger circle, which is left in the same way. Each round merges circles, so the
rounds end.
"""

from typing import NamedTuple

from woodwave.coaching.proofs.gains import way_to_progress, work_left
from woodwave.coaching.proofs.lines import finish, prove
from woodwave.rules.automatic import next_automatic_move, play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


class _Way(NamedTuple):
    moves: tuple[Move, ...]
    wins: bool


def way_on(position: Position, mode: Mode) -> tuple[Move, ...]:
    """The coach's move and those meant to follow it. Empty if the game is won or no move gets anywhere."""
    if moves := finish(position, mode):
        return moves
    ways = _Ways(mode, work_left(position))
    rounds = 0
    while ways.circle(position, rounds):
        rounds += 1
    return ways.way(position, rounds).moves


class _Ways:
    """The ways on from positions that have the same work left."""

    def __init__(self, mode: Mode, left: int) -> None:
        self._mode = mode
        self._left = left
        self._known: dict[tuple[Position, int], _Way] = {}

    def way(self, position: Position, rounds: int) -> _Way:
        """The way on, after so many rounds of leaving circles."""
        if (position, rounds) not in self._known:
            if rounds:
                way_out = self._way_out(self.circle(position, rounds - 1), rounds - 1)
                way = way_out.get(position) or self.way(position, rounds - 1)
            else:
                way = self._first_thought(position)
            self._known[position, rounds] = way
        return self._known[position, rounds]

    def circle(self, position: Position, rounds: int) -> list[Position]:
        """The circle that those ways run into. Empty if they reach a gain or an end."""
        passed: list[Position] = []
        while position not in passed:
            if not (moves := self.way(position, rounds).moves):
                return []
            passed.append(position)
            position, _ = play_turn(position, moves[0], self._mode)
            if self._is_past_circling(position):
                return []
        return passed[passed.index(position) :]

    def _is_past_circling(self, position: Position) -> bool:
        return work_left(position) < self._left or position.won or bool(finish(position, self._mode))

    def _first_thought(self, position: Position) -> _Way:
        moves = prove(position, self._mode).moves
        # A player expects a card that nothing could need to go up first. Under some rules that can lose:
        # it may take the foundation that its twin needed, or empty a column that is then refilled.
        if safe := next_automatic_move(position, Mode.SAFE):
            after, _ = play_turn(position, safe, self._mode)
            if not moves or after.won or prove(after, self._mode).moves:
                return _Way((safe,), wins=False)
        if moves:
            return _Way(moves, wins=True)
        return _Way(way_to_progress(position, self._mode), wins=False)

    def _way_out(self, circle: list[Position], rounds: int) -> dict[Position, _Way]:
        """The shortest winning line from the circle, as the rest of it from each position on it."""
        if not circle:
            return {}
        # There is one, since safe moves and ways to progress cannot circle by themselves.
        lines = [(way.moves, position) for position in circle if (way := self.way(position, rounds)).wins]
        moves, position = min(lines, key=lambda line: (len(line[0]), str(line[1])))
        way_out = {}
        for number, move in enumerate(moves):
            way_out[position] = _Way(moves[number:], wins=True)
            position, _ = play_turn(position, move, self._mode)
            if self._is_past_circling(position):
                break
        return way_out
