"""FreeCell's search, which is exact. See docs/solvers/freecell.md."""

from collections.abc import Sequence

import numpy as np

from woodwave.rules.automatic import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, WON, meter_of
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.freecell import restarts
from woodwave.solving.searches.freecell.encoding import encode
from woodwave.solving.searches.freecell.moves import Variant
from woodwave.solving.searches.freecell.restart_plans import DECIDING, SHORTENING, SWEEPING
from woodwave.solving.searches.freecell.state import CELLS
from woodwave.solving.searches.freecell.translation import play_steps
from woodwave.solving.searches.freecell.weights import QUICK, SHORT
from woodwave.solving.verdicts import Verdict


class FreeCellSearch(Search):
    """A best-first search over every position that can be reached."""

    quick_nodes = 600_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position. If it is won, a less greedy search has one try at a shorter line."""
        problem, meter = (*encode(line.start), _variant(line.mode)), meter_of(budget)
        outcome, steps = restarts.solve(*problem, DECIDING, QUICK, meter)
        if outcome == WON:
            again, shorter = restarts.solve(*problem, SHORTENING, SHORT, meter)
            play_steps(line, min(shorter, steps, key=len) if again == WON else steps)
        return VERDICTS[outcome]

    def sweep(self, numbers: Sequence[int], mode: Mode, budget: Budget) -> list[tuple[Verdict, int]]:
        """Deals and decides them all in compiled code."""
        found = np.zeros((3, len(numbers)), np.int64)
        restarts.sweep(np.array(numbers, np.int64), _variant(mode), SWEEPING, QUICK, meter_of(budget), found)
        return [(VERDICTS[outcome], nodes) for outcome, nodes in found[:2].T.tolist()]


def _variant(mode: Mode) -> Variant:
    """Safe building takes only needless cards, which the search sends home anyway, so it is like none."""
    return Variant(mode is Mode.ALWAYS, CELLS)


SEARCH = FreeCellSearch()
