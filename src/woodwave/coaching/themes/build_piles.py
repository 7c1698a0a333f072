"""The ways to waste an empty pile, in a game that is won by moving every card to the build piles."""

from woodwave.coaching.themes.names import Theme
from woodwave.rules.cards import KING
from woodwave.rules.moves import Move
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position


def theme_of_spending(before: Position, played: Move) -> Theme:
    """By what the pile bought: a king, some free moves, or only the next card of a dig."""
    if before[played.source][-played.count].rank == KING:
        return Theme.EARLY_KING
    after = before.play(played)
    return Theme.LOOSE_RUN if _free_cards(after) - _free_cards(before) else Theme.DEEP_DIG


def _free_cards(position: Position) -> set[object]:
    """The reserves' cards that can continue a run."""
    return {
        position[move.source][-1]
        for move in position.legal_moves()
        if move.source.kind is Kind.RESERVE and move.target.kind is Kind.TABLEAU and position[move.target]
    }
