"""Wave Motion's search, which is exact."""

from collections.abc import Sequence

import numpy as np

from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, WON, meter_of
from woodwave.solving.kernel.suit_bits import CARD_AT, PLACE_OF
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.wave_motion import depth_first
from woodwave.solving.searches.wave_motion.depth_first import new_workspace
from woodwave.solving.searches.wave_motion.moves import play_in_order
from woodwave.solving.searches.wave_motion.state import NO_CARD, RESERVES_SHAPE
from woodwave.solving.verdicts import Verdict


class WaveMotionSearch(Search):
    """A depth-first search over the sets of cards that have left the reserves."""

    quick_nodes = 200_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position, and plays a win on the line."""
        start = line.start
        order = np.zeros(sum(len(start[pile]) for pile in start.game.reserves), np.int64)
        outcome = depth_first.solve(*_encode(start), new_workspace(), meter_of(budget), order)
        if outcome == WON:
            play_in_order(line, [CARD_AT[place] for place in order.tolist()])
        return VERDICTS[outcome]

    def sweep(
        self, game: Game, numbers: Sequence[int], mode: Mode, budget: Budget
    ) -> list[tuple[Verdict, int]]:
        """Deals and decides them all in compiled code."""
        outcomes, nodes = np.zeros((2, len(numbers)), np.int64)
        depth_first.sweep(np.array(numbers, np.int64), new_workspace(), meter_of(budget), outcomes, nodes)
        return list(zip((VERDICTS[outcome] for outcome in outcomes.tolist()), nodes.tolist(), strict=True))


def _encode(position: Position) -> tuple[int, Words]:
    """The cards that are out, and those of each reserve."""
    game = position.game
    reserves = np.full(RESERVES_SHAPE, NO_CARD, np.int64)
    for row, pile in zip(reserves, game.reserves, strict=True):
        row[: len(position[pile])] = [PLACE_OF[card] for card in position[pile]]
    return sum(1 << PLACE_OF[card] for pile in game.columns for card in position[pile]), reserves


SEARCH = WaveMotionSearch()
