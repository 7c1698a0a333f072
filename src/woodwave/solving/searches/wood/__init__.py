"""Wood's search, most of which Blondes and Brunettes shares."""

from typing import ClassVar

from woodwave.rules.automatic import next_automatic_move
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.line import Line
from woodwave.solving.searches.wood.beam_widening import WideningSearch
from woodwave.solving.searches.wood.weights import GREEDY, GREEDY_HARD, SAFE
from woodwave.solving.verdicts import Verdict


class WoodSearch(WideningSearch):
    """Decides Wood."""

    quick_nodes = 150_000
    refills = False
    tables: ClassVar = {Mode.ALWAYS: GREEDY, Mode.SAFE: SAFE, Mode.OFF: SAFE}
    hard_tables: ClassVar = {Mode.ALWAYS: GREEDY_HARD}

    def run(self, line: Line, budget: Budget) -> Verdict:
        """``safe`` and ``off`` are one search: a safe move never hurts, and can be made by hand."""
        while line.mode is not Mode.ALWAYS and (move := next_automatic_move(line.position, Mode.SAFE)):
            line.play(move)
        return super().run(line, budget)


SEARCH = WoodSearch()
