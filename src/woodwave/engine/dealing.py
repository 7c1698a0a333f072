"""Numbered deals."""

from woodwave.engine.state import DEALT_ALL, MOST_PILES, SUIT_LENGTH, Rules, State, height, is_red, transfer
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.shuffle import PACK_SIZE, next_random

_HEARTS, _SPADES = 2, 3


@helper
def deal_into(rules: Rules, state: State, number: int) -> None:
    """Makes the state that deal, before any building."""
    _shuffle(rules, state, number)
    cards = state.cards
    base = height(cards[_base_place(rules)]) if rules.drawn_base else 0
    state.base = base + 1
    for place in range(rules.cards):
        cards[place] = 4 * ((height(cards[place]) - base) % SUIT_LENGTH) + _suit_of(rules, cards[place])
    for pile in range(MOST_PILES):
        state.starts[pile + 1] = rules.cards if pile >= rules.stock else 0
        state.hidden[pile] = rules.dealt_hidden[pile]
    state.starts[0] = 0
    if rules.foundations_dealt == DEALT_ALL:
        _take_out_base_cards(rules, state)
    for draw in range(rules.dealt_cards):
        state.starts[rules.stock] += 1
        transfer(state, rules.waste, plain(rules.dealt_to[draw]), plain(1))


@inlined
def _shuffle(rules: Rules, state: State, number: int) -> None:
    """Leaves the pack in ``state.cards`` in the order drawn, with ranks counted from the ace."""
    cards, last = state.cards, rules.cards - 1
    # The pack lies backwards, so that each drawn card can take the place of its last one.
    for place in range(rules.cards):
        cards[last - place] = place % PACK_SIZE
    seed = number
    for draw in range(rules.cards):
        seed, value = next_random(number, seed)
        place = last - value % (rules.cards - draw)
        cards[draw], cards[place] = cards[place], cards[draw]


@inlined
def _base_place(rules: Rules) -> int:
    """Which card of the shuffled pack is the first to go to a foundation."""
    for draw in range(rules.dealt_cards):
        if rules.dealt_to[draw] == 0:
            return draw
    return 0


@inlined
def _suit_of(rules: Rules, card: int) -> int:
    if rules.suits == 4:
        return card & 3
    return _HEARTS if rules.suits == 2 and is_red(card) else _SPADES


@inlined
def _take_out_base_cards(rules: Rules, state: State) -> None:
    cards, found = state.cards, 0
    for place in range(rules.cards):
        card = cards[place]
        if height(card) == 0:
            for earlier in range(place, found, -1):
                cards[earlier] = cards[earlier - 1]
            cards[found] = card
            found += 1
    for pile in range(rules.stock + 1):
        state.starts[pile] = min(pile, found)
