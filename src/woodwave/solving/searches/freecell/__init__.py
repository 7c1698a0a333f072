"""FreeCell's search, which is exact. See docs/solvers/freecell.md."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, WON, meter_of
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.freecell import restarts
from woodwave.solving.searches.freecell.beam import beam
from woodwave.solving.searches.freecell.encoding import encode
from woodwave.solving.searches.freecell.least_moves import tabulate
from woodwave.solving.searches.freecell.moves import Variant
from woodwave.solving.searches.freecell.restart_plans import DECIDING, SHORTENING, SWEEPING
from woodwave.solving.searches.freecell.state import CELLS
from woodwave.solving.searches.freecell.translation import play_steps
from woodwave.solving.searches.freecell.weights import BEAM, QUICK, SHORT
from woodwave.solving.verdicts import Verdict

_FIRST_WIDTH = 100
# The most positions that a beam may hold, which keeps it within the memory of the complete search.
_BEAM_ROOM = 1_500_000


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

    def shorter_lines(self, line: Line, budget: Budget) -> Iterator[Line]:
        """Ever wider beams, each bounded by the best line so far."""
        columns, cells = encode(line.start)
        problem = (columns, cells, _variant(line.mode), tabulate(columns))
        for attempt in count():
            most = sum(turn.move.target.kind is not Kind.FOUNDATION for turn in line.turns) - 1
            width = _FIRST_WIDTH << attempt
            if most < 0 or budget.spent or width * (most + 1) > _BEAM_ROOM:
                return
            steps, narrow = beam(*problem, BEAM[attempt % len(BEAM)], width, most, meter_of(budget))
            if len(steps):
                found = Line(line.start, line.mode)
                play_steps(found, steps)
                yield found
            if not narrow:
                return

    def sweep(self, numbers: Sequence[int], mode: Mode, budget: Budget) -> list[tuple[Verdict, int]]:
        """Deals and decides them all in compiled code."""
        found = np.zeros((3, len(numbers)), np.int64)
        restarts.sweep(np.array(numbers, np.int64), _variant(mode), SWEEPING, QUICK, meter_of(budget), found)
        return [(VERDICTS[outcome], nodes) for outcome, nodes in found[:2].T.tolist()]

    def warm_up_shortening(self, game: Game) -> None:
        """Runs the smallest of beams."""
        columns, cells = encode(Position.of(game, {}))
        beam(columns, cells, _variant(Mode.OFF), tabulate(columns), BEAM[0], 1, 0, meter_of(Budget()))


def _variant(mode: Mode) -> Variant:
    """Safe building takes only needless cards, which the search sends home anyway, so it is like none."""
    return Variant(mode is Mode.ALWAYS, CELLS)


SEARCH = FreeCellSearch()
