"""A number that tells positions apart, for players who must not go round in circles."""

from woodwave.engine.state import Rules, State, card_at, size
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.compiler import helper

_CARD_MULTIPLIER = 0x2545F4914F6CDD1D


@helper
def digest(rules: Rules, state: State) -> int:
    """A hash that ignores the foundations, and the order of the cells and of columns that are alike."""
    columns_alike = not (rules.stock_to_columns and size(state, rules.stock))
    total = 0
    for pile in range(rules.first_cell, rules.stock + 1):
        kind = pile
        if pile < rules.first_reserve:
            kind = rules.first_cell
        elif columns_alike and rules.first_column <= pile < rules.waste:
            kind = rules.first_column
        cards = 1 + state.hidden[pile]
        for place in range(size(state, pile)):
            cards = cards * _CARD_MULTIPLIER + card_at(state, pile, place)
        total += mix(kind << 32, cards)
    return total
