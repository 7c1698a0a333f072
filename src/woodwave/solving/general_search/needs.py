"""Which cards are of use, as sets with a bit for each card. The reductions leave the others where they are.

A *host* of a card is one that it may lie on. Its *twins* are the cards that host what it hosts.
"""

from woodwave.engine.moves import first_built_on, liftable, wanted_by_foundations
from woodwave.engine.state import (
    BASE_CARDS,
    LIFT_ANY,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    cards_in,
    lies_on,
    next_higher,
    next_lower,
    size,
    top,
)
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

EVERY_CARD = 2 ** (4 * SUIT_LENGTH) - 1
CLUBS = EVERY_CARD // BASE_CARDS


@inlined
def cards_up(rules: Rules, state: State) -> int:
    """Those on the foundations, if these are built in suit."""
    up = plain(0)
    for pile in range(rules.first_cell):
        if size(state, pile):
            up |= (CLUBS & (1 << 4 * size(state, pile)) - 1) << card_at(state, pile, plain(0))
    return up


@inlined
def hosts_of(rules: Rules, cards: int) -> int:
    """Those that any of the cards may lie on."""
    hosts = plain(0)
    for suit in range(4):
        hosts |= (cards >> suit & CLUBS) * next_higher(rules.column_order, plain(suit))
    return int(hosts & EVERY_CARD)


@helper
def spent_cards(rules: Rules, state: State) -> int:
    """Those that no card will ever need to lie on, not even one that is taken back. For one deck, in suit.

    A card needs a host if it cannot go up instead, or is needed as a host, or is in the way of one that is.
    """
    homeless = EVERY_CARD & ~cards_up(rules, state)
    if rules.lift != LIFT_ANY:
        homeless &= ~wanted_by_foundations(rules, state)
    needed, before = hosts_of(rules, homeless), plain(0)
    while needed != before:
        before = needed
        for ranks in (1, 2, 4, 8):
            needed |= needed << 4 * ranks & EVERY_CARD
        needed |= hosts_of(rules, needed)
    return int(EVERY_CARD & ~needed)


@inlined
def is_hosted(rules: Rules, state: State, pile: int, count: int) -> bool:
    """Whether the top so many cards of the pile lie on a host that is face up in a column."""
    place = size(state, pile) - count
    return bool(
        rules.first_column <= pile < rules.waste
        and place > state.hidden[pile]
        and lies_on(rules, card_at(state, pile, place), card_at(state, pile, place - 1))
    )


@inlined
def is_idle_split(rules: Rules, state: State, pile: int, count: int, fitting: int) -> bool:
    """Whether these cards have a host already, which is not among those that fit a foundation."""
    if not is_hosted(rules, state, pile, count):
        return False
    return not fitting >> card_at(state, pile, size(state, pile) - count - 1) & 1


@inlined
def welcome_cards(rules: Rules, state: State) -> int:
    """Those that have an uncovered host."""
    welcome = plain(0)
    for pile in range(first_built_on(rules), rules.waste):
        if size(state, pile):
            welcome |= next_lower(rules.column_order, top(state, pile))
    return welcome


@inlined
def _twins_are_alike(rules: Rules, plan: Plan) -> bool:
    """They are not where a group could find one of them on top of itself."""
    return bool(plan.forgets_hosts and rules.lift != LIFT_ANY)


@helper
def lingering_cards(rules: Rules, plan: Plan, state: State) -> int:
    """Those that could go up from a host, and so could come straight back."""
    fitting, lingering = wanted_by_foundations(rules, state), plain(0)
    welcome = welcome_cards(rules, state) if _twins_are_alike(rules, plan) else 0
    for pile in range(rules.first_column, rules.waste):
        held, count = size(state, pile), plain(1)
        while is_hosted(rules, state, pile, count):
            if count == 1 or welcome >> card_at(state, pile, held - count + 1) & 1:
                lingering |= 1 << card_at(state, pile, held - count)
            count += 1
    return lingering & fitting


@helper
def movable_cards(rules: Rules, plan: Plan, state: State) -> int:
    """Those that could move if they had a host, but for any that are held back."""
    fitting, stays_hosted = (
        wanted_by_foundations(rules, state),
        plan.keeps_runs_whole and not plan.rotates_groups,
    )
    movable = plain(0) if plan.holds_stock_back else _within_reach(rules, plan, state)
    for pile in range(0 if rules.take_back and not plan.holds_take_backs else rules.first_cell, rules.waste):
        for count in range(1, liftable(rules, state, pile) + 1):
            if not (stays_hosted and is_idle_split(rules, state, pile, count, fitting)):
                movable |= 1 << card_at(state, pile, size(state, pile) - count)
    return movable


@inlined
def _within_reach(rules: Rules, plan: Plan, state: State) -> int:
    """The cards of the stock and the waste that one step can play."""
    turned, held = size(state, rules.waste), cards_in(state, rules.waste, rules.stock + 1)
    cards = 1 << top(state, rules.waste) if turned else 0
    if plan.roams_stock and held:
        cards |= 1 << card_at(state, rules.waste, held - 1)
        for start in (plain(0), turned):
            for place in range(start + rules.turn - 1, held, rules.turn):
                cards |= 1 << card_at(state, rules.waste, place)
    return cards


@helper
def worth_fetching(rules: Rules, plan: Plan, state: State, seeking: int) -> int:
    """The cards of the stock and the foundations that lead, through others there, to a seeking one."""
    waiting = _within_reach(rules, plan, state) if plan.holds_stock_back else 0
    up = cards_up(rules, state) & ~spent_cards(rules, state) if plan.holds_take_backs else 0
    unserved = ~welcome_cards(rules, state) if _twins_are_alike(rules, plan) else EVERY_CARD
    worth, before = hosts_of(rules, seeking & unserved) & (waiting | up), plain(0)
    while worth != before:
        before = worth
        worth |= hosts_of(rules, worth & unserved) & (waiting | up) | (worth & up) << 4 & up
    return worth


@helper
def worth_sending_up(rules: Rules, plan: Plan, state: State) -> int:
    """The cards of the stock that lead up, through others there, to one that is or could be uncovered."""
    waiting, leading = _within_reach(rules, plan, state), plain(0)
    offered = waiting | cards_up(rules, state)
    movable = welcome_cards(rules, state)
    while offered:
        movable |= next_lower(rules.column_order, lowest_bit(offered))
        offered &= offered - 1
    for pile in range(rules.first_cell, rules.waste):
        cover = plain(-1)
        for count in range(1, liftable(rules, state, pile) + 1):
            card = card_at(state, pile, size(state, pile) - count)
            leading |= (cover < 0 or movable >> cover & 1 != 0) << card
            cover = card
    worth = plain(0)
    while leading:
        leading = leading >> 4 & waiting
        worth |= leading
    return worth
