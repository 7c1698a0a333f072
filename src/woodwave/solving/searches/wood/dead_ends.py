"""States that are lost for certain, long before they run out of moves."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.cards_in_play import (
    InPlay,
    cards_in_play,
    columns_needed,
    could_climb,
    has_holder,
    with_card,
)
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.link_counts import (
    add_card,
    add_climb,
    count_of,
    has_opening,
    tally_foundations,
)
from woodwave.solving.searches.wood.links import LINKS, above
from woodwave.solving.searches.wood.state import (
    COLUMNS,
    NO_CARD,
    State,
    reserve_size,
    toggle_waste,
    waste_top,
)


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


@helper
def runs_out_of_stock(deal: Deal, state: State, turned: int) -> bool:
    """Whether a card of the reserve or the waste can never leave. For Wood, built greedily.

    Each is given the earliest layer in which it could, as if all that has been turned since were in play.
    ``up`` is what must be up by then, and ``ahead`` what must be up before the next reserve card.
    """
    up = ahead = tally_foundations(state)
    cards = with_reserve = cards_in_play(state)
    size = locked = reserve_size(state)
    while True:
        while locked:
            link = deal.reserve[locked - 1]
            if not could_climb(with_reserve, link, count_of(ahead, link)):
                break
            with_reserve, ahead, locked = with_card(with_reserve, link), add_climb(ahead, link), locked - 1
        top = waste_top(state)
        if top == NO_CARD and not locked:
            return False
        link = deal.talon[max(top, 0)]
        if top != NO_CARD and _could_leave(deal, cards, link, count_of(up, link), size, locked):
            state = toggle_waste(state, top)
        elif turned == deal.last_layer:
            return True
        else:
            link, turned = deal.talon[turned], turned + 1
            if has_opening(up, link):
                up = add_card(up, link)
                if count_of(ahead, link) < count_of(up, link):
                    ahead = add_card(ahead, link)
        cards, with_reserve = with_card(cards, link), with_card(with_reserve, link)


@helper
def _could_leave(deal: Deal, cards: InPlay, link: int, copies_up: int, size: int, locked: int) -> bool:
    """Whether the card has somewhere to go, with the reserve at any size from ``size`` down to ``locked``."""
    columns = COLUMNS - deal.spare_columns
    while True:
        needed = columns_needed(cards)
        if needed < columns:
            return True
        # Every column is in use, so the card needs one that it fits, or a foundation.
        fits = has_holder(cards, link) or could_climb(cards, link, copies_up)
        if needed == columns and fits and columns_needed(with_card(cards, link)) <= columns:
            return True
        if size == locked:
            return False
        size -= 1
        cards = with_card(cards, deal.reserve[size])
