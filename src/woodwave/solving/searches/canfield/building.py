"""What happens between the player's choices."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.canfield.card_sets import BASE_CARDS, LEVEL, both_twins, next_to_build
from woodwave.solving.searches.canfield.state import (
    Deal,
    State,
    column_tops,
    has_gap,
    to_foundation,
    to_gap,
    waste_top,
    with_runs_joined,
)

_LOWEST_TWO_LEVELS = BASE_CARDS << LEVEL | BASE_CARDS


@helper
def settle(state: State, deal: Deal) -> State:
    """Fills gaps from the reserve, and builds. With foundations in suit, the order makes no difference."""
    while True:
        due = _forced_cards(state, deal) if deal.always else _safe_cards(state, deal)
        if state.reserve_size and has_gap(state):
            state = to_gap(state, deal.reserve[state.reserve_size], deal)
        elif due:
            state = to_foundation(state, due & -due, deal)
        else:
            break
    # With the reserve gone, a join leaves a gap into which the run can go back, so it loses nothing.
    return state if deal.always or state.reserve_size else with_runs_joined(state)


@helper
def _forced_cards(state: State, deal: Deal) -> int:
    wanted = next_to_build(state.built)
    tops = column_tops(state) | deal.reserve[state.reserve_size]
    return int(wanted & (tops | waste_top(state, deal) if wanted & state.talon else tops))


@helper
def _safe_cards(state: State, deal: Deal) -> int:
    """The cards that ``safe`` builds. Only a base card can cover one, and that goes first.

    Building them loses no win under ``off`` either. No card needs to lie on them; and if one leaves a gap,
    the reserve's card that fills it can still go wherever it could have gone from the reserve. If the stock
    turns one card, the waste's top card goes too: all the others stay within reach.
    """
    safe, sources = safe_openings(state), state.tableau | deal.reserve[state.reserve_size]
    return int(
        safe & (sources | waste_top(state, deal) if deal.turn == 1 and safe & state.talon else sources)
    )


@helper
def safe_openings(state: State) -> int:
    """The cards that fit a foundation, and that no card needs to lie on."""
    return next_to_build(state.built) & (both_twins(state.built) << LEVEL | _LOWEST_TWO_LEVELS)
