"""Measures that rise on the way to a win. A game is stuck once none can reach a new high."""

from itertools import pairwise

from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import WASTE, Kind
from woodwave.rules.position import Position

_COUNTED = (Kind.FOUNDATION, Kind.RESERVE, Kind.WASTE, Kind.STOCK)


def progress(position: Position) -> tuple[int, ...]:
    """Stored checkpoints hold these, so a built-in game's must keep their order and meaning."""
    game = position.game
    built, reserve, waste, stock = [sum(map(len, position.piles[game.places[kind]])) for kind in _COUNTED]
    if game.has_modes or game.description.goal == "columns":
        measures = (built, -reserve, -waste - stock, -stock)
        return (*measures, -sum(position.hidden)) if position.hidden else measures
    pairs = (pair for column in game.columns for pair in pairwise(position[column]))
    in_suit = sum(DOWN_IN_SUIT.allows(card, below, position.base) for below, card in pairs)
    gathering = (-stock, -sum(position.hidden), in_suit + built)
    return (*gathering, -reserve, -waste - stock) if game.reserves or WASTE in game.index else gathering
