"""A position as a key of the hash table: exact but for what the reductions forget, and enough to restore it.

A key is a row of six-bit symbols: each pile's cards, with a mark after its face-down ones and one at its end.
Where hosts are forgotten, the table has a *short key* instead, and the whole one is kept beside it.
"""

from woodwave.engine.playing import ALWAYS
from woodwave.engine.state import Rules, State, card_at, lies_on, size
from woodwave.solving.general_search.needs import cards_up
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.words import Words

_END_OF_PILE, _END_OF_FACE_DOWN = 52, 53
_SYMBOL_BITS = 6
_SYMBOL_MASK = 2**_SYMBOL_BITS - 1
_SYMBOLS_IN_WORD = 10
_WORD_BITS = _SYMBOL_BITS * _SYMBOLS_IN_WORD
SHORT_KEY_WORDS = 2


@helper
def key_words(rules: Rules, start: State) -> int:
    """How long the keys are in a search from that state."""
    symbols = plain(rules.cards + rules.stock + 1)
    for pile in range(rules.first_column, rules.waste):
        symbols += start.hidden[pile] > 0
    return symbols // _SYMBOLS_IN_WORD + 1


@inlined
def sorts_columns(rules: Rules, plan: Plan, state: State) -> bool:
    """Whether the order of the columns is forgotten, which it is not while a stock is to be dealt to them."""
    return bool(plan.sorts_piles and not (rules.stock_to_columns and size(state, rules.stock)))


@inlined
def _rewinds(rules: Rules, plan: Plan, state: State) -> bool:
    """A waste whose size comes round on every pass is as good as none."""
    return bool(
        plan.roams_stock and (size(state, rules.waste) % rules.turn == 0 or not size(state, rules.stock))
    )


@helper
def write_short_key(rules: Rules, plan: Plan, state: State, pending: int, key: Words) -> None:
    """Says which cards are up, which lie on a host and which start a column. The rest have never moved."""
    hosted = lowest = cards_up(rules, state)
    for pile in range(rules.first_column, rules.waste):
        if size(state, pile):
            lowest |= 1 << card_at(state, pile, plain(0))
        for place in range(state.hidden[pile] + 1, size(state, pile)):
            card = card_at(state, pile, place)
            hosted |= lies_on(rules, card, card_at(state, pile, place - 1)) << card
    key[0] = hosted | (0 if _rewinds(rules, plan, state) else size(state, rules.waste)) << rules.cards
    key[1] = lowest | pending + 1 << rules.cards


@helper
def write_key(rules: Rules, plan: Plan, state: State, key: Words) -> None:
    """Fills the key."""
    _order_piles(rules, plan, state)
    # Under ``always``, going round could send cards up.
    rewinds = plan.mode != ALWAYS and _rewinds(rules, plan, state)
    word = bits = written = plain(0)
    for turn in range(rules.stock + 1):
        pile = plan.pile_order[turn]
        first, end = plain(state.starts[pile]), plain(state.starts[pile + 1])
        if rewinds and pile >= rules.waste:
            first = plain(state.starts[rules.waste])
            end = first if pile == rules.waste else end
        face_up = first + state.hidden[pile]
        for place in range(first, end):
            if place == face_up and place > first:
                word, bits, written = _write(key, word, bits, written, plain(_END_OF_FACE_DOWN))
            word, bits, written = _write(key, word, bits, written, plain(state.cards[place]))
        word, bits, written = _write(key, word, bits, written, plain(_END_OF_PILE))
    for rest in range(written, len(key)):
        key[rest] = word if rest == written else 0


@inlined
def _write(key: Words, word: int, bits: int, written: int, symbol: int) -> tuple[int, int, int]:
    word |= symbol << bits
    if bits + _SYMBOL_BITS < _WORD_BITS:
        return word, bits + _SYMBOL_BITS, written
    key[written] = word
    return plain(0), plain(0), written + 1


@inlined
def _order_piles(rules: Rules, plan: Plan, state: State) -> None:
    for pile in range(rules.stock + 1):
        plan.pile_order[pile] = pile
    if plan.sorts_piles:
        _sort(plan, state, plain(0), rules.first_cell)
        _sort(plan, state, rules.first_cell, rules.first_reserve)
    if sorts_columns(rules, plan, state):
        _sort(plan, state, rules.first_column, rules.waste)


@helper
def _sort(plan: Plan, state: State, first_pile: int, end_pile: int) -> None:
    order = plan.pile_order
    for pile in range(first_pile, end_pile):
        place = pile
        while place > first_pile and _difference(state, order[place - 1], pile) > 0:
            order[place] = order[place - 1]
            place -= 1
        order[place] = pile


@inlined
def _difference(state: State, one: int, other: int) -> int:
    """Its sign puts the piles in an order. It is 0 only if they are equal."""
    held = size(state, one)
    if held != size(state, other):
        return held - size(state, other)
    for place in range(held):
        if card_at(state, one, place) != card_at(state, other, place):
            return card_at(state, one, place) - card_at(state, other, place)
    return int(state.hidden[one] - state.hidden[other])


@helper
def read_key(rules: Rules, key: Words, state: State) -> None:
    """Makes the state a position that has this key."""
    pile = cards = plain(0)
    state.hidden[pile] = state.starts[pile] = 0
    for word in range(len(key)):
        for bits in range(0, _WORD_BITS, _SYMBOL_BITS):
            symbol = key[word] >> bits & _SYMBOL_MASK
            if symbol < _END_OF_PILE:
                state.cards[cards] = symbol
                cards += 1
            elif symbol == _END_OF_FACE_DOWN:
                state.hidden[pile] = cards - state.starts[pile]
            else:
                pile += 1
                state.starts[pile] = cards
                if pile > rules.stock:
                    return
                state.hidden[pile] = 0
