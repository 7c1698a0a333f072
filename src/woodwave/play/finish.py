"""The end of a game in which nothing is left to decide."""

from woodwave.play.moment import Moment
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move


def finishing_moves(moment: Moment) -> list[Move]:
    """The player's moves to the win if obvious ones alone get there, or else none."""
    position = moment.position
    moves = []
    seen = set()
    while not position.won:
        move = position.game.obvious_move(position)
        if move is None or position in seen:
            return []
        seen.add(position)
        moves.append(move)
        position, _ = play_turn(position, move, moment.mode)
    return moves
