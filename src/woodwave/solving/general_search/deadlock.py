"""Finds, without a search, cards that wait for each other for ever. For one deck, built up in suit.

It plays a kinder game, in which a card that could once be uncovered stays so, and hosts any number of cards.
"""

from woodwave.engine.state import BASE_CARDS, GAP_KING, HIGHEST, Rules, State, card_at, lies_on, size
from woodwave.solving.general_search.needs import EVERY_CARD, cards_up, hosts_of
from woodwave.solving.kernel.compiler import helper, plain


@helper
def is_deadlocked(rules: Rules, state: State) -> bool:
    """Whether some card cannot go up even in the kinder game. Only runs may move, and there are no cells."""
    up = uncovered = cards_up(rules, state)
    for pile in range(rules.first_reserve, rules.stock + 1):
        if not rules.first_column <= pile < rules.waste:
            for place in range(size(state, pile)):
                uncovered |= 1 << card_at(state, pile, place)
    hosts = gap_takes = plain(0)
    while True:
        before = up + hosts + gap_takes
        for pile in range(rules.first_column, rules.waste):
            place = size(state, pile) - 1
            while place >= 0:
                card = card_at(state, pile, place)
                hosts |= 1 << card
                is_carried = place > state.hidden[pile] and lies_on(
                    rules, card, card_at(state, pile, place - 1)
                )
                if not (is_carried or (up | gap_takes) >> card & 1 or hosts_of(rules, 1 << card) & hosts):
                    break
                place -= 1
            if place < 0:
                gap_takes = BASE_CARDS << 4 * HIGHEST if rules.gap == GAP_KING else EVERY_CARD
        for card in range(rules.cards):
            if uncovered >> card & 1 and (gap_takes >> card & 1 or hosts_of(rules, 1 << card) & hosts):
                hosts |= 1 << card
        uncovered |= hosts
        up |= (up << 4 | BASE_CARDS) & uncovered
        if up + hosts + gap_takes == before:
            return bool(up != EVERY_CARD)
