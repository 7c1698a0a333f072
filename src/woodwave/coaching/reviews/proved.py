"""Marks moves that were made with no card hidden, by the solver's proofs.

Within one mode, whatever comes before a winnable position is winnable, and whatever follows a lost one is
lost. So the last position proved winnable and the first proved lost mark every move. A search that gives
up proves nothing, and only steers where to look next.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from woodwave.coaching.marking.efforts import EFFORT, SECOND_EFFORT
from woodwave.coaching.proofs.lines import search_within
from woodwave.coaching.reviews.asking import how_it_loses, reason_for, reason_instead, why_lost
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.reviews.winning_lines import idea_of, ways_to_win
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.sentences import speaker
from woodwave.solving.verdicts import Verdict

_MOST_SECOND_SEARCHES = 3
# A win that starts with the player's own moves can be watched in the replay, and may wander for long.
_MOST_OF_THE_PLAYERS_OWN = 16
_say = speaker("summary")


class _Bounds:
    """What is known of the positions of some turns. Place ``n`` is the position before turn ``n``."""

    def __init__(self, turns: Sequence[Turn], before_each_search: Callable[[], None]) -> None:
        self._sights = [turns[0].before, *(turn.after for turn in turns)]
        self._before_each_search = before_each_search
        self._undecided: set[int] = set()
        self.winnable, self.lost = -1, len(self._sights)
        self.winning_line: tuple[Move, ...] = ()

    def search(self, place: int, effort: float) -> Verdict:
        self._before_each_search()
        verdict, moves = search_within(self._sights[place].stand_in, self._sights[place].mode, effort)
        if verdict is Verdict.WINNABLE:
            self.winnable, self.winning_line = place, moves
        elif verdict is Verdict.LOST:
            self.lost = place
        else:
            self._undecided.add(place)
        return verdict

    def bisect(self) -> None:
        """Closes in from both sides, until the bounds meet or each stands next to an undecided place."""
        while True:
            between = sorted(place for place in self._undecided if self.winnable < place < self.lost)
            edges = [self.winnable, *between, self.lost]
            gaps = [(low, high) for low, high in (edges[:2], edges[-2:]) if high - low > 1]
            if not gaps:
                return
            self.search(sum(gaps[0]) // 2, EFFORT)

    def chance(self, place: int) -> float | None:
        return 1.0 if place <= self.winnable else 0.0 if place >= self.lost else None


def proved_marks(turns: Sequence[Turn], before_each_search: Callable[[], None]) -> list[Mark]:
    """For turns that follow one another in one mode."""
    bounds = _Bounds(turns, before_each_search)
    bounds.search(len(turns), EFFORT)
    bounds.bisect()
    for _ in range(_MOST_SECOND_SEARCHES):
        doubtful = bounds.winnable + 1
        if doubtful == bounds.lost or bounds.search(doubtful, SECOND_EFFORT) is Verdict.UNKNOWN:
            break
        bounds.bisect()
    marks = [
        Mark(turn.move, MarkGrade.FINE, bounds.chance(place), bounds.chance(place + 1))
        for place, turn in enumerate(turns)
    ]
    ways = ways_to_win(turns[: bounds.winnable], bounds.winning_line) if bounds.winnable >= 0 else []
    for place, (turn, line) in enumerate(zip(turns, ways, strict=False)):
        if line:
            reason = reason_for(turn.before, line)
            idea = idea_of(turn.before, line[:_MOST_OF_THE_PLAYERS_OWN] if place < bounds.winnable else line)
            marks[place] = replace(marks[place], best=line[0], best_reason=reason, best_line=idea)
    if 0 <= (place := bounds.winnable) < len(turns) and bounds.lost == place + 1:
        before_each_search()
        reason, (why, runs_out) = reason_instead(turns[place], ways[place]), how_it_loses(turns[place])
        marks[place] = replace(
            marks[place],
            grade=MarkGrade.LOSES,
            better=ways[place][0],
            reason=reason,
            best_reason=reason,
            why_lost=why,
            runs_out=runs_out,
        )
    elif bounds.lost == 0:
        before_each_search()
        marks[0] = replace(marks[0], note=why_lost(turns[0].before))
    elif place == len(turns) and bounds.winning_line:
        way_on = describe(turns[-1].after.stand_in, bounds.winning_line[0])
        marks[-1] = replace(marks[-1], note=_say("winning_line", move=way_on))
    return marks
