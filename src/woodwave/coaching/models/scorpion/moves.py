"""Scorpion's moves, on what a player sees. A step is a card and the column that it goes to."""

from woodwave.coaching.models.scorpion.state import (
    COLUMNS,
    FACE_DOWN,
    FLOOR,
    IN_STOCK,
    STOCK_SIZE,
    TOPS,
    UNDER,
    column_of,
    is_gap,
    is_home,
)
from woodwave.coaching.planning.state import DRAWS, KINDS, NO_MOVE, UNSEEN, State, at
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

COLUMN_BITS = 3
DEAL = KINDS << COLUMN_BITS


@helper
def list_moves(state: State, moves: Words) -> int:
    """Each brings a card home. Gaps differ only while the stock can still be dealt onto some of them."""
    count, plain_gaps = 0, 0
    for column in range(COLUMNS):
        top = at(state, TOPS + column)
        if is_gap(state, column):
            if column >= at(state, IN_STOCK):
                plain_gaps += 1
            for king in range(SUIT_LENGTH - 1, KINDS, SUIT_LENGTH):
                if plain_gaps <= 1 and not state[UNSEEN + king] and not is_home(state, king):
                    moves[count], count = king << COLUMN_BITS | column, count + 1
        elif top % SUIT_LENGTH and not state[UNSEEN + top - 1] and column_of(state, top - 1) != column:
            moves[count], count = top - 1 << COLUMN_BITS | column, count + 1
    return count


@helper
def waiting_move(state: State) -> int:
    """Dealing the stock."""
    return DEAL if state[IN_STOCK] else NO_MOVE


@helper
def make_step(state: State, step: int) -> None:
    """The card goes with all that covers it."""
    if step == DEAL:
        state[DRAWS] = STOCK_SIZE
        return
    card, target = step >> COLUMN_BITS, step & (1 << COLUMN_BITS) - 1
    source, uncovered = column_of(state, card), at(state, UNDER + card)
    state[UNDER + card] = state[TOPS + target]
    state[TOPS + target] = state[TOPS + source]
    state[TOPS + source] = uncovered
    if uncovered >= FLOOR and state[FACE_DOWN + source]:
        state[DRAWS] = 1


@helper
def show(state: State, card: int) -> None:
    """A face-down card that has come to the top turns over. If there is none, the stock is being dealt."""
    column = 0
    while column < COLUMNS and (state[TOPS + column] < FLOOR or not state[FACE_DOWN + column]):
        column += 1
    if column < COLUMNS:
        state[FACE_DOWN + column] -= 1
    else:
        column = STOCK_SIZE - at(state, IN_STOCK)
        state[IN_STOCK] -= 1
    state[UNDER + card] = state[TOPS + column]
    state[TOPS + column] = card


@helper
def work_left(state: State) -> int:
    """The cards that are not home."""
    count = 0
    for card in range(KINDS):
        count += not is_home(state, card)
    return count
