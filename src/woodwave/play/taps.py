"""Which move a tap means."""

from woodwave.rules.moves import Move
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position


def moves_for_tapping(position: Position) -> list[Move]:
    """The legal moves, best first: to a foundation, then a build, then an empty pile, then a cell."""

    def preference(move: Move) -> int:
        if move.target.kind is Kind.FOUNDATION:
            return 0
        if move.target.kind is Kind.CELL:
            return 4
        if not position[move.target]:
            return 3
        # A card on a reserve stands in the way of those under it.
        return 2 if move.target.kind is Kind.RESERVE else 1

    return sorted(position.legal_moves(), key=preference)
