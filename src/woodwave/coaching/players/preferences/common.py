"""Preferences that several games share."""

from woodwave.coaching.players.glance import Glance
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import STOCK, WASTE, Kind


def build_up(glance: Glance) -> Move | None:
    """Any card that fits a foundation: the reserve's first, and otherwise the lowest."""
    sources = glance.game.piles_of(Kind.RESERVE, Kind.CELL, Kind.TABLEAU, Kind.WASTE)
    return min(
        glance.top_moves(sources, glance.openings),
        key=lambda move: (move.source.kind is not Kind.RESERVE, glance.height(glance.tops[move.source])),
        default=None,
    )


def join_columns(glance: Glance) -> Move | None:
    """A whole column onto another, in a game whose columns are runs."""
    for source in glance.game.columns:
        if (cards := glance.face_up(source)) and cards[0] in glance.takers:
            return Move(source, glance.takers[cards[0]], len(cards))
    return None


def build_from_waste(glance: Glance) -> Move | None:
    """The waste's card onto a column."""
    return next(glance.top_moves([WASTE], glance.takers), None)


def fill_gap_from_waste(glance: Glance) -> Move | None:
    """The waste's card into an empty column."""
    return Move(WASTE, glance.gaps[0]) if glance.gaps and WASTE in glance.tops else None


def use_stock(glance: Glance) -> Move | None:
    """The stock, while it has cards."""
    return USE_STOCK if glance.piles[STOCK] else None
