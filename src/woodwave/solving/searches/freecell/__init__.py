"""The search for FreeCell's family, which is exact."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from woodwave.rules.dealing import arrange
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
from woodwave.solving.searches.freecell.cards import CARD_AT
from woodwave.solving.searches.freecell.encoding import encode
from woodwave.solving.searches.freecell.least_moves import tabulate
from woodwave.solving.searches.freecell.restart_plans import DECIDING, SHORTENING, SWEEPING
from woodwave.solving.searches.freecell.translation import play_steps
from woodwave.solving.searches.freecell.variant import variant_of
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
        problem, meter = (
            (*encode(line.start), variant_of(line.start.game, line.mode), False),
            meter_of(budget),
        )
        outcome, steps = restarts.solve(*problem, DECIDING, QUICK, meter)
        if outcome == WON:
            again, shorter = restarts.solve(*problem, SHORTENING, SHORT, meter)
            play_steps(line, min(shorter, steps, key=len) if again == WON else steps)
        return VERDICTS[outcome]

    def shorter_lines(self, line: Line, budget: Budget) -> Iterator[Line]:
        """Ever wider beams, each bounded by the best line so far."""
        columns, cells = encode(line.start)
        variant = variant_of(line.start.game, line.mode)
        problem = (columns, cells, variant, tabulate(columns, variant.colour))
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

    def sweep(
        self, game: Game, numbers: Sequence[int], mode: Mode, budget: Budget
    ) -> list[tuple[Verdict, int]]:
        """Deals and decides them all in compiled code."""
        found = np.zeros((3, len(numbers)), np.int64)
        dealing = encode(arrange(game, CARD_AT)), variant_of(game, mode)
        restarts.sweep(np.array(numbers, np.int64), *dealing, SWEEPING, QUICK, meter_of(budget), found)
        return [(VERDICTS[outcome], nodes) for outcome, nodes in found[:2].T.tolist()]

    def warm_up_shortening(self, game: Game) -> None:
        """Runs the smallest of beams."""
        columns, cells = encode(Position.of(game, {}))
        variant = variant_of(game, Mode.OFF)
        beam(columns, cells, variant, tabulate(columns, variant.colour), BEAM[0], 1, 0, meter_of(Budget()))


SEARCH = FreeCellSearch()
