"""Marks a move that was made while a card was hidden, by the coach's chances."""

from dataclasses import replace

from woodwave.coaching import estimates, proofs
from woodwave.coaching.grades import is_costly
from woodwave.coaching.reviews.better_move import reason_instead
from woodwave.coaching.reviews.losses import deadlock
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn


def estimated_mark(turn: Turn) -> Mark:
    """The grade rests on the sight before the move. Only the luck looks at the cards that it showed."""
    best, chance = standing(turn.before) or 0.0, estimates.chance_after(turn.before, turn.move)
    shows_cards = len(turn.after.unseen) < len(turn.before.unseen)
    # A search sees only so far, so a move that loses nothing may still put a good plan out of its sight.
    if is_costly(best, chance) and not shows_cards:
        chance = best if _can_be_taken_back(turn) else max(chance, standing(turn.after) or 0.0)
    after = standing(turn.after) if shows_cards else None
    luck = 0.0 if after is None else after - chance
    mark = Mark(turn.move, MarkGrade.FINE, max(best, chance), chance, luck, is_estimate=True)
    if (already_lost := deadlock(turn.before)) or not is_costly(best, chance):
        return replace(mark, note=already_lost)
    choices = estimates.weigh(turn.before)
    return replace(
        mark,
        grade=MarkGrade.MISTAKE,
        better=choices[0].move,
        reason=reason_instead(turn, choices),
        why_lost="" if shows_cards else deadlock(turn.after),
    )


def standing(sight: Sight) -> float | None:
    """The chance that the coach gives there."""
    if sight.is_known:
        return proofs.chance(sight)
    move = estimates.best_move(sight)
    return estimates.chance_after(sight, move) if move else 0.0


def _can_be_taken_back(turn: Turn) -> bool:
    position, mode = turn.after.stand_in, turn.after.mode
    return any(play_turn(position, move, mode)[0] == turn.before.stand_in for move in position.legal_moves())
