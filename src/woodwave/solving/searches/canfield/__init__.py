"""Canfield's search, which is exact."""

from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, WON, meter_of
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.canfield.best_first import moves_to, new_workspace, search
from woodwave.solving.searches.canfield.translation import Player, encode
from woodwave.solving.verdicts import Verdict


class CanfieldSearch(Search):
    """A best-first search over the moves that cannot be taken back."""

    quick_nodes = 60_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position, and plays a win on the line."""
        space = new_workspace()
        outcome, entry = search(*encode(line.start, line.mode), space, meter_of(budget))
        if outcome == WON:
            Player(line).play(moves_to(entry, space))
        return VERDICTS[outcome]


SEARCH = CanfieldSearch()
