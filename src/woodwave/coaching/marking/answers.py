"""Marks a move, from only what the player sees."""

from woodwave.coaching.marking.better_move import speak_for_better
from woodwave.coaching.marking.judging import find_better, offer_best
from woodwave.coaching.marking.practising import mark_answer, show_answer
from woodwave.coaching.marking.record import (
    ESTIMATE,
    IS_WAITING,
    MARKING,
    RIGHT,
    SHOWN,
    SPEAK_FOR_LINE,
    UNDECIDABLE,
    WAITING,
    WRONG,
    Marking,
)
from woodwave.coaching.marking.waiting_moves import is_waiting
from woodwave.engine.moves import NO_MOVE
from woodwave.solving.kernel.compiler import inlined
from woodwave.solving.kernel.units import unit


@unit("marking", MARKING)
def mark(marking: Marking) -> None:
    """Answers the question. The record must be cleared but for that."""
    marking.best, played = NO_MOVE, marking.played
    if marking.question == ESTIMATE:
        marking.finding = WRONG if find_better(marking, played) else RIGHT
        if marking.finding == RIGHT:
            offer_best(marking, played)
    elif marking.question == SPEAK_FOR_LINE:
        _take_line(marking)
        speak_for_better(marking, played)
    elif marking.question == IS_WAITING:
        marking.finding = WAITING if is_waiting(marking, played) else UNDECIDABLE
    elif marking.count:
        marking.finding = mark_answer(marking)
    else:
        marking.finding = SHOWN
        show_answer(marking, played)


@inlined
def _take_line(marking: Marking) -> None:
    options = marking.advice.options
    for step in range(marking.count):
        options.lines[step] = marking.moves[step]
    option = options.each[0]
    options.count, option.move, option.chance, option.line_end = 1, marking.moves[0], 1.0, marking.count
    marking.before = 1.0
