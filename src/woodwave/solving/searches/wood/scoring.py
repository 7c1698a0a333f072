"""How unpromising a state looks to a player who sees the stock. Lower is better.

``ahead`` is always a tally of the cards that are expected to go up before the one in hand.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import bit_length, count_bits, mix
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.cards_in_play import cards_in_play, columns_needed, with_card
from woodwave.solving.searches.wood.columns import ACCEPTS, BOTTOM, CONTENTS, EMPTY, LENGTH, NO_LINK
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.link_counts import (
    add_card,
    add_climb,
    add_column,
    count_of,
    tally_foundations,
)
from woodwave.solving.searches.wood.links import COPIES, LINKS, LOWER, above, height_of, is_safe
from woodwave.solving.searches.wood.state import (
    COLUMNS,
    PILES,
    State,
    column_at,
    has_gap,
    late_waste_and_reserve,
    openings,
    pile_at,
    reserve_size,
    toggle_waste,
    waste_size,
    waste_top,
)
from woodwave.solving.searches.wood.weights import Weights

_EVERY_LINK = (1 << LINKS) - 1
_TOP_HEIGHT = LINKS // 2 - 1
_LOOK_AHEAD = 6
# A card one rank higher is taken to be needed this many layers later.
_LAYERS_PER_RANK = 2
# What a waste card costs for each column beyond these that is in use when it leaves.
_EASY_COLUMNS = 6
_JAM_WEIGHT = 3000


class Outlook(NamedTuple):
    """The layer, and the sets of links that the features share."""

    layer: int
    wanted: int
    """Those that fit a foundation."""
    accepted: int
    """Those that fit a column."""
    missing: int
    """Those that are neither in a column nor soon to be turned."""
    stranded: int
    """Those that can come only from the waste or the reserve."""


@helper
def cost(deal: Deal, state: State, layer: int, weights: Weights) -> int:
    """The sum of the features, each times its weight."""
    outlook, up = _outlook(deal, state, layer), tally_foundations(state)
    in_columns, up_or_in_columns = _column_cost(deal, state, outlook, weights, up)
    return (
        _foundation_cost(state, outlook, weights)
        + _reserve_cost(deal, state, outlook, weights, up)
        + in_columns
        + (_refill_cost(state, outlook, weights) if deal.refills else 0)
        + _waste_cost(deal, state, outlook, weights, up_or_in_columns)
        + (_jam_cost(deal, state, layer) if deal.counts_columns else 0)
    )


@helper
def _outlook(deal: Deal, state: State, layer: int) -> Outlook:
    accepted, in_columns = 0, 0
    for place in range(COLUMNS):
        accepted |= 1 << ACCEPTS[column_at(state, place)]
        in_columns |= CONTENTS[column_at(state, place)]
    elsewhere = _EVERY_LINK & ~in_columns
    missing, stranded = elsewhere & ~deal.coming_soon[layer], elsewhere & ~deal.still_to_come[layer]
    return Outlook(layer, openings(state), accepted & _EVERY_LINK, missing, stranded)


@helper
def _gap(link: int, outlook: Outlook) -> int:
    """The set of links that the nearest foundation needs before it takes this one."""
    nearest = bit_length(outlook.wanted & (LOWER[link] | 1 << link)) - 1
    gap: int = LOWER[link] & ~LOWER[nearest]
    return gap


@helper
def _foundation_cost(state: State, outlook: Outlook, weights: Weights) -> int:
    heights, squares = 0, 0
    for place in range(PILES):
        height = height_of(pile_at(state.foundations, place))
        heights += height
        squares += height * height
    total = weights.foundation_spread * (squares - heights * heights // PILES)
    total += weights.opening * count_bits(outlook.wanted)
    total += weights.opening_missing * count_bits(outlook.wanted & outlook.missing)
    total += weights.opening_stranded * count_bits(outlook.wanted & outlook.stranded)
    return total


@helper
def _reserve_cost(deal: Deal, state: State, outlook: Outlook, weights: Weights, ahead: int) -> int:
    size, free_at = reserve_size(state), outlook.layer
    total = weights.reserve_card * size
    for place in range(size - 1, -1, -1):
        link = deal.reserve[place]
        copy, gap = count_of(ahead, link), _gap(link, outlook)
        free_at = max(free_at, deal.ready[COPIES * link + copy])
        total += weights.reserve_gap * count_bits(gap) + weights.reserve_wait * (free_at - outlook.layer)
        total += weights.reserve_missing * count_bits(gap & outlook.missing)
        total += weights.reserve_stranded * count_bits(gap & outlook.stranded)
        if place == size - 1:
            total += weights.reserve_top_gap * count_bits(gap)
            total += weights.reserve_top_missing * count_bits(gap & outlook.missing)
        if deal.allowance[place] < COPIES - 1:
            excess = max(0, copy + 1 - deal.allowance[place])
            total += weights.reserve_copy_ahead * copy + weights.reserve_last_chance * excess * excess
        ahead = add_climb(ahead, link) if deal.counts_climbs else add_card(ahead, link)
    return total


@helper
def _column_cost(deal: Deal, state: State, outlook: Outlook, weights: Weights, ahead: int) -> tuple[int, int]:
    """Also returns the tally with the columns' cards added."""
    # A column that awaits a draw is not empty for the player.
    total = weights.no_empty_column * (not has_gap(state, deal.spare_columns + deal.refills))
    total += weights.accepted_link * count_bits(outlook.accepted)
    for place in range(outlook.layer, min(outlook.layer + _LOOK_AHEAD, deal.last_layer)):
        total += weights.accepted_soon * (outlook.accepted >> deal.talon[place] & 1)
    for place in range(COLUMNS):
        column = column_at(state, place)
        if column != EMPTY:
            link = BOTTOM[column]
            copy, gap = count_of(ahead, link), _gap(link, outlook)
            total += weights.column_in_use + weights.column_card * LENGTH[column]
            total += weights.column_wait * max(0, deal.ready[COPIES * link + copy] - outlook.layer)
            total += weights.column_bottom_height * height_of(link) + weights.column_bottom_copy * copy
            total += weights.column_bottom_gap * count_bits(gap)
            total += weights.column_stranded * count_bits(gap & outlook.stranded)
            ahead = add_column(ahead, column)
    return total, ahead


@helper
def _refill_cost(state: State, outlook: Outlook, weights: Weights) -> int:
    """Where gaps fill themselves, a column that can be emptied at will is the nearest thing to one."""
    total, at_will, bottoms = weights.awaited_draw * (column_at(state, 0) == EMPTY), 0, 0
    for place in range(COLUMNS):
        column = column_at(state, place)
        if column != EMPTY:
            link, alone = BOTTOM[column], LENGTH[column] == 1
            rises, moves = outlook.wanted >> link & 1, outlook.accepted >> link & 1
            total += alone * (weights.lone_card + weights.lone_rises * rises + weights.lone_moves * moves)
            total += weights.lone_safe * (alone & is_safe(link, outlook.wanted))
            at_will += alone & (rises | moves)
            bottoms |= 1 << link
    total += weights.no_gap_at_will * (at_will == 0) + weights.bottom_link * count_bits(bottoms)
    return total + weights.reserve_pressure * reserve_size(state) * waste_size(state)


@helper
def _waste_cost(deal: Deal, state: State, outlook: Outlook, weights: Weights, ahead: int) -> int:
    """From the top down. A card is *due* in the layer in which it could go up if nothing covered it."""
    needed_by_reserve = LOWER[deal.reserve[reserve_size(state) - 1]] if reserve_size(state) else 0
    layer = outlook.layer
    total, covering, latest_due, previous_due, previous = 0, 0, 0, 0, NO_LINK
    for _ in range(waste_size(state)):
        top = waste_top(state)
        link = deal.talon[top]
        copy = count_of(ahead, link)
        copies_behind, ready = COPIES - 1 - copy, deal.ready[COPIES * link + copy]
        due = max(ready, layer) + _LAYERS_PER_RANK * height_of(link)
        latest_due = max(latest_due, due)
        total += weights.waste_card + weights.waste_lowness * (_TOP_HEIGHT - height_of(link))
        total += weights.waste_early_copy * copies_behind
        total += weights.waste_overdue * max(0, layer - ready) + weights.waste_wait * max(0, ready - layer)
        total += weights.waste_inversion * count_bits(covering >> link + 2) * (copies_behind + 1) >> 2
        total += weights.waste_delay * (latest_due - due)
        total += weights.waste_step_back * max(0, previous_due - due)
        total += weights.waste_run * ((previous == above(link)) | (link == above(previous)))
        total += weights.waste_under_reserve * (needed_by_reserve >> link & 1) * copies_behind
        covering |= 1 << link
        previous, previous_due = link, due
        ahead, state = add_card(ahead, link), toggle_waste(state, top)
    total += weights.accepted_in_waste * count_bits(covering & outlook.accepted)
    total += weights.waste_stranded * count_bits(covering & outlook.stranded)
    return total


@helper
def _jam_cost(deal: Deal, state: State, layer: int) -> int:
    """How short of columns it would be to clear the waste last, after the stock and half of the reserve."""
    cards, size, total = cards_in_play(state), reserve_size(state), 0
    for place in range(layer, deal.last_layer):
        cards = with_card(cards, deal.talon[place])
    for place in range(size - size // 2, size):
        cards = with_card(cards, deal.reserve[place])
    for _ in range(waste_size(state)):
        top = waste_top(state)
        total += _JAM_WEIGHT * max(0, columns_needed(cards) - _EASY_COLUMNS)
        cards, state = with_card(cards, deal.talon[top]), toggle_waste(state, top)
    return total


@helper
def crowding_cost(crowds: NDArray[np.int32], state: State, weights: Weights) -> int:
    """Keeps a beam varied, where it would fill with small variations of one plan.

    Counts the state in, and charges it for those like it that came first. A hash collision only costs.
    """
    progress = mix(state.foundations, reserve_size(state))
    all_but_columns = mix(progress + state.early_waste, late_waste_and_reserve(state))
    total = weights.same_foundations * _join(crowds, progress)
    return total + weights.same_but_columns * _join(crowds, all_but_columns)


@helper
def _join(crowds: NDArray[np.int32], digest: int) -> int:
    """The logarithm of the crowd's size, so that one weight suits every width."""
    slot = digest & len(crowds) - 1
    crowds[slot] += 1
    return bit_length(crowds[slot] - 1)
