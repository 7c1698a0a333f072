"""Marks moves that were made with no card hidden, by the solver's proofs.

Within one mode, whatever comes before a winnable position is winnable, and whatever follows a lost one is
lost. So two bisections mark every move: for the last position proved winnable, and the first proved lost.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from woodwave.coaching.choices import Choice
from woodwave.coaching.proofs.lines import Proof, search_within
from woodwave.coaching.reasons import reason_for
from woodwave.coaching.reviews.losses import why_lost
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn
from woodwave.solving.verdicts import Verdict

# Multiples of a search's quick budget, which is about a tenth of a second.
_EFFORT = 2.0
_SECOND_EFFORT = 10.0


def proved_marks(turns: Sequence[Turn], before_each_search: Callable[[], None]) -> list[Mark]:
    """For turns that follow one another in one mode."""
    sights = [turns[0].before, *(turn.after for turn in turns)]

    @cache
    def proof(place: int, effort: float) -> Proof:
        before_each_search()
        return search_within(sights[place].stand_in, sights[place].mode, effort)

    def first_place(start: int, verdicts: set[Verdict]) -> int:
        if proof(len(turns), _EFFORT).verdict not in verdicts:
            return len(sights)
        places = range(len(sights))
        return bisect_left(places, True, start, key=lambda place: proof(place, _EFFORT).verdict in verdicts)

    doubtful = first_place(0, {Verdict.LOST, Verdict.UNKNOWN})
    lost = first_place(doubtful, {Verdict.LOST})
    winning = proof(doubtful - 1, _EFFORT) if doubtful else None
    # One longer search may still pin the loss on the first doubtful move.
    if doubtful < lost and (second := proof(doubtful, _SECOND_EFFORT)).verdict is not Verdict.UNKNOWN:
        if second.verdict is Verdict.LOST:
            lost = doubtful
        else:
            doubtful, winning = doubtful + 1, second
    chances = [1.0] * doubtful + [None] * (lost - doubtful) + [0.0] * (len(sights) - lost)
    marks = [Mark(turn.move, MarkGrade.FINE, *chances[n : n + 2]) for n, turn in enumerate(turns)]  # type: ignore[arg-type]
    if winning and doubtful == lost < len(sights):
        turn, better = turns[lost - 1], Choice(winning.moves[0], 1.0, winning.moves)
        marks[lost - 1] = replace(
            marks[lost - 1],
            grade=MarkGrade.LOSES,
            better=better.move,
            reason=reason_for(turn.before, better, [better]),
            why_lost=why_lost(turn),
        )
    return marks
