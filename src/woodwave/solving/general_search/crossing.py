"""A step that no player has: a group goes onto its own top card, as it could had it lain on other hosts.

Where any group moves, it matters which of two hosts a card lies on only because a group cannot go onto its
own column. With this step it does not matter at all, so a search that forgets hosts misses no win.
"""

from woodwave.engine.moves import Moves, count_of, new_move, source_of, target_of, wanted_by_foundations
from woodwave.engine.state import Rules, State, card_at, lies_on, size, top, transfer
from woodwave.solving.general_search.needs import is_hosted, is_idle_split
from woodwave.solving.kernel.compiler import helper, inlined, plain

MOVE_BITS = 23
"""A step is a move, with a number above it: of turns, or here one more than the cards above the cut."""
_OTHER_SUIT_OF_COLOUR = 3


@helper
def add_rotations(rules: Rules, state: State, steps: Moves, listed: int) -> int:
    """Each cuts the group above some card, and names as its target the column of that card's twin."""
    fitting = wanted_by_foundations(rules, state)
    for pile in range(rules.first_column, rules.waste):
        held = size(state, pile)
        for count in range(2, held - state.hidden[pile] + 1):
            is_own_host = lies_on(rules, card_at(state, pile, held - count), top(state, pile))
            if is_own_host and not is_idle_split(rules, state, pile, count, fitting):
                for cut in range(count):
                    target = _other_hosts_column(rules, state, pile, count, cut)
                    if target >= 0:
                        steps[listed] = cut + 1 << MOVE_BITS | new_move(pile, target, count)
                        listed += 1
                        break
    return listed


@inlined
def _other_host(state: State, pile: int, cut: int) -> int:
    return card_at(state, pile, size(state, pile) - cut - 1) ^ _OTHER_SUIT_OF_COLOUR


@helper
def _other_hosts_column(rules: Rules, state: State, source: int, count: int, cut: int) -> int:
    """That host must be face up outside the group, and bear nothing but a card that it hosts. Or else -1."""
    if not cut or is_hosted(rules, state, source, cut):
        host = _other_host(state, source, cut)
        for pile in range(rules.first_column, rules.waste):
            held = size(state, pile)
            for place in range(state.hidden[pile], held - (count + 1) * (pile == source)):
                if card_at(state, pile, place) == host:
                    return (
                        pile if place == held - 1 or is_hosted(rules, state, pile, held - place - 1) else -1
                    )
    return -1


@helper
def rotate(state: State, move: int, cut: int) -> None:
    """Puts the group's top part on the other host, then its lower part, and then what that host bore."""
    source, target, count = source_of(move), target_of(move), count_of(move)
    host = _other_host(state, source, cut)
    if source != target:
        transfer(state, source, target, count)
        state.hidden[source] = max(0, min(state.hidden[source], size(state, source) - 1))
    first = end = plain(state.starts[target + 1])
    while state.cards[first - 1] != host:
        first -= 1
    _reverse(state, first, end)
    _reverse(state, first, first + cut)
    _reverse(state, first + cut, first + count)
    _reverse(state, first + count, end)


@helper
def _reverse(state: State, first: int, end: int) -> None:
    for step in range((end - first) // 2):
        low, high = first + step, end - 1 - step
        state.cards[low], state.cards[high] = state.cards[high], state.cards[low]
