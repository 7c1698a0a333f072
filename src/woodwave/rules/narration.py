"""Moves in a player's words."""

from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.rules.sentences import say


def describe(position: Position, move: Move) -> str:
    """A legal move, without a full stop: ``7 of hearts from column 1 to column 4``."""
    game = position.game
    if move.uses_stock:
        if game.description.stock.to == "columns":
            return say("deal_the_stock")
        return say("turn_the_stock" if position[STOCK] else "turn_the_waste_over")
    return say(
        "move_cards" if move.count > 1 else "move_card",
        card=position[move.source][-move.count].name,
        more=move.count - 1,
        source=game.pile_name(move.source),
        target=game.pile_name(move.target),
    )
