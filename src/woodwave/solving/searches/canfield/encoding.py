"""From the engine's position to the search's terms."""

import numpy as np

from woodwave.engine import state as engine
from woodwave.engine.playing import ALWAYS
from woodwave.engine.state import Rules, card_at, cards_in, size
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import new_zeros
from woodwave.solving.searches.canfield.card_sets import FIRST_TWINS, place_of
from woodwave.solving.searches.canfield.state import Deal, State


@helper
def read_deal(rules: Rules, position: engine.State, mode: int) -> Deal:
    """What no move from the position changes."""
    reserve = new_zeros(size(position, rules.first_reserve) + 1, np.int64)
    for place in range(1, len(reserve)):
        reserve[place] = 1 << place_of(card_at(position, rules.first_reserve, place - 1))
    # The stock lies straight after the waste, from its top.
    talon = new_zeros(cards_in(position, rules.waste, rules.stock + 1), np.int64)
    for place in range(len(talon)):
        talon[place] = 1 << place_of(card_at(position, rules.waste, place))
    turn, whole_turns = min(rules.turn, rules.cards), 0
    for turns in range(rules.cards // turn + 1):
        whole_turns |= 1 << turns * turn
    return Deal(reserve, talon, mode == ALWAYS, turn, plain(whole_turns))


@helper
def read_state(rules: Rules, position: engine.State, deal: Deal) -> State:
    """The position as the search holds it."""
    bottoms = on_second = 0
    for pile in range(rules.first_column, rules.waste):
        parent = 0
        for place in range(size(position, pile)):
            card = 1 << place_of(card_at(position, pile, plain(place)))
            if not parent:
                bottoms |= card
            elif deal.always and not parent & FIRST_TWINS:
                on_second |= card
            parent = card
    return State(
        plain(size(position, rules.first_reserve)),
        plain(size(position, rules.waste)),
        _cards_of(position, plain(0), rules.first_cell),
        _cards_of(position, rules.waste, rules.stock + 1),
        _cards_of(position, rules.first_column, rules.waste),
        plain(bottoms),
        plain(on_second),
    )


@helper
def _cards_of(position: engine.State, first_pile: int, end_pile: int) -> int:
    cards = 0
    for place in range(cards_in(position, first_pile, end_pile)):
        cards |= 1 << place_of(card_at(position, first_pile, plain(place)))
    return cards
