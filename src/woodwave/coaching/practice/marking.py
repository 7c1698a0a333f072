"""Marks an answer as a review would mark the move. It is given a sight, and nothing else of the game."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from woodwave.coaching.advice import advise, next_move
from woodwave.coaching.choices import Choice
from woodwave.coaching.models import require_coach
from woodwave.coaching.practice.waiting_moves import is_waiting, turn_at
from woodwave.coaching.proofs.lines import prove
from woodwave.coaching.reasons import reason_for
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.moves import Move


class Finding(StrEnum):
    """What came of an answer. ``waiting`` and ``undecided`` count neither way."""

    RIGHT = "right"
    WRONG = "wrong"
    WAITING = "waiting"
    UNDECIDED = "undecided"
    SHOWN = "shown"


class Marking(NamedTuple):
    """A finding, and why."""

    finding: Finding
    reason: str
    best: Move | None = None
    """Only when the answer was asked for, and there is one."""


def mark_answer(sight: Sight, moves: Sequence[Move]) -> Marking:
    """Marks the last of the moves. Any before it must be waiting moves."""
    if not sight.is_known:
        require_coach(sight.game)
    turn = turn_at(sight, moves[0])
    for move in moves[1:]:
        if not is_waiting(turn):
            raise IllegalMoveError(f"No move can follow {turn.move}, which already answers the question.")
        turn = turn_at(turn.after, move)
    if is_waiting(turn) and not (len(moves) == 1 and _is_coachs_move(turn)):
        return Marking(Finding.WAITING, "That move can be taken back, so it decides nothing yet.")
    (mark,) = judge([turn])
    if mark.grade is not MarkGrade.FINE:
        return Marking(Finding.WRONG, mark.why_lost or _shortfall(mark))
    if mark.is_estimate:
        return Marking(Finding.RIGHT, _estimated_reason(turn, mark))
    if mark.chance == 1:
        choice = Choice(turn.move, 1.0, (turn.move, *prove(turn.after.stand_in, sight.mode).moves))
        return Marking(Finding.RIGHT, reason_for(turn.before, choice, [choice]))
    if mark.before == 0:
        return Marking(Finding.UNDECIDED, "No move wins from here, so none is better than another.")
    return Marking(Finding.UNDECIDED, "The solver cannot tell whether that keeps a win. It is not a miss.")


def show_answer(sight: Sight, played: Move | None) -> Marking:
    """The better move that the review gave for what was played, or else the coach's."""
    if played and (mark := judge([turn_at(sight, played)])[0]).better:
        return Marking(Finding.SHOWN, mark.reason, mark.better)
    advice = advise(sight)
    if not advice.is_estimate and advice.chance != 1:
        return Marking(Finding.SHOWN, "No win is known from here, so no move is better than another.")
    return Marking(Finding.SHOWN, advice.reason, advice.move)


def _is_coachs_move(turn: Turn) -> bool:
    return (best := next_move(turn.before)) is not None and turn_at(turn.before, best).after == turn.after


def _shortfall(mark: Mark) -> str:
    return f"That leaves about {_percent(mark.chance)} to win. The best move leaves {_percent(mark.before)}."


def _estimated_reason(turn: Turn, mark: Mark) -> str:
    advice = advise(turn.before)
    leaves = f"That leaves about {_percent(mark.chance)} to win"
    if turn.move == advice.move:
        return f"{advice.reason} {leaves}."
    return f"{leaves}, as good as the coach's own move or within a close call of it."


def _percent(chance: float | None) -> str:
    """An estimate is never certain."""
    return f"{min(max(round(100 * (chance or 0)), 1), 99)}%"
