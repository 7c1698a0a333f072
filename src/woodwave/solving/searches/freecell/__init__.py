"""The search for FreeCell's family, which is exact."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from woodwave.engine.encoding import MODES, encode, rules_of
from woodwave.rules.cards import PACK
from woodwave.rules.dealing import arrange
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, meter_of
from woodwave.solving.kernel.units import lent_memory
from woodwave.solving.search import Search
from woodwave.solving.searches.freecell import restarts, tasks
from woodwave.solving.searches.freecell.restart_plans import DECIDING, SHORTENING, SWEEPING, plans_of
from woodwave.solving.verdicts import Verdict


class FreeCellSearch(Search):
    """A best-first search over every position that can be reached."""

    unit = tasks.solve
    quick_nodes = 600_000

    def tuning(self, game: Game) -> Any:
        """The attempts to make."""
        return plans_of(DECIDING, SHORTENING)

    def sweep(
        self, game: Game, numbers: Sequence[int], mode: Mode, budget: Budget
    ) -> list[tuple[Verdict, int]]:
        """Deals and decides them all in compiled code."""
        found = np.zeros((len(numbers), 2), np.int64)
        dealing = rules_of(game), encode(arrange(game, PACK)), MODES[mode]
        with lent_memory():
            restarts.sweep(np.array(numbers, np.int64), *dealing, np.array(SWEEPING), meter_of(budget), found)
        return [(VERDICTS[outcome], nodes) for outcome, nodes in found.tolist()]


SEARCH = FreeCellSearch()
