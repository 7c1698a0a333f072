"""Where the chance to win went in a game."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from woodwave.coaching.reviews.marks import Mark
from woodwave.coaching.reviews.turns import Turn

_MOST_NAMED = 3
_LEAST_NAMED = 0.005
_MOVES_IN_A_DECISION = 3


class Reckoning(NamedTuple):
    """Each part is a sum of chances. Luck can bring a chance back, so a sum can pass 1."""

    moves: float
    """What the moves gave away, whatever their grades."""
    luck: float
    """What the cards added, and any other change in an estimate that no move is charged with."""
    switches: float
    """What switches of the building mode added."""
    left: float
    """The chance that remained after the last move, unless it won."""

    @classmethod
    def of(cls, marks: Sequence[Mark]) -> "Reckoning":
        """A win that the solver loses track of was given up too, by some later move or by stopping."""
        unplaced = sum(mark.before == 1 and mark.chance is None for mark in marks)
        return cls(
            moves=sum(mark.cost for mark in marks) + unplaced,
            luck=sum(mark.luck for mark in marks) + sum(_uncharged(*pair) for pair in pairwise(marks)),
            switches=sum(mark.by_switch for mark in marks),
            left=(marks[-1].after or 0.0) if marks and not marks[-1].wins else 0.0,
        )

    @property
    def cost(self) -> float:
        """All that was given away: by moves, by switches of mode and by stopping."""
        return self.moves + max(0.0, -self.switches) + self.left


def _uncharged(mark: Mark, following: Mark) -> float:
    """A move is charged with only the real share of a drop, but the next estimate starts from all of it."""
    if not mark.is_estimate or mark.after is None or following.before is None:
        return 0.0
    return following.before - following.by_switch - mark.after


def costliest(turns: Sequence[Turn], marks: Sequence[Mark]) -> list[int]:
    """The places of up to three decisions, the costliest first. Its costliest move stands for each."""
    named: list[int] = []
    for place in sorted(range(len(marks)), key=lambda place: -marks[place].cost):
        if len(named) == _MOST_NAMED or marks[place].cost < _LEAST_NAMED:
            break
        if not any(_is_one_decision(turns, marks, *sorted((place, other))) for other in named):
            named.append(place)
    return named


def _is_one_decision(turns: Sequence[Turn], marks: Sequence[Mark], first: int, second: int) -> bool:
    """Whether the second move follows the first through, or passes up the same play once more."""
    if second - first < _MOVES_IN_A_DECISION and not any(turn.shows_a_card for turn in turns[first:second]):
        return True
    one, other = marks[first].best, marks[second].best
    if not one or not other or one.uses_stock or other.uses_stock or one.source != other.source:
        return False
    return turns[first].before[one.source][-one.count] == turns[second].before[other.source][-other.count]
