"""The beginner at Canfield, who stops once going through the stock again would bring up nothing to play."""

from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.preferences.common import (
    build_from_waste,
    build_up,
    fill_gap_from_waste,
    join_columns,
)
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import RESERVE, STOCK, WASTE
from woodwave.solving.searches.canfield.talon import CARDS_A_TURN


def build_from_reserve(glance: Glance) -> Move | None:
    """The reserve's card onto a column."""
    return next(glance.top_moves([RESERVE], glance.takers), None)


def free_a_card(glance: Glance) -> Move | None:
    """Part of a column onto another, if the card beneath it can then go up."""
    for source in glance.game.columns:
        cards = glance.face_up(source)
        for place in range(1, len(cards)):
            if cards[place - 1] in glance.openings and cards[place] in glance.takers:
                return Move(source, glance.takers[cards[place]], len(cards) - place)
    return None


def turn_while_it_helps(glance: Glance) -> Move | None:
    """The stock, if a card that is unknown, or that can be played, is still to come up."""
    to_come = glance.piles[STOCK][::-1]
    for cards in (to_come, glance.piles[WASTE] + to_come):
        for card in cards[CARDS_A_TURN - 1 :: CARDS_A_TURN] + cards[-1:]:
            if card is None or glance.gaps or card in glance.openings or card in glance.takers:
                return USE_STOCK
    return None


PREFERENCES = (
    build_up,
    build_from_reserve,
    join_columns,
    free_a_card,
    build_from_waste,
    fill_gap_from_waste,
    turn_while_it_helps,
)
