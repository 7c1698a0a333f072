"""The moves that the coach weighs in Canfield. Each gains for good: what could circle is only a lead-in."""

from woodwave.coaching.models.canfield.state import (
    CARDS_A_TURN,
    COLUMNS,
    IN_RESERVE,
    IN_TALON,
    IN_WASTE,
    LENGTHS,
    NO_CARD,
    RESERVE_TOP,
    TALON,
    TOPS,
    UNDER,
    UNSEEN_STOCK,
    accepts,
    distance,
    is_playable,
    waste_top,
)
from woodwave.coaching.models.canfield.steps import FOUNDATION, TARGET_BITS, TURN, rises, turned
from woodwave.coaching.planning.state import BUILDS_ALWAYS, MOST_MOVES, NO_MOVE, State, at, with_lead_in
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words


@helper
def list_moves(state: State, moves: Words) -> int:
    """From the reserve, the columns, and each card that turning a seen stock brings to the top."""
    count = 0
    if state[IN_RESERVE]:
        count = _add_targets(state, at(state, RESERVE_TOP), 0, moves, count)
    for column in range(COLUMNS):
        count = _add_column(state, column, moves, count)
    in_waste, in_talon, met = at(state, IN_WASTE), at(state, IN_TALON), 0
    for turns in range(MOST_MOVES):
        if met >> in_waste & 1 or count > MOST_MOVES - COLUMNS - 2:
            break
        met |= 1 << in_waste
        if in_waste:
            card = at(state, TALON + in_waste - 1)
            if turns and state[BUILDS_ALWAYS] and not distance(state, card):
                moves[count], count = with_lead_in(TURN, TURN, turns - 1), count + 1
                break
            count = _add_targets(state, card, turns, moves, count)
        if not state[UNSEEN_STOCK]:
            in_waste = turned(in_waste, in_talon)
    return count


@helper
def _add_targets(state: State, card: int, turns: int, moves: Words, count: int) -> int:
    if not distance(state, card):
        moves[count], count = with_lead_in(card << TARGET_BITS | FOUNDATION, TURN, turns), count + 1
    gaps = 0
    for column in range(COLUMNS):
        is_gap = not state[LENGTHS + column]
        gaps += is_gap
        if accepts(state, column, card) and not (is_gap and gaps > 1):
            moves[count], count = with_lead_in(card << TARGET_BITS | column, TURN, turns), count + 1
    return count


@helper
def _add_column(state: State, source: int, moves: Words, count: int) -> int:
    """A whole column joins another. Part of one moves only to free a card for its foundation."""
    card, cover = at(state, TOPS + source), NO_CARD
    while card != NO_CARD:
        under = at(state, UNDER + card)
        going_up = card << TARGET_BITS | FOUNDATION
        if cover == NO_CARD and not distance(state, card):
            moves[count], count = going_up, count + 1
        for target in range(COLUMNS):
            if target == source or not state[LENGTHS + target]:
                continue
            if under == NO_CARD and accepts(state, target, card):
                moves[count], count = card << TARGET_BITS | target, count + 1
            if cover != NO_CARD and not distance(state, card) and accepts(state, target, cover):
                aside = cover << TARGET_BITS | target
                goes_by_itself = rises(state, card)
                moves[count], count = aside if goes_by_itself else with_lead_in(going_up, aside, 1), count + 1
        cover, card = card, under
    return count


@helper
def waiting_move(state: State) -> int:
    """Turning a stock that has not been seen.

    A waste of whole threes may mean that this pass has played nothing, so then no playable card is passed
    over. That way even a player who forgets the stock at each redeal gets somewhere in every pass.
    """
    top = waste_top(state)
    must_play = top != NO_CARD and not at(state, IN_WASTE) % CARDS_A_TURN and is_playable(state, top)
    return TURN if state[UNSEEN_STOCK] and not must_play else NO_MOVE


@helper
def work_left(state: State) -> int:
    """A card counts for most outside the columns, and a column counts too, as joining two is a gain."""
    work = 4 * (at(state, IN_RESERVE) + at(state, IN_TALON) + at(state, UNSEEN_STOCK))
    for column in range(COLUMNS):
        length = at(state, LENGTHS + column)
        work += 2 * length + (length > 0)
    return work
