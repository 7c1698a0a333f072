"""What a player sees, as a state of the engine: each hidden card is ``UNKNOWN``, so nothing can peek."""

from itertools import chain

import numpy as np

from woodwave.coaching.sight import Sight
from woodwave.engine.dealing import deal_into
from woodwave.engine.encoding import encode, rules_of
from woodwave.engine.moves import NO_MOVE, USE_STOCK, source_of
from woodwave.engine.playing import apply_move, next_automatic_move
from woodwave.engine.state import STATE, SUIT_LENGTH, Rules, State, card_at, size, top
from woodwave.rules.piles import STOCK, WASTE
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import local_array, local_record

UNKNOWN = 60
"""So high a card that it lies on no real one, and that no real one lies on it."""
_KINDS = 4 * SUIT_LENGTH


def seen_state(sight: Sight) -> State:
    """The sight as a state."""
    rules, state = rules_of(sight.game), encode(sight.stand_in)
    talon = [sight[pile] if pile in sight.game.index else () for pile in (WASTE, STOCK)]
    seen = chain(*sight.piles[: rules.waste], talon[0], reversed(talon[1]))
    state["cards"][[place for place, card in enumerate(seen) if card is None]] = UNKNOWN
    return state


@helper
def count_hidden(rules: Rules, state: State) -> int:
    """How many cards cannot be seen."""
    hidden = 0
    for place in range(rules.cards):
        hidden += state.cards[place] == UNKNOWN
    return hidden


@helper
def is_known(rules: Rules, state: State) -> bool:
    """Whether a player can tell where every card lies. The last hidden one is known by counting."""
    return count_hidden(rules, state) <= 1


@helper
def fill_in(rules: Rules, state: State) -> None:
    """Puts the missing cards in the hidden places. The order is made up, unless the state ``is_known``."""
    pack, missing = local_record(STATE), local_array(_KINDS, np.int64)
    deal_into(rules, pack, plain(1))
    for card in range(_KINDS):
        missing[card] = 0
    for place in range(rules.cards):
        missing[pack.cards[place]] += 1
        if state.cards[place] != UNKNOWN:
            missing[state.cards[place]] -= 1
    card = 0
    for place in range(rules.cards):
        if state.cards[place] == UNKNOWN:
            while missing[card] <= 0:
                card += 1
            state.cards[place] = card
            missing[card] -= 1


@helper
def is_showing(rules: Rules, state: State) -> bool:
    """Whether a hidden card has come to light. Such a state is an *exit*: the player's turn is over."""
    showing = False
    for pile in range(rules.first_cell, rules.stock):
        showing |= top(state, pile) == UNKNOWN
    return showing


@helper
def is_stock_unseen(rules: Rules, state: State) -> bool:
    """Whether using the stock would show a hidden card."""
    return size(state, rules.stock) > 0 and card_at(state, rules.stock, plain(0)) == UNKNOWN


@helper
def play_seen(rules: Rules, state: State, move: int, mode: int) -> None:
    """Plays a legal move, and the building that follows it until a hidden card shows."""
    apply_move(rules, state, move)
    if move == USE_STOCK or source_of(move) >= rules.first_cell:
        build_seen(rules, state, mode)


@helper
def build_seen(rules: Rules, state: State, mode: int) -> None:
    """Builds until nothing more goes up, or a hidden card shows."""
    while True:
        move = next_automatic_move(rules, state, mode)
        if move == NO_MOVE or is_showing(rules, state):
            return
        apply_move(rules, state, move)
