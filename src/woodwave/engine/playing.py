"""What a move does, and the automatic building that follows it. A state is changed in place."""

from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    count_of,
    foundation_for,
    has_whole_suit,
    new_move,
    source_of,
    target_of,
    wanted_by_foundations,
)
from woodwave.engine.state import (
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    height,
    is_red,
    lies_on,
    size,
    top,
    transfer,
)
from woodwave.solving.kernel.compiler import helper, inlined, plain

ALWAYS, SAFE, OFF = range(3)


@helper
def play_turn(rules: Rules, state: State, move: int, mode: int) -> None:
    """Plays a legal move of the player's, and the building that follows it."""
    apply_move(rules, state, move)
    if move == USE_STOCK or source_of(move) >= rules.first_cell:
        build(rules, state, mode)


@helper
def apply_move(rules: Rules, state: State, move: int) -> None:
    """Plays a legal move, with all that is part of it: turning over, refilling and taking whole suits."""
    lessened = 0
    if move == USE_STOCK:
        _use_stock(rules, state)
    else:
        transfer(state, source_of(move), target_of(move), count_of(move))
        lessened = _uncover(state, source_of(move))
    if rules.takes_suits:
        lessened |= _take_suits(rules, state)
    for column in range(rules.first_column, rules.waste if rules.refills else 0):
        if lessened >> column & 1 and not size(state, column):
            _refill(rules, state, column)


@inlined
def _use_stock(rules: Rules, state: State) -> None:
    left = size(state, rules.stock)
    if rules.stock_to_columns:
        for column in range(rules.first_column, min(rules.waste, rules.first_column + left)):
            _draw(rules, state, column)
    elif left:
        state.starts[rules.stock] += min(rules.turn, left)
    else:
        state.starts[rules.stock] = state.starts[rules.waste]


@inlined
def _draw(rules: Rules, state: State, column: int) -> None:
    state.starts[rules.stock] += 1
    transfer(state, rules.waste, column, plain(1))


@inlined
def _uncover(state: State, pile: int) -> int:
    """Turns over a face-down card that has come to the top. Returns the pile's bit."""
    state.hidden[pile] = max(0, min(state.hidden[pile], size(state, pile) - 1))
    return 1 << pile


@helper
def _refill(rules: Rules, state: State, column: int) -> None:
    for choice in range(rules.refills):
        source = plain(rules.refill_from[choice])
        if size(state, source):
            if source == rules.stock:
                _draw(rules, state, column)
            else:
                transfer(state, source, column, plain(1))
            return


@helper
def _take_suits(rules: Rules, state: State) -> int:
    """Returns a bit for each column that had one."""
    cleared = 0
    for column in range(rules.first_column, rules.waste):
        while has_whole_suit(state, column):
            foundation = plain(0)
            while size(state, foundation):
                foundation += 1
            for _ in range(SUIT_LENGTH):
                transfer(state, column, foundation, plain(1))
            cleared |= _uncover(state, column)
    return cleared


@helper
def build(rules: Rules, state: State, mode: int) -> int:
    """Builds until nothing more goes up, and returns how many cards did."""
    built = 0
    while True:
        move = next_automatic_move(rules, state, mode)
        if move == NO_MOVE:
            return built
        apply_move(rules, state, move)
        built += 1


@helper
def next_automatic_move(rules: Rules, state: State, mode: int) -> int:
    """The one card that building takes next, or ``NO_MOVE``."""
    if mode == OFF or not rules.takes_cards:
        return NO_MOVE
    wanted = wanted_by_foundations(rules, state)
    chosen = soonest = plain(-1)
    for pile in range(rules.first_cell, rules.waste if mode == SAFE and rules.turn > 1 else rules.stock):
        card = top(state, pile)
        if card >= 0 and wanted >> card & 1 and (mode == ALWAYS or is_safe(rules, state, card)):
            turn = _precedence(rules, state, pile)
            if chosen < 0 or turn < soonest:
                chosen, soonest = pile, turn
    if chosen < 0:
        return NO_MOVE
    return new_move(chosen, foundation_for(rules, state, top(state, chosen)), 1)


@inlined
def _precedence(rules: Rules, state: State, pile: int) -> int:
    """Reserves, the waste, and then the lowest card, red before black, from the smallest pile."""
    if rules.first_reserve <= pile < rules.first_column:
        return 0
    if pile == rules.waste:
        return 1
    card = top(state, pile)
    return 2 + (height(card) << 9 | (not is_red(card)) << 8 | size(state, pile))


@helper
def is_safe(rules: Rules, state: State, card: int) -> bool:
    """Whether the mode ``safe`` sends the card up when it fits."""
    level = height(card)
    if level == 0 or (level == 1 and rules.decks == 1):
        return True
    builders_up = 0
    for foundation in range(rules.first_cell):
        if size(state, foundation) >= level:
            builders_up += lies_on(rules, card_at(state, foundation, level - 1), card)
    return bool(builders_up == rules.builders)
