"""Positions as the table holds them. Two have the same key only if both or neither can be won."""

from woodwave.rules.cards import PACK
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.canfield.card_sets import ALL_CARDS
from woodwave.solving.searches.canfield.state import Deal, State
from woodwave.solving.searches.canfield.talon import comes_round

KEY_WORDS = 4

_CARDS = len(PACK)


@helper
def key_of(state: State, deal: Deal) -> tuple[int, int, int, int]:
    """Unless turning the stock can force a card up, waste sizes that lead to one another count as one."""
    any_size = not deal.always and comes_round(state.waste_size, count_bits(state.talon), deal.whole_turns)
    return (
        state.talon | (0 if any_size else state.waste_size) << _CARDS,
        state.tableau | state.reserve_size << _CARDS,
        state.bottoms,
        state.on_second,
    )


@helper
def state_of(key: Words, waste_size: int, deal: Deal) -> State:
    """The position with that key and that size of waste."""
    talon, tableau, reserve_size = key[0] & ALL_CARDS, key[1] & ALL_CARDS, key[1] >> _CARDS
    built = ALL_CARDS ^ talon ^ tableau
    for place in range(reserve_size + 1):
        built ^= deal.reserve[place]
    return State(reserve_size, plain(waste_size), built, talon, tableau, key[2], key[3])
