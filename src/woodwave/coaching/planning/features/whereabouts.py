"""Where each kind of card is, and what it waits for. The general features are read from this survey."""

from woodwave.coaching.planning.features.notes import KINDS, Notes
from woodwave.coaching.seen import UNKNOWN
from woodwave.engine.state import (
    IN_SUIT,
    LIFT_SUIT_RUN,
    NO_CARD,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    cards_in,
    in_order,
    next_lower,
    size,
)
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

# A card's *place* says how hard it is to get at. Between a card and the top of its pile lie so many
# *loose* cards, which are those that do not continue a run. The *talon* is the waste and the stock.
FREE, THIS_PASS, IN_RUN, NEXT_PASS, ONE_UNDER, TWO_UNDER, UNSEEN, DEEP, GONE = range(9)
PLACES = 9


@inlined
def continues_run(rules: Rules, card: int, below: int) -> bool:
    """Whether the card lies on the other as it would in a finished column."""
    return in_order(IN_SUIT if rules.lift == LIFT_SUIT_RUN else rules.column_order, card, below)


@inlined
def place_in_pile(depth: int, loose_above: int) -> int:
    """The place of a card that so many others cover."""
    if not loose_above:
        return IN_RUN if depth else FREE
    return ONE_UNDER if loose_above == 1 else TWO_UNDER if loose_above <= 3 else DEEP


@inlined
def place_in_talon(rules: Rules, state: State, index: int) -> int:
    """The place of a card of a stock that comes round, counted from the bottom of the waste."""
    if rules.turn == 1:
        return THIS_PASS
    in_waste, within = size(state, rules.waste), index % rules.turn
    if index + 1 == cards_in(state, rules.waste, rules.stock + 1):
        return THIS_PASS
    if index + 1 >= in_waste and (index + 1 - in_waste) % rules.turn == 0:
        return THIS_PASS
    if within == rules.turn - 1:
        return NEXT_PASS
    return ONE_UNDER if within == rules.turn - 2 else TWO_UNDER


@inlined
def predecessor(rules: Rules, notes: Notes, card: int) -> int:
    """The card that this one follows on a foundation. For a base card it is one that is always gone."""
    return min(lowest_bit(next_lower(rules.foundation_order, card) & notes.pack), KINDS - 1)


@helper
def survey(rules: Rules, state: State, notes: Notes) -> None:
    """Fills in, for each kind of card:

    - how many copies are ``up`` and ``unseen``;
    - the places of its two best copies: to ``reach`` one, and as ``room`` to build on;
    - for its copy in a column, the ``pile``, its ``cover``, and its ``load`` of loose cards;
    - its ``distance``, or how many cards must go up first, and the ``holes``: those that are hard to get.
    """
    for kind in range(KINDS):
        notes.up[kind], notes.unseen[kind], notes.pile[kind] = 0, notes.copies[kind], 0
        notes.reach[kind] = notes.second_reach[kind] = notes.room[kind] = notes.second_room[kind] = GONE
    for place in range(state.starts[rules.first_cell]):
        notes.up[state.cards[place]] += 1
        notes.unseen[state.cards[place]] -= 1
    for pile in range(rules.first_cell, rules.waste if rules.redeal else rules.stock):
        _survey_pile(rules, state, notes, pile)
    for index in range(cards_in(state, rules.waste, rules.stock + 1) if rules.redeal else 0):
        card = card_at(state, rules.waste, index)
        if card != UNKNOWN:
            place = place_in_talon(rules, state, index)
            notes.unseen[card] -= 1
            _meet(notes, card, place, place)
    for kind in range(4 * SUIT_LENGTH):
        for _ in range(min(notes.unseen[kind], 2)):
            _meet(notes, kind, plain(UNSEEN), plain(UNSEEN))
        notes.distance[kind] = notes.holes[kind] = 0
        if rules.takes_cards and kind >= 4:
            before = predecessor(rules, notes, kind)
            if notes.up[before] <= notes.up[kind]:
                notes.distance[kind] = notes.distance[before] + 1
                notes.holes[kind] = notes.holes[before] + (notes.reach[before] > NEXT_PASS)


@inlined
def _survey_pile(rules: Rules, state: State, notes: Notes, pile: int) -> None:
    held, loose, cover = size(state, pile), 0, plain(NO_CARD)
    is_column = rules.first_column <= pile < rules.waste
    for depth in range(held - state.hidden[pile]):
        card = card_at(state, pile, held - 1 - depth)
        is_taken = is_column and depth > 0 and continues_run(rules, cover, card)
        loose += depth > 0 and not is_taken
        if card != UNKNOWN:
            place = place_in_pile(depth, loose)
            notes.unseen[card] -= 1
            _meet(notes, card, place, IN_RUN if is_taken else place if is_column else max(place, THIS_PASS))
            if is_column:
                notes.pile[card], notes.load[card], notes.cover[card] = pile, loose, cover
        cover = card


@inlined
def _meet(notes: Notes, card: int, reach: int, room: int) -> None:
    notes.second_reach[card] = min(notes.second_reach[card], max(notes.reach[card], reach))
    notes.reach[card] = min(notes.reach[card], reach)
    notes.second_room[card] = min(notes.second_room[card], max(notes.room[card], room))
    notes.room[card] = min(notes.room[card], room)
