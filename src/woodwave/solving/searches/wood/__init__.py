"""Wood's search: a beam, widened until it wins or leaves nothing out. See docs/solvers/wood.md."""

from woodwave.rules.automatic import Mode
from woodwave.rules.piles import STOCK
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.meter import UNKNOWN, VERDICTS, meter_of
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.wood.beam import search_beam
from woodwave.solving.searches.wood.deal import encode
from woodwave.solving.searches.wood.translation import play_moves, play_safe_moves
from woodwave.solving.searches.wood.weights import GREEDY, SAFE, schedule, varied
from woodwave.solving.verdicts import Verdict

# The widest pass holds about 200 MB, and is repeated with other weights where there is time.
_WIDEST = 2**17
_WIDTHS = (8, 32, 128, *(2**power for power in range(9, 17)), *[_WIDEST] * 16)
_PLAIN_PASSES = 2


class WoodSearch(Search):
    """Decides Wood."""

    quick_nodes = 150_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """``safe`` and ``off`` are one search: a safe move never hurts, and can be made by hand."""
        greedy = line.mode is Mode.ALWAYS
        if not greedy:
            play_safe_moves(line)
        deal, start = encode(line.position, greedy=greedy)
        table, layers = GREEDY if greedy else SAFE, len(line.position[STOCK]) + 1
        for number, width in enumerate(_WIDTHS):
            weights = schedule(table if number < _PLAIN_PASSES else varied(table, number), layers)
            outcome, moves = search_beam(deal, start, width, weights, meter_of(budget))
            if outcome != UNKNOWN or budget.spent:
                break
        play_moves(line, moves)
        return VERDICTS[outcome]


SEARCH = WoodSearch()
