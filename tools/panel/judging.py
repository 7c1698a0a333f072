"""What a player makes of a move at first sight, and of a table that they have imagined."""

from tools.panel.suits import appeal_in_suits, is_about_suits
from tools.panel.tastes import BUILDING_UP, CAUTION, GAPS, HIGH_CARDS, JOINING, UNCOVERING, liking
from woodwave.engine.moves import (
    USE_STOCK,
    Moves,
    count_of,
    first_built_on,
    list_moves,
    run_length,
    source_of,
    target_of,
    wanted_by_foundations,
)
from woodwave.engine.state import (
    GAP_ANY,
    HIGHEST,
    IN_SUIT,
    LIFT_ANY,
    LIFT_SUIT_RUN,
    NO_CARD,
    Rules,
    State,
    card_at,
    cards_in,
    height,
    in_order,
    lies_on,
    next_lower,
    size,
    suit,
    top,
)
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.words import Words

UNSEEN = 4 * (HIGHEST + 2)
"""Stands for a hidden card. It is too high to fit anywhere, and nothing fits on it."""

OVERLOOKED, LAST_RESORT = 1, 2
"""The appeal of a move that a player misses until nothing else is left, and of the stock."""

_MOVE_BITS = 24
_OUT_OF_REACH = 12


@inlined
def new_choice(appeal: int, move: int) -> int:
    """A move with its appeal, as one number: the greater, the more appealing."""
    return appeal << _MOVE_BITS | move


@inlined
def move_in(choice: int) -> int:
    """The choice's move."""
    return choice & (1 << _MOVE_BITS) - 1


@inlined
def appeal_in(choice: int) -> int:
    """The choice's appeal."""
    return choice >> _MOVE_BITS


@helper
def hide_cards(rules: Rules, state: State) -> None:
    """Replaces every card that a player cannot see."""
    for pile in range(rules.first_reserve, rules.stock + 1):
        hidden = state.hidden[pile] + 0
        if pile == rules.stock:
            hidden = size(state, pile)
        elif pile < rules.first_column and rules.reserves_hidden:
            hidden = size(state, pile) - 1
        for place in range(hidden):
            state.cards[state.starts[pile] + place] = UNSEEN


@helper
def shows_new_card(rules: Rules, imagined: State) -> bool:
    """Whether a hidden card would have come to the top of a pile, so that anything might follow."""
    found = False
    for pile in range(rules.first_reserve, rules.stock):
        found |= top(imagined, pile) == UNSEEN
    return found


@helper
def list_choices(rules: Rules, seen: State, player: Words, moves: Moves, choices: Words) -> int:
    """Fills ``choices`` with the moves that seem to get somewhere, best first. Returns how many there are."""
    wanted_up = wanted_by_foundations(rules, seen)
    wanted_down = waiting = room = 0
    for pile in range(rules.first_cell, rules.waste):
        held = size(seen, pile)
        if not held:
            room += pile < rules.first_reserve or (pile >= rules.first_column and rules.gap == GAP_ANY)
        elif pile < first_built_on(rules):
            waiting |= 1 << top(seen, pile)
        else:
            wanted_down |= next_lower(rules.column_order, top(seen, pile))
            waiting |= 1 << card_at(seen, pile, held - run_length(rules, seen, pile))
            for place in range(held if rules.lift == LIFT_ANY else 0):
                waiting |= 1 << card_at(seen, pile, place)
    listed = 0
    for index in range(list_moves(rules, seen, moves, True)):
        move = moves[index] + 0
        appeal = LAST_RESORT
        if is_about_suits(rules, move):
            appeal = appeal_in_suits(rules, seen, player, move)
        elif move != USE_STOCK:
            appeal = _appeal(rules, seen, player, move, wanted_up, wanted_down, waiting, room)
        if appeal >= LAST_RESORT:
            choices[listed] = new_choice(appeal, move)
            listed += 1
    sort_choices(choices, listed)
    return listed


@helper
def sort_choices(choices: Words, listed: int) -> None:
    """Puts the most appealing first."""
    for index in range(1, listed):
        choice, place = choices[index], index
        while place and choices[place - 1] < choice:
            choices[place] = choices[place - 1]
            place -= 1
        choices[place] = choice


@inlined
def _appeal(
    rules: Rules,
    seen: State,
    player: Words,
    move: int,
    wanted_up: int,
    wanted_down: int,
    waiting: int,
    room: int,
) -> int:
    """``waiting`` has a bit for each card that wants a place, and ``room`` counts the spaces for any card."""
    source, target, count = source_of(move), target_of(move), count_of(move)
    left = size(seen, source) - count
    card, beneath = card_at(seen, source, left), card_at(seen, source, left - 1) if left else NO_CARD
    from_reserve = rules.first_reserve <= source < rules.first_column
    if source < rules.first_cell or card == UNSEEN:
        return 0
    if target < rules.first_cell:
        return 600 + liking(player[BUILDING_UP], 400 if from_reserve else 200) - 10 * height(card)
    builds, to_a_cell = size(seen, target) > 0, target < rules.first_reserve
    in_a_run = first_built_on(rules) <= source < rules.waste and left > 0 and lies_on(rules, card, beneath)
    depth = _depth(seen, source, wanted_up) if rules.first_column <= source < rules.waste else _OUT_OF_REACH
    digs = count <= depth < _OUT_OF_REACH and (builds or count == 1)
    if digs and depth - count + (not builds) <= room:
        return int(440 + 30 * builds + 10 * to_a_cell - liking(player[CAUTION], 16 * (depth - count)))
    if in_a_run or (not builds and not left and source >= rules.first_column and source != rules.waste):
        return 0
    opens = 0
    if beneath == UNSEEN:
        opens = 3
    elif left:
        opens = (wanted_down >> beneath & 1) + (next_lower(rules.column_order, beneath) & waiting != 0)
    if builds and source == rules.waste:
        return 150 + liking(player[JOINING], 60)
    if builds:
        emptying = liking(player[GAPS], 60) if not left and source >= rules.first_column else 0
        return 190 + liking(player[JOINING], 60) + liking(player[UNCOVERING], 20 * opens) + emptying
    if source == rules.waste:
        return 0 if to_a_cell else liking(player[GAPS], 45) + 4 * height(card) - liking(player[CAUTION], 27)
    if source < rules.first_reserve:
        return 200 if height(card) == HIGHEST else 3 + height(card)
    appeal = 50 + liking(player[UNCOVERING], 35 * opens + 3 * (count - depth)) + 20 * (left > 0)
    if not to_a_cell:
        attracts = next_lower(rules.column_order, card) & waiting != 0
        appeal += liking(player[HIGH_CARDS], 2 * height(card)) + liking(player[JOINING], 35 * attracts)
    return appeal


@inlined
def _depth(seen: State, pile: int, wanted_up: int) -> int:
    """How many cards cover the pile's nearest card that can go up."""
    held = size(seen, pile)
    for depth in range(min(held, _OUT_OF_REACH) if wanted_up else 0):
        if wanted_up >> card_at(seen, pile, held - 1 - depth) & 1:
            return depth
    return _OUT_OF_REACH


@helper
def is_obvious(rules: Rules, seen: State, move: int) -> bool:
    """Whether it costs nothing that shows: a card goes up, or a card or a whole run is built on another."""
    source, target = source_of(move), target_of(move)
    if move == USE_STOCK or target < rules.first_cell:
        return move != USE_STOCK
    if is_about_suits(rules, move):
        return size(seen, target) > 0 and suit(top(seen, target)) == suit(top(seen, source))
    is_built_on = first_built_on(rules) <= source < rules.waste
    return size(seen, target) > 0 and (not is_built_on or count_of(move) == run_length(rules, seen, source))


@helper
def worth(rules: Rules, seen: State, player: Words) -> int:
    """How well the game seems to stand: cards built and room to move, less disorder and buried cards."""
    wanted_up = wanted_by_foundations(rules, seen)
    spaces = disorder = mixed = buried = high = 0
    for pile in range(rules.first_cell, rules.waste):
        held = size(seen, pile)
        if not held:
            spaces += 2 if pile < rules.first_reserve else 3 if pile >= rules.first_column else 0
        elif pile >= first_built_on(rules):
            if pile >= rules.first_column and not seen.hidden[pile]:
                high += height(card_at(seen, pile, 0))
            disorder += seen.hidden[pile] + (pile < rules.first_column)
            for place in range(1, held):
                card = card_at(seen, pile, place - 1)
                disorder += not lies_on(rules, card_at(seen, pile, place), card)
                mixed += rules.lift == LIFT_SUIT_RUN and not in_order(
                    IN_SUIT, card_at(seen, pile, place), card
                )
                buried += held - place if wanted_up >> card & 1 else 0
        elif pile >= rules.first_reserve:
            disorder += held
    disorder += cards_in(seen, rules.waste, rules.stock + 1)
    return (
        liking(player[BUILDING_UP], 40 * cards_in(seen, 0, rules.first_cell))
        + liking(player[GAPS], 30 * spaces)
        + liking(player[HIGH_CARDS], 2 * high)
        - liking(player[JOINING], 40 * disorder + 30 * mixed)
        - liking(player[UNCOVERING], 10 * buried)
    )


@helper
def cards_in_place(rules: Rules, state: State) -> int:
    """How far a game has got: the cards on the foundations, and those that lie face up in a run."""
    order = IN_SUIT if rules.lift == LIFT_SUIT_RUN else rules.column_order
    placed = cards_in(state, 0, rules.first_cell)
    for pile in range(rules.first_column, rules.waste):
        for place in range(state.hidden[pile] + 1, size(state, pile)):
            placed += in_order(order, card_at(state, pile, place), card_at(state, pile, place - 1))
    return placed
