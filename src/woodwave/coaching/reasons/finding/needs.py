"""How much a card is needed, and whether it can be reached, by what a player can count."""

from woodwave.coaching.reasons.finding.case import NOTHING, Case, card_of, pile_of
from woodwave.coaching.seen import UNKNOWN
from woodwave.engine.moves import wanted_by_foundations
from woodwave.engine.playing import is_safe
from woodwave.engine.state import GAP_KING, cards_in, height, is_red, next_lower, size
from woodwave.solving.kernel.compiler import helper


@helper
def is_nearly_up(case: Case, spot: int) -> bool:
    """Whether the card does not fit a foundation, and would after one other."""
    card, wanted = card_of(case, spot), wanted_by_foundations(case.rules, case.start)
    return not wanted >> card & 1 and next_lower(case.rules.foundation_order, card) & wanted != 0


@helper
def could_be_built_on(case: Case, spot: int) -> bool:
    """Whether a card that is not yet up may lie on this one. A base card needs no such place."""
    card = card_of(case, spot)
    return height(card) > 1 and not is_safe(case.rules, case.start, card)


@helper
def others_are_in_reserve(case: Case, spot: int) -> bool:
    """Whether other cards like this one are still in play, and each is covered in the reserve."""
    rules, starts = case.rules, case.start.starts
    buried = 0
    for pile in range(rules.first_reserve, rules.first_column):
        for other in range(starts[pile], starts[pile + 1] - 1):
            buried += other != spot and are_alike(case, spot, other)
    return buried > 0 and buried == others_in_play(case, spot)


@helper
def others_in_play(case: Case, spot: int) -> int:
    """How many other cards like this one are not yet up, seen or not."""
    rules = case.rules
    others: int = rules.decks * max(4 // rules.suits, 1 + case.by_colour) - 1
    for other in range(case.start.starts[rules.first_cell]):
        others -= other != spot and are_alike(case, spot, other)
    return others


@helper
def spare(case: Case, spot: int) -> int:
    """Another card like this one, on top of a column."""
    for column in range(case.rules.first_column, case.rules.waste):
        other: int = case.start.starts[column + 1] - 1
        if size(case.start, column) and other != spot and are_alike(case, spot, other):
            return other
    return NOTHING


@helper
def are_alike(case: Case, spot: int, other_spot: int) -> bool:
    """Whether the rules never tell the two cards apart."""
    card, other = card_of(case, spot), card_of(case, other_spot)
    looks_alike = height(card) == height(other) and is_red(card) == is_red(other)
    return card == other or (case.by_colour and looks_alike)


@helper
def is_locked_away(case: Case, spot: int) -> bool:
    """Whether the card is in a game's one reserve, where each card holds up all the rest."""
    return bool(pile_of(case, spot) == case.rules.first_reserve == case.rules.first_column - 1)


@helper
def needs_room(case: Case, gaps: int) -> bool:
    """Whether one more empty column is worth naming. Cards still to come from the stock can use two."""
    return gaps <= (size(case.start, case.rules.stock) > 0)


@helper
def hides_cards(case: Case) -> bool:
    """Whether any card is hidden, so that the plan may end before it can use what it has gained."""
    is_hidden = False
    for spot in range(case.rules.cards):
        is_hidden |= card_of(case, spot) == UNKNOWN
    return is_hidden


@helper
def gaps_take_kings(case: Case) -> bool:
    """Whether an empty column takes only a king."""
    return bool(case.rules.gap == GAP_KING and not case.rules.drawn_base)


@helper
def comes_to_top(case: Case, spot: int, taken: int) -> bool:
    """Whether turning the stock alone brings a card to the top of the waste, with so many taken off that."""
    rules, start = case.rules, case.start
    waste, cards = size(start, rules.waste), cards_in(start, rules.waste, rules.stock + 1)
    # The card's number in the row that the waste and the stock make.
    number = spot - start.starts[rules.waste] + 1
    if number > waste:
        number -= taken
    waste -= taken
    in_this_pass = number >= waste and (number - waste) % rules.turn == 0
    return bool(in_this_pass or number == cards - taken or (rules.redeal and number % rules.turn == 0))
