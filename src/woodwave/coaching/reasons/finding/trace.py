"""A plan played out card by card, as far as a player could foresee it."""

from woodwave.coaching.reasons.finding.case import MOST_STEPS, NOTHING, Case, Step, Table, is_column, pile_of
from woodwave.coaching.seen import UNKNOWN
from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    count_of,
    empty_piles,
    liftable,
    list_moves,
    new_move,
    ordered_length,
    source_of,
    target_of,
)
from woodwave.engine.playing import apply_move, next_automatic_move
from woodwave.engine.state import (
    ANY_SUIT,
    GOAL_SUITS,
    IN_SUIT,
    LIFT_SUIT_RUN,
    MOST_CARDS,
    card_at,
    cards_in,
    in_order,
    size,
    top,
)
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, plain

# A goal further off than this is no help in understanding the first move. Turns of the stock do not count.
_MOST_CARD_MOVES = 12


@helper
def trace(case: Case) -> None:
    """Fills in the plan's steps, up to the first that shows a hidden card or finishes a suit."""
    set_out(case)
    case.traced = card_moves = 0
    for turn in range(1, case.planned + 1):
        move = case.plan[turn - 1]
        card_moves += move != USE_STOCK
        while move != NO_MOVE:
            step = case.steps[case.traced]
            case.traced += 1
            play_step(case, step, move)
            step.turn = turn
            if turn == 1:
                case.next_table, case.at_once = case.table, case.traced
            if step.shows != NOTHING or step.clears_suit or case.traced == MOST_STEPS:
                return
            if step.source < case.rules.first_cell:
                break
            move = next_automatic_move(case.rules, case.table.state, case.mode)
        if card_moves == _MOST_CARD_MOVES:
            return


@helper
def mark_what_follows(case: Case) -> None:
    """Marks the later steps that build on the first, up to the next use of the stock."""
    changed = 1 << case.steps[0].source | 1 << case.steps[0].target
    for number in range(1, case.traced):
        step = case.steps[number]
        if step.card == NOTHING:
            return
        if changed >> step.target & 1 or (changed >> step.source & 1 and not step.was_free):
            changed |= 1 << step.source | 1 << step.target
            step.follows = step.turn > 1


@helper
def set_out(case: Case) -> None:
    """Puts the table back to the start."""
    case.table.state = case.table.spots = case.start
    # Inverted, so that the engine, which moves the shadow too, never takes a row of spots for a whole suit.
    for spot in range(MOST_CARDS):
        case.table.spots.cards[spot] = ~spot


@helper
def spot_at(table: Table, pile: int, place: int) -> int:
    """``NOTHING`` below a pile's bottom, and for a hidden card, of which nothing may be said."""
    if place < 0 or card_at(table.state, pile, place) == UNKNOWN:
        return NOTHING
    return ~card_at(table.spots, pile, place)


@helper
def top_spot(table: Table, pile: int) -> int:
    """The card that nothing covers."""
    return spot_at(table, pile, size(table.state, pile) - 1)


@helper
def play_step(case: Case, step: Step, move: int) -> None:
    """Plays a move on the table, and notes in the step what it does."""
    rules, state = case.rules, case.table.state
    step.source = step.target = rules.stock
    step.card = step.onto = step.uncovered = step.shows = NOTHING
    step.goes_up = step.empties = step.joins = step.joins_suit = step.follows = False
    step.gaps = count_bits(empty_piles(state, rules.first_column, rules.waste))
    if move != USE_STOCK:
        step.source, step.target, step.count = source_of(move), target_of(move), count_of(move)
        _note_cards(case, step)
        _note_order(case, step)
    stock, cards_up = size(state, rules.stock), cards_in(state, plain(0), rules.first_cell)
    stock_is_hidden = stock > 0 and card_at(state, rules.stock, plain(0)) == UNKNOWN
    apply_move(rules, state, move)
    apply_move(rules, case.table.spots, move)
    step.clears_suit = rules.takes_suits and cards_in(state, plain(0), rules.first_cell) > cards_up
    step.is_refilled = step.empties and size(state, step.source) > 0
    step.refill = top_spot(case.table, step.source) if step.is_refilled else NOTHING
    for pile in range(rules.first_cell, rules.stock):
        if top(state, pile) == UNKNOWN:
            step.shows = pile
    if stock_is_hidden and size(state, rules.stock) < stock:
        step.shows = rules.stock


@helper
def _note_cards(case: Case, step: Step) -> None:
    rules, table = case.rules, case.table
    step.left = size(table.state, step.source) - step.count
    step.card, step.top = spot_at(table, step.source, step.left), top_spot(table, step.source)
    step.onto, step.uncovered = top_spot(table, step.target), spot_at(table, step.source, step.left - 1)
    step.goes_up = step.target < rules.first_cell
    is_whole_column = is_column(case, step.source) and step.left == 0
    step.empties = is_whole_column and (step.target < rules.first_column or step.onto != NOTHING)
    home = pile_of(case, step.card)
    lifted = case.start.starts[home + 1] - step.card
    step.was_free = lifted == 1 or (not step.goes_up and lifted <= liftable(rules, case.start, home))


@helper
def _note_order(case: Case, step: Step) -> None:
    rules, state, source = case.rules, case.table.state, step.source
    card = card_at(state, source, step.left)
    in_column = is_column(case, source) and step.uncovered != NOTHING
    below = card_at(state, source, step.left - 1) if in_column else UNKNOWN
    builds = not step.goes_up and step.onto != NOTHING and source >= rules.first_cell
    step.was_in_order = in_order(rules.column_order, card, below)
    step.joins = builds and not step.was_in_order
    step.in_suit = builds and in_order(plain(IN_SUIT), card, top(state, step.target))
    step.joins_suit = step.in_suit and not in_order(plain(IN_SUIT), card, below)
    order, run = IN_SUIT if step.in_suit and gathers_suits(case) else rules.column_order, 1
    while run < step.count and in_order(order, card_at(state, source, step.left + run), card):
        card = card_at(state, source, step.left + run)
        run += 1
    step.run = run + ordered_length(state, step.target, order)


@helper
def gathers_suits(case: Case) -> bool:
    """Whether a card may be built on any suit, though only its own does lasting good."""
    rules = case.rules
    needs_suits = rules.lift == LIFT_SUIT_RUN or rules.takes_suits or rules.goal == GOAL_SUITS
    return bool(needs_suits and rules.column_order == ANY_SUIT and rules.suits > 1)


@helper
def list_next_moves(case: Case) -> None:
    """Lists the legal moves of ``next_table``."""
    case.next_legal = list_moves(case.rules, case.next_table.state, case.next_moves, False)


@helper
def can_move_next(case: Case, spot: int, target: int) -> bool:
    """Whether on ``next_table`` the card is still where it began, and may go there."""
    pile = pile_of(case, spot)
    depth = spot - case.start.starts[pile]
    count = size(case.next_table.state, pile) - depth
    if count < 1 or spot_at(case.next_table, pile, depth) != spot:
        return False
    is_legal = False
    for number in range(case.next_legal):
        is_legal |= case.next_moves[number] == new_move(pile, target, count)
    return is_legal


@helper
def card_for_gap(case: Case, column: int) -> int:
    """A card that on ``next_table`` could go to that empty column, and would do more than change columns."""
    rules, table = case.rules, case.next_table
    for number in range(case.next_legal):
        move = plain(case.next_moves[number])
        source = source_of(move)
        left = size(table.state, source) - count_of(move)
        is_idle = source < rules.first_cell or (is_column(case, source) and left == 0)
        if move != USE_STOCK and target_of(move) == column and not is_idle:
            return spot_at(table, source, left)
    return NOTHING


@helper
def next_card_step(case: Case, first: int) -> int:
    """The number of the first step from that one on that moves a card, or ``NOTHING``."""
    for number in range(first, case.traced):
        if case.steps[number].card != NOTHING:
            return number
    return NOTHING


@helper
def next_stock_step(case: Case) -> int:
    """The number of the first step that uses the stock, or ``traced``."""
    number = plain(0)
    while number < case.traced and case.steps[number].card != NOTHING:
        number += 1
    return number
