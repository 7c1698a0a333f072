"""Wave Motion's search, which is exact."""

from collections.abc import Sequence

import numpy as np

from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, meter_of
from woodwave.solving.kernel.units import lent_memory
from woodwave.solving.search import Search
from woodwave.solving.searches.wave_motion import depth_first
from woodwave.solving.verdicts import Verdict


class WaveMotionSearch(Search):
    """A depth-first search over the sets of cards that have left the reserves."""

    unit = depth_first.solve
    quick_nodes = 200_000

    def sweep(
        self, game: Game, numbers: Sequence[int], mode: Mode, budget: Budget
    ) -> list[tuple[Verdict, int]]:
        """Deals and decides them all in compiled code."""
        outcomes, nodes = np.zeros((2, len(numbers)), np.int64)
        with lent_memory():
            depth_first.sweep(np.array(numbers, np.int64), meter_of(budget), outcomes, nodes)
        return list(zip((VERDICTS[outcome] for outcome in outcomes.tolist()), nodes.tolist(), strict=True))


SEARCH = WaveMotionSearch()
