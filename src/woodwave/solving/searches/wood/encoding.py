"""From the engine's position to the search's terms."""

import numpy as np

from woodwave.engine import state as engine
from woodwave.engine.playing import ALWAYS, OFF
from woodwave.engine.state import Rules, card_at, height, is_red, size, top
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import local_array
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.columns import EMPTY, SINGLE
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import COPIES, LINKS, LOWER, above
from woodwave.solving.searches.wood.state import (
    COLUMNS,
    PILES,
    State,
    bare_state,
    toggle_waste,
    with_column,
    with_foundation,
)
from woodwave.solving.searches.wood.stock_forecast import forecast


@helper
def read_deal(deal: Deal, rules: Rules, position: engine.State, mode: int) -> None:
    """Fills in a cleared record."""
    deal.greedy, deal.by_hand = mode == ALWAYS, mode == OFF
    deal.take_backs, deal.counts_climbs = rules.take_back, not rules.take_back
    deal.refills = rules.refills > 0
    deal.spare_columns = COLUMNS - (rules.waste - rules.first_column)
    deal.first_layer = size(position, rules.waste)
    deal.last_layer = deal.first_layer + size(position, rules.stock)
    # The stock lies straight after the waste, from its top.
    for place in range(deal.last_layer):
        deal.talon[place] = _link_of(card_at(position, rules.waste, place))
    _read_reserve(deal, rules, position)
    forecast(deal, plain(size(position, rules.first_reserve)))


@helper
def _read_reserve(deal: Deal, rules: Rules, position: engine.State) -> None:
    """The nth copy of a link to go up needs n copies of each lower link, and none can come from under it."""
    buried = local_array(LINKS, np.int64)
    for link in range(LINKS):
        buried[link] = 0
    for place in range(size(position, rules.first_reserve)):
        link, most = _link_of(card_at(position, rules.first_reserve, place)), 0
        for lower in range(link):
            most = max(most, buried[lower] * (LOWER[link] >> lower & 1))
        deal.reserve[place], deal.allowance[place] = link, COPIES - 1 - most
        buried[link] += 1


@helper
def read_piles(table: Words, rules: Rules, position: engine.State) -> State:
    """The state. ``table`` gets the link that each foundation asks for and each column's code, by pile."""
    state = bare_state(plain(size(position, rules.first_reserve)))
    # Empty foundations are shared out, so that each chain has four.
    black_bases = COPIES
    for pile in range(PILES):
        if size(position, pile):
            black_bases -= _link_of(card_at(position, pile, plain(0)))
    for pile in range(PILES):
        if size(position, pile):
            table[pile] = above(_link_of(top(position, pile)))
        else:
            table[pile] = black_bases > 0
            black_bases -= 1
        state = with_foundation(state, plain(0), table[pile])
    for pile in range(rules.first_column, rules.waste):
        held = size(position, pile)
        table[pile] = SINGLE[_link_of(top(position, pile))] + held - 1 if held else EMPTY
        state = with_column(state, plain(EMPTY), table[pile])
    for place in range(size(position, rules.waste)):
        state = toggle_waste(state, plain(place))
    return state


@helper
def _link_of(card: int) -> int:
    return 2 * height(card) + (not is_red(card))
