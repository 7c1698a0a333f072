"""Marks a move that was made while a card was hidden, by the coach's chances."""

from dataclasses import replace

from woodwave.coaching.advice import chance_to_win
from woodwave.coaching.marking.record import ESTIMATE, WRONG
from woodwave.coaching.reviews.asking import ask, best_in, best_line_in, reason_in, remarks_in_words
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn


def estimated_mark(turn: Turn) -> Mark:
    """The grade rests on the sight before the move. Only the luck looks at the cards that it showed."""
    sight, found = turn.before, ask(turn.before, ESTIMATE, turn.move)
    chance, remarks = float(found["chance"]), remarks_in_words(found["remarks"], sight)
    mark = Mark(
        turn.move,
        MarkGrade.FINE,
        float(found["before"]),
        chance,
        is_estimate=True,
        best=best_in(found, sight),
        best_reason=reason_in(found, sight),
        best_line=best_line_in(found, sight),
    )
    if found["finding"] == WRONG:
        mark = replace(mark, grade=MarkGrade.MISTAKE, better=mark.best, reason=mark.best_reason)
        mark = replace(mark, why_lost=remarks)
    elif remarks:
        return replace(mark, before=0.0, chance=0.0, note=remarks)
    after = chance_to_win(turn.after) if turn.shows_a_card else None
    return mark if after is None else replace(mark, luck=after - chance)
