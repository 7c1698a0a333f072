"""Moves that decide nothing, since the player can go straight back."""

from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK


def turn_at(sight: Sight, move: Move) -> Turn:
    """The move, made on the stand-in. Whatever it uncovers there is made up, and must not be shown."""
    after, _ = play_turn(sight.stand_in, move, sight.mode)
    seen = sight.game.redeals and has_seen_stock(after, None not in sight[STOCK])
    return Turn(sight, move, Sight.of(after, sight.mode, stock_seen=seen))


def is_waiting(turn: Turn) -> bool:
    """Whether it shows no card, and one more move or a round of a known stock brings the position back."""
    from woodwave.coaching.marking.record import IS_WAITING, WAITING
    from woodwave.coaching.reviews.asking import ask

    return bool(ask(turn.before, IS_WAITING, turn.move)["finding"] == WAITING)
