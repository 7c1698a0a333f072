"""Which move a tap means."""

from woodwave.rules.moves import Move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position


def moves_for_tapping(position: Position) -> list[Move]:
    """The legal moves, best first: to a foundation, then a build, then an empty pile, then a cell.

    Where any suit may be built on, the card's own comes first, and there the longest run.
    """

    def preference(move: Move) -> int:
        if move.target.kind is Kind.FOUNDATION:
            return 0
        if move.target.kind is Kind.CELL:
            return 4
        if not position[move.target]:
            return 3
        # A card on a reserve stands in the way of those under it.
        return 2 if move.target.kind is Kind.RESERVE else 1

    def run_joined(move: Move) -> int:
        """How many cards in its suit the moving card comes to lie on."""
        if move.uses_stock or move.target.kind is Kind.FOUNDATION:
            return 0
        card = position[move.source][-move.count]
        return DOWN_IN_SUIT.run_length((*position[move.target], card), position.base) - 1

    moves = position.legal_moves()
    if position.game.column_order.build == "any":
        moves.sort(key=run_joined, reverse=True)
    return sorted(moves, key=preference)
