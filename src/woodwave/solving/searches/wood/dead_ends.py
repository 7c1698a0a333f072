"""States that are lost for certain, long before they run out of moves."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import LINKS, above
from woodwave.solving.searches.wood.state import State, reserve_size
from woodwave.solving.searches.wood.tally import add_card, count_of, tally_foundations


@helper
def reserve_is_locked(deal: Deal, state: State) -> bool:
    """Whether a reserve card can go up only after a card that lies under it. For a state that has been built.

    Greedy building leaves no take-back, so the copies that are up stay up, and those higher in the reserve
    join them. Otherwise a copy may come down again and give up its place, unless no card can hold it.
    """
    ahead = tally_foundations(state) if deal.greedy else 0
    for place in range(reserve_size(state) - 1, -1, -1):
        link = deal.reserve[place]
        if count_of(ahead, link) > deal.allowance[place]:
            return True
        if deal.greedy or above(link) >= LINKS:
            ahead = add_card(ahead, link)
    return False
