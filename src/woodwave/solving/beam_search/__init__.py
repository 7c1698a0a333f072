"""A first pass that only looks for wins, in games too large to search whole."""

from woodwave.engine.encoding import MODES, encode, move_of, rules_of
from woodwave.rules.description import Description
from woodwave.rules.modes import Mode
from woodwave.solving.beam_search.beam import search
from woodwave.solving.beam_search.costs import new_appraisal
from woodwave.solving.beam_search.weights import weights_for
from woodwave.solving.beam_search.work import new_work
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import meter_of
from woodwave.solving.line import Line


def suits_beam(game: Description) -> bool:
    """Two decks go from the columns and a stock that is gone through once to foundations in suit."""
    has_only_columns = not (game.cells.count or game.reserves.cards or game.columns.refill)
    goes_up_in_suit = game.goal == "foundations" and game.foundations.build == "suit"
    has_one_pass = game.stock_size > 0 and not game.stock.redeal
    return game.decks == 2 and has_one_pass and has_only_columns and goes_up_in_suit


def play_beam_win(line: Line, budget: Budget) -> bool:
    """Plays a win on the line, if the game suits the beam and it finds one. Some nodes are always left."""
    game = line.start.game
    if not suits_beam(game.description):
        return False
    mode = line.mode if game.has_modes else Mode.OFF
    work = new_work(encode(line.start), MODES[mode], budget.nodes_left - budget.nodes_left // 8)
    length = search(rules_of(game), new_appraisal(weights_for(game.description)), work, meter_of(budget))
    for move in work.line[:length].tolist():
        line.play(move_of(game, move))
    return length > 0
