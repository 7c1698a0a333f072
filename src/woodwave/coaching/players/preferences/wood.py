"""The beginner at Wood. Each move plays a card, empties a column or frees a card to go up, so games end."""

from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.preferences.common import (
    build_from_waste,
    build_up,
    fill_gap_from_waste,
    use_stock,
)
from woodwave.rules.moves import Move


def empty_a_column(glance: Glance) -> Move | None:
    """A column's only card onto another column."""
    lone = [pile for pile in glance.game.columns if len(glance.piles[pile]) == 1]
    return next(glance.top_moves(lone, glance.takers), None)


def free_a_card(glance: Glance) -> Move | None:
    """A card onto another column, if the one beneath it can then go up."""
    piles = glance.piles
    covering = [
        pile for pile in glance.game.columns if piles[pile][1:] and piles[pile][-2] in glance.openings
    ]
    return next(glance.top_moves(covering, glance.takers), None)


PREFERENCES = (build_up, free_a_card, empty_a_column, build_from_waste, fill_gap_from_waste, use_stock)
