"""Moves in a player's words."""

from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position


def describe(position: Position, move: Move) -> str:
    """A legal move, without a full stop: ``7 of hearts from column 1 to column 4``."""
    game = position.game
    if move.uses_stock:
        if game.description.stock.to == "columns":
            return "deal the stock"
        return "turn the stock" if position[STOCK] else "turn the waste over"
    cards = position[move.source][-move.count].name
    if move.count > 1:
        cards += f" and {move.count - 1} more"
    return f"{cards} from {game.pile_name(move.source)} to {game.pile_name(move.target)}"
