"""One search for any description, on the engine. See docs/contribute/solver.md."""

from woodwave.engine.encoding import encode, move_of, rules_of
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.general_search.best_first import new_work, search
from woodwave.solving.general_search.plan import new_plan
from woodwave.solving.general_search.reductions import reductions_for
from woodwave.solving.general_search.weights import weights_for
from woodwave.solving.kernel.budget import VERDICTS, meter_of
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.verdicts import Verdict


class GeneralSearch(Search):
    """It is exact: a position is left unknown only when the budget or the table runs out."""

    quick_nodes = 150_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position, and plays a win on the line."""
        game = line.start.game
        mode = line.mode if game.has_modes else Mode.OFF
        rules, start = rules_of(game), encode(line.start)
        plan = new_plan(rules, start, mode, reductions_for(line.start, mode), weights_for(game, mode))
        outcome, moves = search(rules, plan, new_work(rules, start, budget.nodes_left + 1), meter_of(budget))
        for move in moves:
            line.play(move_of(game, move))
        return VERDICTS[outcome]


SEARCH = GeneralSearch()
