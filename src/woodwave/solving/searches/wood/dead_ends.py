"""States that are lost for certain, long before they run out of moves."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.state import State, reserve_size
from woodwave.solving.searches.wood.tally import add_card, count_of, tally_foundations


@helper
def reserve_is_locked(deal: Deal, state: State) -> bool:
    """Whether a reserve card can go up only after a card that lies under it. For a state that has been built.

    Greedy building leaves no take-back, so the copies that are up stay up, and those higher in the reserve go
    before it. With safe building a copy may come down again, so only those in the reserve count.
    """
    ahead = tally_foundations(state) if deal.greedy else 0
    for place in range(reserve_size(state) - 1, -1, -1):
        if count_of(ahead, deal.reserve[place]) > deal.allowance[place]:
            return True
        ahead = add_card(ahead, deal.reserve[place])
    return False
