"""Wood's moves and its building, on what a player sees. A step names its two ends by what they hold."""

from woodwave.coaching.models.wood.state import (
    BELOW,
    COLUMNS,
    IN_RESERVE,
    IN_WASTE,
    MOST_COLUMNS,
    REFILLS,
    RESERVE,
    UP,
    WASTE,
)
from woodwave.coaching.planning.state import BUILDS_ALWAYS, DRAWS, HIDDEN, NO_MOVE, State, at
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood import moves as codes
from woodwave.solving.searches.wood.columns import ACCEPTS, EMPTY, LONGER, NO_LINK, SHORTER, SINGLE, TOP
from woodwave.solving.searches.wood.links import COPIES
from woodwave.solving.searches.wood.moves import FILL, FOUNDATION, PILE_BITS, PILE_MASK, TURN

FROM_RESERVE, FROM_WASTE = codes.RESERVE, codes.WASTE


@inlined
def _fits(state: State, link: int) -> bool:
    return at(state, UP + link) < at(state, UP + BELOW[link])


@inlined
def _is_safe(state: State, link: int) -> bool:
    return at(state, UP + BELOW[link]) == COPIES


@inlined
def _rises(state: State, link: int) -> bool:
    return _fits(state, link) if state[BUILDS_ALWAYS] else _is_safe(state, link)


@inlined
def _top(state: State, pile: int, size: int) -> int:
    """The top link of the reserve or the waste."""
    return at(state, pile + at(state, size) - 1) if state[size] else NO_LINK


@inlined
def _first_column(state: State) -> int:
    return COLUMNS + 1 - at(state, REFILLS)


@helper
def list_moves(state: State, moves: Words) -> int:
    """Every distinct move, but for the take-back of a card that building would send up again."""
    count, first = 0, _first_column(state)
    if _fits(state, _top(state, RESERVE, IN_RESERVE)):
        moves[count], count = FROM_RESERVE << PILE_BITS | FOUNDATION, count + 1
    if state[IN_WASTE]:
        count = _add_targets(state, FROM_WASTE, _top(state, WASTE, IN_WASTE), moves, count)
        if state[first] == EMPTY:
            moves[count], count = FILL, count + 1
    for place in range(first, COLUMNS + MOST_COLUMNS):
        column = at(state, place)
        if column == EMPTY or (place > first and column == state[place - 1]):
            continue
        count = _add_targets(state, column, TOP[column], moves, count)
        may_take_back = not (state[REFILLS] or state[BUILDS_ALWAYS]) and ACCEPTS[column] != NO_LINK
        if may_take_back and _fits(state, TOP[column]) and not _is_safe(state, ACCEPTS[column]):
            moves[count], count = FOUNDATION << PILE_BITS | column, count + 1
    return count


@helper
def _add_targets(state: State, source: int, link: int, moves: Words, count: int) -> int:
    if _fits(state, link):
        moves[count], count = source << PILE_BITS | FOUNDATION, count + 1
    previous = EMPTY
    for place in range(COLUMNS, COLUMNS + MOST_COLUMNS):
        column = at(state, place)
        if ACCEPTS[column] == link and column != previous:
            moves[count], count = source << PILE_BITS | column, count + 1
        previous = column
    return count


@helper
def waiting_move(state: State) -> int:
    """Turning the stock."""
    return TURN if state[HIDDEN] else NO_MOVE


@helper
def make_step(state: State, step: int) -> None:
    """No building follows a take-back."""
    if step == TURN:
        state[DRAWS] = 1
        return
    _carry(state, step)
    if step >> PILE_BITS != FOUNDATION:
        _build(state)


@helper
def show(state: State, link: int) -> None:
    """The card goes to the waste. If it was drawn for a gap, building takes it on from there."""
    state[WASTE + at(state, IN_WASTE)] = link
    state[IN_WASTE] += 1
    _build(state)


@helper
def work_left(state: State) -> int:
    """Columns are in order, so the cards in them always go up once no others are left."""
    return at(state, IN_RESERVE) + at(state, IN_WASTE) + at(state, HIDDEN)


@helper
def _build(state: State) -> None:
    while True:
        step = NO_MOVE
        has_gap = state[REFILLS] and state[COLUMNS] == EMPTY
        if has_gap and state[IN_WASTE]:
            step = FILL
        elif has_gap and state[HIDDEN]:
            state[DRAWS] = 1
        elif _rises(state, _top(state, RESERVE, IN_RESERVE)):
            step = FROM_RESERVE << PILE_BITS | FOUNDATION
        elif _rises(state, _top(state, WASTE, IN_WASTE)):
            step = FROM_WASTE << PILE_BITS | FOUNDATION
        else:
            for place in range(COLUMNS, COLUMNS + MOST_COLUMNS):
                if _rises(state, TOP[state[place]]):
                    step = at(state, place) << PILE_BITS | FOUNDATION
                    break
        if step == NO_MOVE:
            return
        _carry(state, step)


@helper
def _carry(state: State, step: int) -> None:
    source, target = step >> PILE_BITS, step & PILE_MASK
    if source == FOUNDATION:
        link = ACCEPTS[target]
        state[UP + link] -= 1
    elif source == FROM_RESERVE:
        link = _pop(state, RESERVE, IN_RESERVE)
    elif source == FROM_WASTE:
        link = _pop(state, WASTE, IN_WASTE)
    else:
        link = TOP[source]
        _change_column(state, source, SHORTER[source])
    if target == FOUNDATION:
        state[UP + link] += 1
    else:
        _change_column(state, target, SINGLE[link] if target == EMPTY else LONGER[target])


@inlined
def _pop(state: State, pile: int, size: int) -> int:
    link = _top(state, pile, size)
    state[size] -= 1
    state[pile + at(state, size)] = 0
    return link


@helper
def _change_column(state: State, old: int, new: int) -> None:
    """Keeps the columns sorted."""
    place, last = COLUMNS + MOST_COLUMNS - 1, COLUMNS + MOST_COLUMNS - 1
    while state[place] != old:
        place -= 1
    while place < last and state[place + 1] < new:
        state[place], place = state[place + 1], place + 1
    while place > COLUMNS and state[place - 1] > new:
        state[place], place = state[place - 1], place - 1
    state[place] = new
