"""The cards that FreeCell Pro sends home by itself, which its players leave out of their solutions."""

from woodwave.rules.automatic import foundation_openings
from woodwave.rules.cards import Card, of_rank
from woodwave.rules.moves import Move
from woodwave.rules.moving import apply
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position


def send_home(position: Position) -> tuple[Position, list[Move]]:
    """The position once nothing more goes up, and the moves made."""
    moves = []
    while move := _next_move(position):
        moves.append(move)
        position = apply(position, move)
    return position, moves


def _next_move(position: Position) -> Move | None:
    openings = foundation_openings(position)
    for source in position.game.piles_of(Kind.CELL, Kind.TABLEAU):
        for card in position[source][-1:]:
            if card in openings and _goes_up(position, card):
                return Move(source, openings[card])
    return None


def _goes_up(position: Position, card: Card) -> bool:
    """The other colour must be within two ranks of it, and the other suit of its own colour within three."""
    reached = {each.suit: each.rank for pile in position.game.foundations for each in position[pile][-1:]}
    return all(
        reached.get(other.suit, 0) >= card.rank - (3 if other.red == card.red else 2)
        for other in of_rank(card.rank)
    )
