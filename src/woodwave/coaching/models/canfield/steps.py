"""What a step does in Canfield, with the building that follows. A step is a card and where it goes."""

from woodwave.coaching.models.canfield.state import (
    CARDS_A_TURN,
    COLUMNS,
    IN_RESERVE,
    IN_TALON,
    IN_WASTE,
    IS_RED,
    LENGTHS,
    NO_CARD,
    PARENTS,
    RESERVE_TOP,
    TALON,
    TOPS,
    UNDER,
    UNSEEN_STOCK,
    UP,
    distance,
    waste_top,
)
from woodwave.coaching.planning.state import BUILDS_ALWAYS, DRAWS, KINDS, State, at
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper, inlined

TARGET_BITS = 3
FOUNDATION = COLUMNS
TURN = KINDS << TARGET_BITS


@helper
def make_step(state: State, step: int) -> None:
    """Once the stock has been seen, turning it shows nothing new."""
    if step != TURN:
        _carry(state, step >> TARGET_BITS, step & (1 << TARGET_BITS) - 1)
    elif state[UNSEEN_STOCK]:
        state[DRAWS] = min(at(state, UNSEEN_STOCK), CARDS_A_TURN)
    else:
        state[IN_WASTE] = turned(at(state, IN_WASTE), at(state, IN_TALON))
    _build(state)


@inlined
def turned(in_waste: int, in_talon: int) -> int:
    """The size of the waste after the next use of a stock that has been seen."""
    return 0 if in_waste == in_talon else min(in_waste + CARDS_A_TURN, in_talon)


@helper
def show(state: State, card: int) -> None:
    """The reserve's new top card, or else one of the stock's three."""
    if state[IN_RESERVE] and state[RESERVE_TOP] == NO_CARD:
        state[RESERVE_TOP] = card
    else:
        state[TALON + at(state, IN_TALON)] = card
        state[IN_TALON] += 1
        state[IN_WASTE] += 1
        state[UNSEEN_STOCK] -= 1
    _build(state)


@helper
def _build(state: State) -> None:
    while not state[DRAWS]:
        card = at(state, RESERVE_TOP)
        if not rises(state, card):
            card = waste_top(state)
            if not (state[BUILDS_ALWAYS] and rises(state, card)):
                card = _first_to_rise(state)
        if card == NO_CARD:
            return
        _carry(state, card, FOUNDATION)


@inlined
def _first_to_rise(state: State) -> int:
    """Of the columns' cards: the lowest, then red, then the one in the shortest column."""
    first, least = NO_CARD, 1 << 16
    for column in range(COLUMNS):
        card = at(state, TOPS + column)
        if rises(state, card):
            order = (card % SUIT_LENGTH * 2 + (not IS_RED[card])) * 16 + at(state, LENGTHS + column)
            if order < least:
                first, least = card, order
    return first


@helper
def rises(state: State, card: int) -> bool:
    """Whether building takes the card, if it is free."""
    if distance(state, card):
        return False
    height = card % SUIT_LENGTH
    if state[BUILDS_ALWAYS] or height <= 1:
        return True
    other_colour = PARENTS[card - height]
    return (
        min(at(state, UP + other_colour[0] // SUIT_LENGTH), at(state, UP + other_colour[1] // SUIT_LENGTH))
        >= height
    )


@helper
def _carry(state: State, card: int, target: int) -> None:
    top, count, source = card, 1, -1
    if card == state[RESERVE_TOP]:
        _take_reserve(state)
    elif card == waste_top(state):
        state[IN_WASTE] -= 1
        state[IN_TALON] -= 1
        for place in range(TALON + at(state, IN_WASTE), TALON + at(state, IN_TALON) + 1):
            state[place] = state[place + 1]
    else:
        source, count = _find(state, card)
        top = at(state, TOPS + source)
        state[TOPS + source] = state[UNDER + card]
        state[LENGTHS + source] -= count
    if target == FOUNDATION:
        state[UP + card // SUIT_LENGTH] += 1
        state[UNDER + card] = 0
    else:
        _place(state, card, top, count, target)
    if source >= 0 and not state[LENGTHS + source] and state[IN_RESERVE]:
        filler = at(state, RESERVE_TOP)
        _take_reserve(state)
        _place(state, filler, filler, 1, source)


@inlined
def _find(state: State, card: int) -> tuple[int, int]:
    """The column that has the card, and how many cards go with it."""
    for column in range(COLUMNS):
        each = at(state, TOPS + column)
        for count in range(1, at(state, LENGTHS + column) + 1):
            if each == card:
                return column, count
            each = at(state, UNDER + each)
    return -1, 0


@inlined
def _place(state: State, bottom: int, top: int, count: int, column: int) -> None:
    state[UNDER + bottom] = state[TOPS + column]
    state[TOPS + column] = top
    state[LENGTHS + column] += count


@inlined
def _take_reserve(state: State) -> None:
    state[IN_RESERVE] -= 1
    state[RESERVE_TOP] = NO_CARD
    state[DRAWS] = state[IN_RESERVE] > 0
