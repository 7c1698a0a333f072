"""What the solver can say about a game in progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget, Cancel
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line, shorten_line
from woodwave.solving.verdicts import Verdict

# Every limit is in nodes, so that a busy server gives the same answers as an idle one.
# These are multiples of the search's quick budget, which is about a tenth of a second.
_FULL_EFFORT = 25
_PROBING_EFFORT = 10
_SHORTENING_EFFORT = 8
_EFFORT_FOR_A_QUESTION = 150
# Even a search of a few nodes takes a while to set up.
_MOST_SEARCHES_AN_EFFORT = 10


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """The last moment known to be winnable. ``certain`` says that the next one is proved lost."""

    moment: Moment
    certain: bool


class Analyst:
    """Searches on behalf of one question, within one allowance of nodes, and remembers the wins it finds."""

    def __init__(self, known: KnownWins, cancel: Cancel | None = None) -> None:
        self.known = known
        self._cancel = cancel
        self._nodes_used = 0
        self._lost: set[Moment] = set()
        self._effort_in_vain: dict[Moment, int] = {}

    def knows_win(self, moment: Moment) -> bool:
        """Whether the moment is winnable without any search."""
        return moment.position.won or self.known.next_move(moment.position, moment.mode) is not None

    def verdict(self, moment: Moment, effort: int = _FULL_EFFORT) -> Verdict:
        """Whether the game can be won from that moment, in its mode."""
        if self.knows_win(moment):
            return Verdict.WINNABLE
        if moment in self._lost:
            return Verdict.LOST
        if self._effort_in_vain.get(moment, 0) >= effort:
            return Verdict.UNKNOWN
        verdict = self._search(moment, effort)
        if verdict is Verdict.LOST:
            self._lost.add(moment)
        elif verdict is Verdict.UNKNOWN:
            self._effort_in_vain[moment] = effort
        return verdict

    def shorten(self, moment: Moment) -> None:
        """Makes the known win from that moment, if there is one, shorter."""
        line = Line(moment.position, moment.mode)
        for _, move in self.known.follow(moment.position, moment.mode):
            line.play(move)
        if line.turns:
            quick = search_for(moment.position.game).quick_nodes
            shorten_line(line, Budget(nodes=_SHORTENING_EFFORT * quick, cancel=self._cancel))
            self.known = self.known.adding(line)

    def better_mode(self, play: Playthrough) -> Mode | None:
        """``off``, if no win is known with automatic building and one is after switching it off."""
        if not play.game.has_modes or play.now.mode is Mode.OFF or self.verdict(play.now) is Verdict.WINNABLE:
            return None
        return (
            Mode.OFF if self.verdict(play.switch(Mode.OFF).now, _PROBING_EFFORT) is Verdict.WINNABLE else None
        )

    def turning_point(self, moments: Sequence[Moment]) -> TurningPoint | None:
        """The last moment known to be winnable. None if that is the very last, or if there is none."""
        if self.verdict(moments[-1]) is Verdict.WINNABLE:
            return None
        # Within one mode, whatever comes before a winnable moment is winnable. A switch can undo a loss.
        stretches = [
            list(places) for _, places in groupby(range(len(moments)), lambda place: moments[place].mode)
        ]
        for stretch in reversed(stretches):
            first = max((place for place in stretch if self.knows_win(moments[place])), default=stretch[0])
            if self.verdict(moments[first], _PROBING_EFFORT) is Verdict.WINNABLE:
                last = self._last_winnable(moments, first, min(stretch[-1] + 1, len(moments) - 1))
                return TurningPoint(moments[last], self.verdict(moments[last + 1]) is Verdict.LOST)
        return None

    def _last_winnable(self, moments: Sequence[Moment], winnable: int, beyond: int) -> int:
        while beyond - winnable > 1:
            middle = (winnable + beyond) // 2
            if self.verdict(moments[middle], _PROBING_EFFORT) is Verdict.WINNABLE:
                winnable = middle
            else:
                beyond = middle
        return winnable

    def _search(self, moment: Moment, effort: int) -> Verdict:
        quick = search_for(moment.position.game).quick_nodes
        nodes = min(effort * quick, _EFFORT_FOR_A_QUESTION * quick - self._nodes_used)
        if nodes <= 0:
            return Verdict.UNKNOWN
        budget = Budget(nodes=nodes, cancel=self._cancel)
        verdict, line = find_line(moment.position, moment.mode, budget)
        self._nodes_used += max(budget.nodes_used, quick // _MOST_SEARCHES_AN_EFFORT)
        if verdict is Verdict.WINNABLE:
            self.known = self.known.adding(line)
        return verdict
