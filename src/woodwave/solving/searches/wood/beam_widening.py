"""The search that Wood and Blondes and Brunettes share: a beam, widened until it decides."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from woodwave.rules.modes import Mode
from woodwave.rules.piles import RESERVE, STOCK
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import UNKNOWN, VERDICTS, meter_of
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.wood.beam import search_beam
from woodwave.solving.searches.wood.deal import Deal, count_climbs, count_columns, encode
from woodwave.solving.searches.wood.state import State
from woodwave.solving.searches.wood.stock_forecast import forecast
from woodwave.solving.searches.wood.translation import play_moves
from woodwave.solving.searches.wood.weights import schedule, varied
from woodwave.solving.verdicts import Verdict

# The widest pass holds about 200 MB, and is repeated with other weights where there is time.
_WIDEST = 2**17
_WIDTHS = (8, 32, 128, *(2**power for power in range(9, 17)), *[_WIDEST] * 16)
_HARD_WIDTHS = (128, 128, 128, 256, *_WIDTHS[3:])
_PLAIN_PASSES = 2


class WideningSearch(Search):
    """Runs wider and wider passes, until one wins or leaves nothing out."""

    refills: ClassVar[bool]
    """Whether a gap is filled at once."""
    tables: ClassVar[Mapping[Mode, Words]]
    """The weights for each mode."""
    hard_tables: ClassVar[Mapping[Mode, Words]] = {}
    """Weights with which to start narrow again, once the quick passes have failed."""

    def prepare(self, position: Position, mode: Mode) -> tuple[Deal, State]:
        """All that a pass needs to know of the position."""
        deal, start = encode(position, mode, refills=self.refills)
        forecast(deal, len(position[RESERVE]))
        return deal, start

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Searches from the end of the line."""
        deal, start = self.prepare(line.position, line.mode)
        layers = len(line.position[STOCK]) + 1
        for width, table in self._passes(line.mode, budget):
            if budget.nodes_used > self.quick_nodes:
                # No sooner, since Wood's catalogue rests on passes without these.
                count_climbs(deal)
                count_columns(deal, line.position)
            outcome, moves = search_beam(deal, start, width, schedule(table, layers), meter_of(budget))
            if outcome != UNKNOWN or budget.spent:
                break
        # Also without a win, so that warming up compiles the translation.
        play_moves(line, deal, start, moves)
        return VERDICTS[outcome]

    def _passes(self, mode: Mode, budget: Budget) -> Iterator[tuple[int, Words]]:
        """The width and the weights of each pass."""
        for number, width in enumerate(_WIDTHS):
            if mode in self.hard_tables and budget.nodes_used > self.quick_nodes:
                for seed, hard_width in enumerate(_HARD_WIDTHS):
                    yield hard_width, varied(self.hard_tables[mode], seed)
                return
            yield width, self.tables[mode] if number < _PLAIN_PASSES else varied(self.tables[mode], number)
