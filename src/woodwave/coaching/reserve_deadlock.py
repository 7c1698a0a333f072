"""A reserve card that can only go up, and that waits for a card under itself.

Foundations that alternate in colour each follow one of two chains, and half of them take any one *link*.
Only the reserve and the foundations are read, so this holds while the stock is hidden too.
"""

import numpy as np

from woodwave.engine.state import ALTERNATING, SUIT_LENGTH, Rules, State, card_at, height, is_red, size
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import local_array

NOT_LOCKED = -1
_LINKS = 2 * SUIT_LENGTH


@inlined
def link_of(card: int) -> int:
    """Twice the card's height, plus its chain."""
    return 2 * height(card) + ((height(card) + is_red(card)) & 1)


@inlined
def _is_right_for(rules: Rules) -> bool:
    """Whether the foundations alternate, and are the only way out of one open reserve."""
    goes_only_up = rules.reserves_only_up
    for choice in range(rules.refills):
        goes_only_up &= rules.refill_from[choice] != rules.first_reserve
    is_one_pile = rules.first_column == rules.first_reserve + 1
    is_plain = not (rules.reserves_hidden or rules.reserves_build)
    return bool(rules.foundation_order == ALTERNATING and goes_only_up and is_one_pile and is_plain)


@helper
def reserve_deadlock(rules: Rules, state: State) -> tuple[int, int]:
    """The place of a card that cannot leave unless one is taken back, and the link that it needs."""
    # How many cards of each link are sure to be up by the time that the reserve's next card has gone.
    up, buried = local_array(_LINKS, np.int64), local_array(_LINKS, np.int64)
    for link in range(_LINKS):
        up[link] = buried[link] = 0
    for place in range(state.starts[rules.first_cell]):
        up[link_of(plain(state.cards[place]))] += 1
    held = size(state, rules.first_reserve) if _is_right_for(rules) else 0
    for place in range(held):
        buried[link_of(card_at(state, rules.first_reserve, place))] += 1
    for place in range(held - 1, -1, -1):
        link = link_of(card_at(state, rules.first_reserve, place))
        up[link] += 1
        buried[link] -= 1
        for lower in range(link & 1, link, 2):
            up[lower] = max(up[lower], up[link])
            if buried[lower] and up[link] + buried[lower] > rules.first_cell // 2:
                return place, lower
    return plain(NOT_LOCKED), plain(NOT_LOCKED)
