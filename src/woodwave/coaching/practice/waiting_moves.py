"""Moves that decide nothing, since the player can go straight back."""

from woodwave.coaching.proofs.gains import outline
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.objections import stock_objection
from woodwave.rules.piles import STOCK, WASTE


def turn_at(sight: Sight, move: Move) -> Turn:
    """The move, made on the stand-in. Whatever it uncovers there is made up, and must not be shown."""
    after, _ = play_turn(sight.stand_in, move, sight.mode)
    seen = sight.game.redeals and has_seen_stock(after, None not in sight[STOCK])
    return Turn(sight, move, Sight.of(after, sight.mode, stock_seen=seen))


def is_waiting(turn: Turn) -> bool:
    """Whether it shows no card, and one more move or a round of a known stock brings the position back."""
    before, after, mode = turn.before.stand_in, turn.after.stand_in, turn.before.mode
    if turn.before.unseen != turn.after.unseen or after.won:
        return False
    if turn.move.uses_stock:
        return before.game.redeals and _comes_round(turn)
    ways_back = (play_turn(after, move, mode)[0] for move in after.legal_moves() if not move.uses_stock)
    return outline(before) == outline(after) or outline(before) in map(outline, ways_back)


def _comes_round(turn: Turn) -> bool:
    position = turn.after.stand_in
    for _ in range(len(position[STOCK]) + len(position[WASTE]) + 1):
        if stock_objection(position):
            break
        position, _building = play_turn(position, USE_STOCK, turn.before.mode)
        if position == turn.before.stand_in:
            return True
    return False
