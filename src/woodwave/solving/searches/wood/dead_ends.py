"""States that are lost for certain, long before they run out of moves."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.link_counts import add_card, add_climb, count_of, tally_foundations
from woodwave.solving.searches.wood.links import LINKS, above
from woodwave.solving.searches.wood.state import State, reserve_size


@helper
def reserve_is_locked(deal: Deal, state: State) -> bool:
    """Whether a reserve card can go up only after a card that lies under it. For a state that has been built.

    Where there is no take-back, as after greedy building, the copies that are up stay up. Those higher in the
    reserve join them, and so does all that these lie on. Otherwise a copy may come down again and give up its
    place, unless no card can hold it.
    """
    stay_up = bool(deal.greedy) or not deal.take_backs
    ahead = tally_foundations(state) if stay_up else 0
    for place in range(reserve_size(state) - 1, -1, -1):
        link = deal.reserve[place]
        if count_of(ahead, link) > deal.allowance[place]:
            return True
        if stay_up and deal.counts_climbs:
            ahead = add_climb(ahead, link)
        elif stay_up or above(link) >= LINKS:
            ahead = add_card(ahead, link)
    return False
