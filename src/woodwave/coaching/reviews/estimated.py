"""Marks a move that was made while a card was hidden, by the coach's chances."""

from dataclasses import replace

from woodwave.coaching.advice import chance_to_win
from woodwave.coaching.marking.record import ESTIMATE, WRONG
from woodwave.coaching.reviews.asking import ask, best_in, reason_in, remarks_in_words
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn


def estimated_mark(turn: Turn) -> Mark:
    """The grade rests on the sight before the move. Only the luck looks at the cards that it showed."""
    sight, found = turn.before, ask(turn.before, ESTIMATE, turn.move)
    chance, remarks = float(found["chance"]), remarks_in_words(found["remarks"], sight)
    after = chance_to_win(turn.after) if len(turn.after.unseen) < len(sight.unseen) else None
    luck = 0.0 if after is None else after - chance
    mark = Mark(turn.move, MarkGrade.FINE, float(found["before"]), chance, luck, is_estimate=True)
    if found["finding"] != WRONG:
        return replace(mark, note=remarks)
    better, reason = best_in(found, sight), reason_in(found, sight)
    return replace(mark, grade=MarkGrade.MISTAKE, better=better, reason=reason, why_lost=remarks)
