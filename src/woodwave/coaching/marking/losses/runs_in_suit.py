"""What can still happen as reserves are cleared onto runs in suit, which can be split in too many ways.

Runs of a suit can always be joined, so all that matters is which cards have left the reserves. A card that
touches one of those in its suit costs no build pile, so it loses nothing to play it at once.
"""

from woodwave.coaching.marking.losses.reach import Reach
from woodwave.coaching.reasons.finding.room import spends_piles
from woodwave.engine.state import Rules, State, card_at, height, size, suit
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.hash_table import FULL, new_table, table_add

_MOST_POSITIONS = 100_000
# A spare bit between the suits keeps a king from touching an ace.
_SUIT_BITS = 14


@helper
def has_only_runs(rules: Rules) -> bool:
    """Whether each card is alone of its kind, starts in a reserve, and can only go into whole runs."""
    in_reserves = plain(0)
    for place in range(rules.dealt_cards):
        in_reserves += rules.first_reserve <= rules.dealt_to[place] < rules.first_column
    return bool(spends_piles(rules) and in_reserves == rules.cards and not rules.reserves_build)


@helper
def reach_by_runs(rules: Rules, start: State, reach: Reach) -> bool:
    """As ``reach_by_the_rules``, but it gives no line."""
    first = plain(0)
    for column in range(rules.first_column, rules.waste):
        reach.unmoved[column] = 0
        for place in range(size(start, column)):
            first |= _bit(card_at(start, column, place))
    seen, done = new_table(plain(1), plain(_MOST_POSITIONS)), plain(0)
    table_add(seen, (first,))
    while done < seen.size[0]:
        out = seen.rows[done, 0]
        done += 1
        reach.most_gained = max(reach.most_gained, count_bits(out ^ first))
        tops = _tops(rules, start, out, reach)
        free_piles = rules.waste - rules.first_column - count_bits(out & ~(out >> 1))
        reach.most_free, has_room = max(reach.most_free, free_piles), free_piles > 0
        free = tops & (out >> 1 | (out << 1 if has_room else 0))
        cards = free & -free if free else tops if has_room else 0
        while cards:
            if table_add(seen, (out | cards & -cards,)) == FULL:
                return False
            cards &= cards - 1
    return True


@inlined
def _tops(rules: Rules, start: State, out: int, reach: Reach) -> int:
    """A bit for the top of each reserve once those cards are out. It notes how many each has left."""
    tops = plain(0)
    for pile in range(rules.first_reserve, rules.first_column):
        left = size(start, pile)
        while left and out & _bit(card_at(start, pile, left - 1)):
            left -= 1
        reach.unmoved[pile] = min(reach.unmoved[pile], left)
        tops |= _bit(card_at(start, pile, left - 1)) if left else 0
    return tops


@inlined
def _bit(card: int) -> int:
    return 1 << suit(card) * _SUIT_BITS + height(card)
