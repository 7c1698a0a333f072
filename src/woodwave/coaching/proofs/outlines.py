"""Which positions come to the same."""

from woodwave.engine.state import Rules, State, card_at, size
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.compiler import helper


@helper
def outline(rules: Rules, state: State) -> int:
    """A hash, equal for positions that differ only by swapping piles that the rules treat alike."""
    columns_alike = not (rules.stock_to_columns and size(state, rules.stock))
    first_alike = rules.first_reserve
    for choice in range(rules.refills):
        first_alike += rules.refill_from[choice] == rules.first_reserve < rules.first_column
    total = 0
    for pile in range(rules.stock + 1):
        kind = pile
        if pile < rules.first_reserve:
            kind = 0 if pile < rules.first_cell else rules.first_cell
        elif first_alike <= pile < rules.first_column:
            kind = first_alike
        elif columns_alike and rules.first_column <= pile < rules.waste:
            kind = rules.first_column
        cards = mix(kind + 1 << 32, state.hidden[pile] + 0)
        for place in range(size(state, pile)):
            cards = mix(cards, card_at(state, pile, place))
        total += cards
    return total


@helper
def is_same(rules: Rules, one: State, other: State) -> bool:
    """Whether every card lies in the very same place."""
    differences = 0
    for pile in range(rules.stock + 1):
        differences |= one.starts[pile] ^ other.starts[pile] | one.hidden[pile] ^ other.hidden[pile]
    for place in range(rules.cards):
        differences |= one.cards[place] ^ other.cards[place]
    return differences == 0
