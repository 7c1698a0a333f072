"""Makes the first state of a search, and the table of how its cards lie."""

from woodwave.engine import state as engine
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import (
    ALL_CARDS,
    FIRST_SUIT,
    NO_CARD,
    NUMBER_OF,
    SUITS,
    holds,
    rank_of,
)
from woodwave.solving.searches.freecell.state import (
    BENEATH,
    COLUMN,
    LOWEST_BENEATH,
    NO_COLUMNS,
    ROW,
    RUN_BASE,
    SAME_SUIT_BENEATH,
    State,
    with_card,
)


@helper
def number_at(state: engine.State, pile: int, row: int) -> int:
    """The search's number for the card so far from the pile's bottom."""
    return int(NUMBER_OF[engine.card_at(state, pile, row)])


@helper
def load(rules: engine.Rules, state: engine.State, colour: int, start: Words) -> State:
    """Fills in ``start``. Every card that is not in a column or a cell is home."""
    for fact in range(len(start)):
        for card in range(NO_CARD + 1):
            start[fact, card] = 0
    cells = 0
    for cell in range(rules.first_cell, rules.first_reserve):
        if engine.size(state, cell):
            cells |= 1 << number_at(state, cell, plain(0))
    in_play, tops, bases = cells, NO_COLUMNS, NO_COLUMNS
    loose = built = on_second = exposed = 0
    start[RUN_BASE, NO_CARD] = NO_CARD
    for column in range(rules.waste - rules.first_column):
        top = base = NO_CARD
        pile = 0
        for row in range(engine.size(state, rules.first_column + column)):
            card = number_at(state, rules.first_column + column, row)
            if holds(top, card, colour):
                built |= 1 << card
                on_second |= (top & 1) << card
            else:
                loose |= (row > 0) << card
                base = card
            start[BENEATH, card], start[RUN_BASE, card] = top, base
            start[COLUMN, card], start[ROW, card] = column, row
            start[LOWEST_BENEATH, card] = rank_of(lowest_bit(pile))
            start[SAME_SUIT_BENEATH, card] = count_bits(pile & FIRST_SUIT << card % SUITS & (1 << card) - 1)
            top, pile = card, pile | 1 << card
        in_play |= pile
        exposed |= (pile != 0) << top
        tops, bases = with_card(tops, column, top), with_card(bases, column, base)
    return State(ALL_CARDS & ~in_play, cells, loose, built, on_second, exposed, tops, bases)
