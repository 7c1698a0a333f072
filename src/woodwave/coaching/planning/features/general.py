"""Features that follow from any description. A block is noted only where the rules give it a meaning."""

from woodwave.coaching.planning.features.notes import (
    FIRST_COLUMN,
    FIRST_SUIT,
    SHARED,
    FeatureTable,
    Notes,
    note,
)
from woodwave.coaching.planning.features.whereabouts import (
    FREE,
    GONE,
    IN_RUN,
    NEXT_PASS,
    ONE_UNDER,
    PLACES,
    THIS_PASS,
    UNSEEN,
    continues_run,
    place_in_pile,
    place_in_talon,
    predecessor,
    survey,
)
from woodwave.coaching.seen import UNKNOWN, is_stock_unseen
from woodwave.engine.moves import empty_piles
from woodwave.engine.playing import ALWAYS
from woodwave.engine.state import (
    ALTERNATING,
    GAP_ANY,
    GAP_KING,
    HIGHEST,
    LIFT_ANY,
    LIFT_SUIT_RUN,
    NO_CARD,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    cards_in,
    height,
    is_red,
    lies_on,
    next_higher,
    next_lower,
    size,
    suit,
    top,
)
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

# A card's *bed* is what it lies on. Its *parents* are the cards that it could be built on.
(
    _RUN,
    _TABLE,
    _ONE_HIDDEN,
    _TWO_HIDDEN,
    _MANY_HIDDEN,
    _OTHER_SUIT,
    _LOWER_CARD,
    _HIGHER_CARD,
    _RESERVE,
    _WASTE,
) = range(10)
_BEDS = 10
_BED_GROUPS = (0, 1, 2, 2, 2, 3, 3, 3, 4, 4)
_NO_PARENT = PLACES
_PARENT_PAIRS = PLACES * (PLACES + 1)
# What has just come to light.
_NOTHING, _IN_COLUMN, _IN_RESERVE, _FROM_STOCK = range(4)
_SHOWS = 4
# A card waits for the one that covers its parent, which waits for another. These are the ways that can end.
_CAN_MOVE, _GOES_UP, _UNSEEN_PARENT, _NEEDS_GAP, _HAS_GAP, _OWN_COLUMN, _CIRCLE, _UNSEEN_COVER = range(8)
_ENDS = 8
_LONG = 7
_FAR = 6
_BANDS = (0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 10)
_DEPTHS = 11
_TURNS = 13
_COPIES = 5


_table = FeatureTable()
_BIAS = _table.block(1)
_HIDDEN_SHOWS = _table.block(48, _SHOWS)
_GAPS_STOCK = _table.block(5, _TURNS, _SHOWS)
_RESERVE_TALON = _table.block(14, _TURNS, 2)
_MODE_CHOICE = _table.block(2, 2, 7)
_GAPS_KINGS = _table.block(4, 5, 3)
_BUILT = _table.block(27)
_STOCK_WASTE = _table.block(_TURNS, _DEPTHS)
_RANK_DEMAND = _table.block(3, 3, 4, 3)
_SUIT_SIGHT = _table.block(SUIT_LENGTH + 1, SUIT_LENGTH + 1)
_KIND_SUPPLY = _table.block(SUIT_LENGTH, 3, _COPIES)
_KIND_COPIES = _table.block(PLACES, PLACES, 4)
_KIND_UNSEEN = _table.block(PLACES, _FAR, 2)
_CARD_HEIGHT = _table.block(PLACES, SUIT_LENGTH, 5)
_CARD_BUILDING = _table.block(PLACES, _FAR, PLACES)
_CARD_BLOCKS = _table.block(3, 3, _DEPTHS, _FAR)
_LOOSE_HOLES = _table.block(_BEDS, _FAR + 2, 4)
_LOOSE_PARENTS = _table.block(_BEDS, 2, _PARENT_PAIRS)
_LOOSE_WAIT = _table.block(_ENDS, _LONG, _BEDS)
_LOOSE_LOAD = _table.block(3, _LONG, _LONG, 2)
_TALON_PLACE = _table.block(_TURNS, 3, 2, 2)
_TALON_COVER = _table.block(3, 4, 4, 3)
_WASTE_HEIGHT = _table.block(_DEPTHS, SUIT_LENGTH)
_COLUMN_SHAPE = _table.block(7, 8, 4, 2)
_COLUMN_DEALT = _table.block(7, 2)
_COLUMN_TOP = _table.block(SUIT_LENGTH, PLACES)
_RUN_SPAN = _table.block(SUIT_LENGTH, SUIT_LENGTH)
_RUN_DEPTH = _table.block(5, 5, _BEDS)
_RUN_HOME = _table.block(4, PLACES + 1, 2)
FEATURE_COUNT = _table.count


@helper
def describe(rules: Rules, state: State, mode: int, notes: Notes) -> int:
    """Each suit is a view of its cards, each column one of its runs, and all share the table as a whole.

    Returns how much tidier the table is than a deal, by a beginner's count of what is out of order.
    """
    survey(rules, state, notes)
    gaps = count_bits(empty_piles(state, rules.first_column, rules.waste))
    tidiness = 2 * (gaps + (rules.dealt_cards if rules.redeal else rules.cards - size(state, rules.stock)))
    for pile in range(rules.first_cell, rules.waste if rules.redeal else rules.stock):
        tidiness -= _describe_pile(rules, state, notes, pile, gaps)
    choice = _describe_talon(rules, state, notes, gaps) if rules.redeal else 0
    _describe_kinds(rules, notes)
    if not rules.takes_cards:
        _describe_suits(rules, state, notes)
    _describe_table(rules, state, notes, gaps)
    is_unseen = is_stock_unseen(rules, state)
    note(notes, SHARED, _MODE_CHOICE + ((mode == ALWAYS) * 2 + is_unseen) * 7 + min(choice, 6))
    talon = _in_turns(rules, cards_in(state, rules.waste, rules.stock + 1))
    in_reserves = min(cards_in(state, rules.first_reserve, rules.first_column), 13)
    note(notes, SHARED, _RESERVE_TALON + (in_reserves * _TURNS + talon) * 2 + is_unseen)
    return int(tidiness)


@inlined
def _view(rules: Rules, card: int) -> int:
    """Foundations that alternate have two chains of cards in place of four suits."""
    if rules.foundation_order == ALTERNATING:
        return FIRST_SUIT + (height(card) + is_red(card) & 1)
    return FIRST_SUIT + suit(card)


@inlined
def _band(depth: int) -> int:
    return _BANDS[min(depth, len(_BANDS) - 1)]


@inlined
def _in_turns(rules: Rules, cards: int) -> int:
    """Roughly how long so many cards of the stock last."""
    step = rules.waste - rules.first_column if rules.stock_to_columns else 3 if rules.redeal else 7
    return min((cards + step - 1) // step, _TURNS - 1)


@helper
def _describe_table(rules: Rules, state: State, notes: Notes, gaps: int) -> None:
    hidden, shows, free_kings, unseen_kings = 0, plain(_NOTHING), 0, 0
    for pile in range(rules.first_reserve, rules.stock):
        hidden += state.hidden[pile]
        if top(state, pile) == UNKNOWN:
            is_dealt = pile == rules.waste or (shows != _NOTHING and rules.stock_to_columns)
            shows = _FROM_STOCK if is_dealt else _IN_RESERVE if pile < rules.first_column else _IN_COLUMN
    for king in range(4 * HIGHEST, 4 * SUIT_LENGTH):
        unseen_kings += notes.unseen[king]
        column = notes.pile[king]
        is_home = column > 0 and card_at(state, plain(column), plain(0)) == king
        free_kings += notes.reach[king] < UNSEEN and not is_home
    stock, gaps = _in_turns(rules, size(state, rules.stock)), min(gaps, 4)
    note(notes, SHARED, _BIAS)
    note(notes, SHARED, _HIDDEN_SHOWS + min(hidden, 47) * _SHOWS + shows)
    note(notes, SHARED, _GAPS_STOCK + (gaps * _TURNS + stock) * _SHOWS + shows)
    note(notes, SHARED, _BUILT + state.starts[rules.first_cell] // 4)
    if rules.gap == GAP_KING:
        note(notes, SHARED, _GAPS_KINGS + (min(gaps, 3) * 5 + free_kings) * 3 + min(unseen_kings, 2))
    if not rules.redeal:
        note(notes, SHARED, _STOCK_WASTE + stock * _DEPTHS + _band(size(state, rules.waste)))


@helper
def _describe_kinds(rules: Rules, notes: Notes) -> None:
    """The copies of each card, where there are several or one is unseen."""
    for kind in range(4 * SUIT_LENGTH):
        up, unseen, view = notes.up[kind], notes.unseen[kind], _view(rules, kind)
        has_twins = rules.takes_cards and notes.copies[kind] > max(up, 1)
        distance = min(notes.distance[kind], _FAR - 1)
        if has_twins or (unseen and not rules.takes_suits):
            supply = (height(kind) * 3 + min(up, 2)) * _COPIES + min(unseen, _COPIES - 1)
            note(notes, view, _KIND_SUPPLY + supply)
        if has_twins:
            places = notes.reach[kind] * PLACES + notes.second_reach[kind]
            note(notes, view, _KIND_COPIES + places * 4 + min(distance, 3))
        if unseen and not rules.takes_suits:
            room = _parents(rules, notes, kind, plain(0)) // (PLACES + 1)
            note(notes, view, _KIND_UNSEEN + (room * _FAR + distance) * 2 + (unseen > 1))


@helper
def _describe_suits(rules: Rules, state: State, notes: Notes) -> None:
    """Where whole suits are the goal: how much of each is in sight, and which ranks want a place."""
    for each in range(4):
        seen = near = 0
        for kind in range(each, 4 * SUIT_LENGTH, 4):
            seen += notes.reach[kind] != UNSEEN and notes.reach[kind] != GONE
            near += notes.reach[kind] <= ONE_UNDER
        if notes.copies[each]:
            note(notes, FIRST_SUIT + each, _SUIT_SIGHT + seen * (SUIT_LENGTH + 1) + near)
    # Four bits for each rank count the columns that end in it.
    tops = 0
    for pile in range(rules.first_column, rules.waste):
        if 0 <= top(state, pile) < UNKNOWN:
            tops += 1 << 4 * height(top(state, pile))
    for rank in range(1, SUIT_LENGTH if rules.takes_suits else 0):
        unseen = covered = 0
        for kind in range(4 * rank - 4, 4 * rank):
            unseen += notes.unseen[kind]
            covered += (notes.room[kind + 4] == ONE_UNDER) + (notes.second_room[kind + 4] == ONE_UNDER)
        demand = (min(tops >> 4 * rank & 0xF, 2) * 3 + min(covered, 2)) * 4 + min((unseen + 1) // 2, 3)
        note(notes, SHARED, _RANK_DEMAND + demand * 3 + (rank > 2) + (rank == HIGHEST))


@helper
def _parents(rules: Rules, notes: Notes, card: int, gaps: int) -> int:
    """The places of the card's two best parents. Where runs are in suit, the first is the one in suit."""
    if height(card) == HIGHEST:
        has_gap = gaps > 0 and (rules.gap == GAP_ANY or rules.gap == GAP_KING)
        return (FREE if has_gap else GONE) * (PLACES + 1) + _NO_PARENT
    kinds = next_higher(rules.column_order, card) & notes.pack
    best = second = plain(GONE)
    if rules.lift == LIFT_SUIT_RUN:
        kinds &= ~(1 << card + 4)
    while kinds:
        parent, kinds = lowest_bit(kinds), kinds & kinds - 1
        second = min(second, max(best, notes.room[parent]), notes.second_room[parent])
        best = min(best, notes.room[parent])
    if rules.lift == LIFT_SUIT_RUN:
        best, second = notes.room[card + 4], min(best, notes.second_room[card + 4])
    return best * (PLACES + 1) + second


@helper
def _describe_card(rules: Rules, notes: Notes, card: int, place: int, bed: int, gaps: int) -> int:
    """Returns the place of its best parent, or ``_NO_PARENT`` if it wants none."""
    view, distance = _view(rules, card), notes.distance[card]
    note(notes, view, _CARD_HEIGHT + (place * SUIT_LENGTH + height(card)) * 5 + _BED_GROUPS[bed])
    if rules.takes_cards:
        before = notes.reach[predecessor(rules, notes, card)] if distance else GONE
        note(notes, view, _CARD_BUILDING + (place * _FAR + min(distance, _FAR - 1)) * PLACES + before)
    if bed == _RUN:
        return _NO_PARENT
    if rules.takes_cards:
        outlook = bed * (_FAR + 2) + min(distance, _FAR + 1)
        note(notes, view, _LOOSE_HOLES + outlook * 4 + min(notes.holes[card], 3))
    parents = _parents(rules, notes, card, gaps)
    note(notes, view, _LOOSE_PARENTS + (bed * 2 + (place > NEXT_PASS)) * _PARENT_PAIRS + parents)
    best, second = divmod(parents, PLACES + 1)
    return _NO_PARENT if second == _NO_PARENT else min(best, second)


@inlined
def _bed(rules: Rules, state: State, pile: int, index: int) -> int:
    if not rules.first_column <= pile < rules.waste:
        return _WASTE if pile == rules.waste else _RESERVE
    if index == state.hidden[pile]:
        return min(_TABLE + index, _MANY_HIDDEN)
    card, below = card_at(state, pile, index), card_at(state, pile, index - 1)
    if continues_run(rules, card, below):
        return _RUN
    if lies_on(rules, card, below):
        return _OTHER_SUIT
    return _LOWER_CARD if height(below) <= height(card) else _HIGHER_CARD


@helper
def _describe_pile(rules: Rules, state: State, notes: Notes, pile: int, gaps: int) -> int:
    """Each card from the top down, and in a column each run too. Returns how untidy the pile is."""
    held, hidden = size(state, pile), plain(state.hidden[pile])
    is_column, view = rules.first_column <= pile < rules.waste, FIRST_COLUMN + pile - rules.first_column
    loose = other_suit = length = 0
    for index in range(held - 1, hidden - 1, -1):
        card, depth = card_at(state, pile, index), held - 1 - index
        if card == UNKNOWN:
            loose += 1
            continue
        bed, length, home = _bed(rules, state, pile, index), length + 1, plain(_NO_PARENT)
        if bed != _RUN or rules.takes_cards:
            home = _describe_card(rules, notes, card, place_in_pile(depth, loose), bed, gaps)
        if bed == _RUN:
            continue
        if rules.takes_cards and index > hidden:
            _describe_blocking(rules, state, notes, pile, index)
        if pile == rules.waste:
            note(notes, _view(rules, card), _WASTE_HEIGHT + _band(depth) * SUIT_LENGTH + height(card))
        if is_column:
            note(notes, view, _RUN_SPAN + height(card) * SUIT_LENGTH + length - 1)
            note(notes, view, _RUN_DEPTH + (min(loose, 4) * 5 + min(_band(length - 1), 4)) * _BEDS + bed)
            note(notes, view, _RUN_HOME + (min(loose, 3) * (PLACES + 1) + home) * 2 + (bed == _OTHER_SUIT))
            if rules.lift == LIFT_ANY and not (bed == _TABLE and height(card) == HIGHEST):
                _describe_wait(rules, notes, card, bed, gaps, hidden)
        loose, other_suit, length = loose + 1, other_suit + (bed == _OTHER_SUIT), 0
    if not is_column:
        return 2 * held
    shape = (min(hidden, 6) * 8 + min(loose - other_suit, 7)) * 4 + min(other_suit, 3)
    note(notes, view, _COLUMN_SHAPE + shape * 2 + (top(state, pile) == UNKNOWN))
    _describe_top(rules, state, notes, pile)
    return 2 * (hidden + loose) - other_suit


@inlined
def _describe_top(rules: Rules, state: State, notes: Notes, pile: int) -> None:
    """What could come to lie on a column."""
    card, hidden, view = top(state, pile), state.hidden[pile], FIRST_COLUMN + pile - rules.first_column
    if rules.stock_to_columns and size(state, rules.stock) < rules.waste - rules.first_column:
        is_dealt_on = pile - rules.first_column < size(state, rules.stock)
        note(notes, view, _COLUMN_DEALT + min(hidden, 6) * 2 + is_dealt_on)
    if 0 <= card < UNKNOWN:
        children, reach = next_lower(rules.column_order, card) & notes.pack, plain(GONE)
        while children:
            reach, children = min(reach, notes.reach[lowest_bit(children)]), children & children - 1
        note(notes, view, _COLUMN_TOP + height(card) * PLACES + reach)


@inlined
def _describe_blocking(rules: Rules, state: State, notes: Notes, pile: int, index: int) -> None:
    """How many cards that must go up before this one lie under it."""
    card, blocked = card_at(state, pile, index), 0
    view = _view(rules, card)
    for under in range(state.hidden[pile], index):
        other = card_at(state, pile, under)
        blocked += height(other) < height(card) and _view(rules, other) == view
    kind = (pile >= rules.first_column) + (pile == rules.waste)
    blocks = (kind * 3 + min(blocked, 2)) * _DEPTHS + _band(size(state, pile) - 1 - index)
    note(notes, view, _CARD_BLOCKS + blocks * _FAR + min(notes.distance[card], _FAR - 1))


@helper
def _describe_wait(rules: Rules, notes: Notes, card: int, bed: int, gaps: int, hidden: int) -> None:
    """Where any card can be lifted, all that holds one back is what covers its parent."""
    view, parent = _view(rules, card), _likeliest_parent(rules, notes, card)
    where, load = 0, 0
    if parent != NO_CARD and notes.pile[parent]:
        where, load = 1 + (notes.pile[parent] == notes.pile[card]), min(notes.load[parent], _LONG - 1)
    loads = (where * _LONG + load) * _LONG + min(notes.load[card], _LONG - 1)
    note(notes, view, _LOOSE_LOAD + loads * 2 + (hidden > 0))
    met, end = 0, plain(_CIRCLE)
    while not met >> card & 1:
        met |= 1 << card
        parent = _likeliest_parent(rules, notes, card)
        if rules.takes_cards and not notes.distance[card] and notes.cover[card] == NO_CARD:
            end = _GOES_UP
        elif height(card) == HIGHEST:
            end = _HAS_GAP if gaps else _NEEDS_GAP
        elif parent == NO_CARD or not notes.pile[parent]:
            end = _UNSEEN_PARENT
        elif notes.cover[parent] == NO_CARD:
            end = _OWN_COLUMN if notes.pile[parent] == notes.pile[card] else _CAN_MOVE
        elif notes.cover[parent] == UNKNOWN:
            end = _UNSEEN_COVER
        else:
            card = plain(notes.cover[parent])
    note(notes, view, _LOOSE_WAIT + (end * _LONG + min(count_bits(met), _LONG) - 1) * _BEDS + bed)


@inlined
def _likeliest_parent(rules: Rules, notes: Notes, card: int) -> int:
    """The least buried, if one is not already taken by the card's twin."""
    kinds, best, least = next_higher(rules.column_order, card) & notes.pack, plain(NO_CARD), 1 << 16
    while kinds:
        parent, kinds = lowest_bit(kinds), kinds & kinds - 1
        cost = (
            2 * notes.load[parent] + (notes.pile[parent] == notes.pile[card]) if notes.pile[parent] else 200
        )
        cost += 400 * (notes.room[parent] == IN_RUN or notes.room[parent] == GONE)
        if cost < least:
            best, least = parent, cost
    return best


@helper
def _describe_talon(rules: Rules, state: State, notes: Notes, gaps: int) -> int:
    """For a stock that comes round. Returns how many of its cards could be played once turned to."""
    choice, count, covered = 0, cards_in(state, rules.waste, rules.stock + 1), plain(NO_CARD)
    for index in range(count):
        card = card_at(state, rules.waste, index)
        if card == UNKNOWN:
            break
        place = place_in_talon(rules, state, index)
        home = _describe_card(rules, notes, card, place, plain(_WASTE), gaps)
        takes_gap = gaps > 0 and (rules.gap != GAP_KING or height(card) == HIGHEST)
        readiness = 0 if home == FREE or takes_gap else min(notes.distance[card], 3)
        if rules.turn > 1:
            turn, within = divmod(index, rules.turn)
            spot = (min(turn, _TURNS - 1) * 3 + min(within, 2)) * 2 + (readiness == 0)
            note(notes, _view(rules, card), _TALON_PLACE + spot * 2 + (place == THIS_PASS))
            if index:
                pair = (min(within, 2) * 4 + covered) * 4 + readiness
                note(notes, _view(rules, card), _TALON_COVER + pair * 3 + min(choice, 2))
        choice, covered = choice + (readiness == 0 and place <= NEXT_PASS), readiness
    return choice
