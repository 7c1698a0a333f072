"""How unpromising a state looks to a player who sees the stock. Lower is better."""

from woodwave.solving.kernel.bits import bit_length, count_bits
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.columns import ACCEPTS, BOTTOM, EMPTY, LENGTH, NO_LINK
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import COPIES, LINKS, LOWER, above, height_of
from woodwave.solving.searches.wood.state import (
    PILES,
    State,
    openings,
    pile_at,
    reserve_size,
    toggle_waste,
    waste_size,
    waste_top,
)
from woodwave.solving.searches.wood.tally import add_card, add_column, count_of, tally_foundations
from woodwave.solving.searches.wood.weights import Weights

_TOP_HEIGHT = LINKS // 2 - 1
_LOOK_AHEAD = 6
# A card one rank higher is taken to be needed this many layers later.
_LAYERS_PER_RANK = 2


@helper
def cost(deal: Deal, state: State, layer: int, weights: Weights) -> int:
    """The sum of the features, each times its weight."""
    up, wanted = tally_foundations(state), openings(state)
    in_columns, in_play, accepted = _column_cost(deal, state, layer, weights, up, wanted)
    return (
        _foundation_cost(state, weights, wanted)
        + _reserve_cost(deal, state, layer, weights, up, wanted)
        + in_columns
        + _waste_cost(deal, state, layer, weights, in_play, accepted)
    )


@helper
def _gap(link: int, wanted: int) -> int:
    """How many cards the nearest foundation needs before it takes this link."""
    return height_of(link) - height_of(bit_length(wanted & (LOWER[link] | 1 << link)) - 1)


@helper
def _foundation_cost(state: State, weights: Weights, wanted: int) -> int:
    heights = squares = 0
    for place in range(PILES):
        height = height_of(pile_at(state.foundations, place))
        heights += height
        squares += height * height
    return weights.opening * count_bits(wanted) + weights.foundation_spread * (squares - heights**2 // PILES)


@helper
def _reserve_cost(deal: Deal, state: State, layer: int, weights: Weights, ahead: int, wanted: int) -> int:
    size = reserve_size(state)
    if not size:
        return 0
    total = weights.reserve_card * size + weights.reserve_top_gap * _gap(deal.reserve[size - 1], wanted)
    free_at = layer
    for place in range(size - 1, -1, -1):
        link = deal.reserve[place]
        copy = count_of(ahead, link)
        free_at = max(free_at, deal.ready[COPIES * link + copy])
        total += weights.reserve_gap * _gap(link, wanted) + weights.reserve_wait * (free_at - layer)
        if deal.allowance[place] < COPIES - 1:
            total += weights.reserve_copy_ahead * copy
            total += weights.reserve_last_chance * max(0, copy + 1 - deal.allowance[place]) ** 2
        ahead = add_card(ahead, link)
    return total


@helper
def _column_cost(
    deal: Deal, state: State, layer: int, weights: Weights, ahead: int, wanted: int
) -> tuple[int, int, int]:
    """Also returns the tally with the columns' cards added, and the set of links that the columns accept."""
    total = weights.no_empty_column * (pile_at(state.columns, 0) != EMPTY)
    accepted = 0
    for place in range(PILES):
        column = pile_at(state.columns, place)
        if column != EMPTY:
            link = BOTTOM[column]
            copy = count_of(ahead, link)
            total += weights.column_in_use + weights.column_card * LENGTH[column]
            total += weights.column_wait * max(0, deal.ready[COPIES * link + copy] - layer)
            total += weights.column_bottom_height * height_of(link) + weights.column_bottom_copy * copy
            total += weights.column_bottom_gap * _gap(link, wanted)
            accepted |= 1 << ACCEPTS[column]
            ahead = add_column(ahead, column)
    accepted &= (1 << LINKS) - 1
    reachable = accepted
    for place in range(layer, min(layer + _LOOK_AHEAD, deal.last_layer)):
        total += weights.accepted_soon * (reachable >> deal.talon[place] & 1)
    return total + weights.accepted_link * count_bits(accepted), ahead, accepted


@helper
def _waste_cost(deal: Deal, state: State, layer: int, weights: Weights, ahead: int, accepted: int) -> int:
    """From the top down. Each card is taken to go up after the copies that are nearer to hand."""
    needed_by_reserve = LOWER[deal.reserve[reserve_size(state) - 1]] if reserve_size(state) else 0
    total, covering, latest, previous_due, previous = 0, 0, 0, 0, NO_LINK
    for _ in range(waste_size(state)):
        top = waste_top(state)
        link = deal.talon[top]
        copy = count_of(ahead, link)
        ready = deal.ready[COPIES * link + copy]
        due = max(ready, layer) + _LAYERS_PER_RANK * height_of(link)
        latest = max(latest, due)
        total += weights.waste_card + weights.waste_lowness * (_TOP_HEIGHT - height_of(link))
        total += weights.waste_early_copy * (COPIES - 1 - copy)
        total += weights.waste_overdue * max(0, layer - ready) + weights.waste_wait * max(0, ready - layer)
        total += weights.waste_inversion * count_bits(covering >> link + 2) * (COPIES - copy) // COPIES
        total += weights.waste_delay * (latest - due) + weights.waste_step_back * max(0, previous_due - due)
        total += weights.waste_run * (previous == above(link) or link == above(previous))
        total += weights.waste_under_reserve * (needed_by_reserve >> link & 1) * (COPIES - 1 - copy)
        covering |= 1 << link
        previous, previous_due = link, due
        ahead, state = add_card(ahead, link), toggle_waste(state, top)
    return total + weights.accepted_in_waste * count_bits(accepted & covering)
