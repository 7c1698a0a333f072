"""One search for any description, on the engine. See docs/contribute/solver.md."""

from woodwave.engine.encoding import encode, move_of, rules_of
from woodwave.engine.state import State
from woodwave.rules.modes import Mode
from woodwave.solving.beam_search import play_beam_win
from woodwave.solving.budget import Budget
from woodwave.solving.general_search.attempts import Attempt, attempts_for
from woodwave.solving.general_search.best_first import new_work, search
from woodwave.solving.general_search.plan import new_plan
from woodwave.solving.general_search.weights import varied, weights_for
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, meter_of
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.verdicts import Verdict


class GeneralSearch(Search):
    """It is exact: a position is left unknown only when the budget or the table runs out."""

    quick_nodes = 150_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position, and plays a win on the line."""
        if line.start.won or play_beam_win(line, budget):
            return Verdict.WINNABLE
        game = line.start.game
        mode = line.mode if game.has_modes else Mode.OFF
        start = encode(line.start)
        finished: set[Attempt] = set()
        for attempt in attempts_for(line.start, mode):
            question = attempt._replace(most_positions=None, variation=0)
            if question in finished:
                continue
            outcome, moves = _search(attempt, start, budget)
            if outcome == WON and attempt.proves_win:
                for move in moves:
                    line.play(move_of(game, move))
                return Verdict.WINNABLE
            if outcome == LOST and attempt.proves_loss:
                return Verdict.LOST
            if budget.spent:
                break
            if outcome != UNKNOWN:
                finished.add(question)
        return Verdict.UNKNOWN


def _search(attempt: Attempt, start: State, budget: Budget) -> tuple[int, list[int]]:
    rules = rules_of(attempt.game)
    weights = varied(weights_for(attempt.game, attempt.mode), attempt.variation)
    plan = new_plan(rules, start, attempt.mode, attempt.reductions, weights)
    work = new_work(rules, plan, start, attempt.most_positions or budget.nodes_left + 1)
    return search(rules, plan, work, meter_of(budget))


SEARCH = GeneralSearch()
