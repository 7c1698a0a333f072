"""Proves that the reserve can never be emptied, even if every card of the talon were within reach."""

from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.canfield.card_sets import (
    FIRST_TWINS,
    LEVEL,
    both_twins,
    children_of,
    either_twin,
    next_to_build,
)
from woodwave.solving.searches.canfield.state import COLUMNS, Deal, State


@helper
def is_dead_end(state: State, deal: Deal) -> bool:
    """Whether some card of the reserve has no way out: to a foundation, to a gap, or onto a parent.

    Each way is judged by the best that could be done with all the cards that are not beneath that one.
    """
    released, buildable = state.tableau, state.built
    for place in range(state.reserve_size, 0, -1):
        card, in_play = deal.reserve[place], released | state.talon
        while in_play & next_to_build(buildable):
            buildable |= in_play & next_to_build(buildable)
        # These are in the columns when the card leaves the reserve.
        stranded = released & ~buildable
        if not card & next_to_build(buildable) and _fewest_columns(stranded, in_play) >= COLUMNS:
            # While there is a reserve, no talon card starts a column.
            parents = _descend(either_twin(released), either_twin(in_play))
            if not card & children_of(parents) or _fewest_columns(stranded | card, in_play | card) > COLUMNS:
                return True
        released |= card
    return False


@helper
def _fewest_columns(cards: int, in_play: int) -> int:
    """How many runs it takes to hold the cards, with any that are in play to link them.

    A run starts wherever a pair of twins needs a first or a second one, and none comes down from above.
    """
    once, twice = either_twin(cards), both_twins(cards)
    first_runs = once & ~(_descend(once, either_twin(in_play)) >> LEVEL)
    second_runs = twice & ~(_descend(twice, both_twins(in_play)) >> LEVEL)
    return count_bits(first_runs & FIRST_TWINS) + count_bits(second_runs & FIRST_TWINS)


@helper
def _descend(cards: int, links: int) -> int:
    """The cards, and all that an unbroken series of links leads down to."""
    for stride in (LEVEL, 2 * LEVEL, 4 * LEVEL, 8 * LEVEL):
        cards |= links & cards >> stride
        links &= links >> stride
    return cards
