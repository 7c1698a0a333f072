"""The coach's advice as a unit: an estimate where cards are hidden, and a proof where none is."""

import threading
from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching import grades
from woodwave.coaching.options import OPTIONS, UNDECIDED
from woodwave.coaching.planning import answers as estimating
from woodwave.coaching.planning.memory import COACH
from woodwave.coaching.proofs import record as proving
from woodwave.coaching.proofs.answers import prove
from woodwave.coaching.reasons.cases import state_case
from woodwave.coaching.reasons.finding import find_facts
from woodwave.coaching.reasons.finding.case import CASE
from woodwave.coaching.seen import fill_in, is_known
from woodwave.coaching.sight import Sight
from woodwave.coaching.sight_record import SIGHT, write_sight
from woodwave.engine.moves import MOST_MOVES
from woodwave.rules.game import Game
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, record_at
from woodwave.solving.kernel.units import unit

AdviceRecord: TypeAlias = Any
"""A record of type ``ADVICE``."""

NEXT_MOVE, CHANCE, BEST_CHOICE, EVERY_CHOICE = range(4)
"""The first two give the first option's move and no more. Only ``BEST_CHOICE`` gives a reason."""
_PROOFS_QUESTIONS = proving.WAY_ON, proving.PROVE, proving.BEST_CHOICE, proving.EVERY_CHOICE
_BEST, _FINE, _COSTLY = range(len(grades.Grade))

ADVICE = np.dtype(
    [
        ("sight", SIGHT),
        ("question", np.int64),
        ("is_estimate", np.bool_),
        ("chance", np.float64),
        ("options", OPTIONS),
        ("grades", np.int8, MOST_MOVES),  # Each option's, as its place in ``Grade``.
        ("proof", proving.PROOF),  # It remembers searches, so one record should serve a whole game.
        ("case", CASE),  # Its first fact is the reason.
    ],
    align=True,
)

_falls_short = helper(grades.falls_short)


class _Kept(threading.local):
    game: Game | None = None
    advice: AdviceRecord = None


_kept = _Kept()


def ask(sight: Sight, question: int) -> AdviceRecord:
    """The thread's record, which holds the answer until the next question."""
    if _kept.game != sight.game:
        _kept.game, _kept.advice = sight.game, np.zeros(1, ADVICE)[0]
    advice = _kept.advice
    write_sight(advice["sight"], sight)
    advice["question"] = question
    advise(advice)
    return advice


@unit("advice", ADVICE)
def advise(advice: AdviceRecord) -> None:
    """Answers the question."""
    sight = advice.sight
    advice.is_estimate = not is_known(sight.solver.rules, sight.seen)
    if advice.is_estimate:
        _estimate(advice, advice.question == EVERY_CHOICE)
    else:
        _prove(advice)
    if advice.question == BEST_CHOICE:
        _find_reason(advice)
        # Only where nothing on the table speaks for the move does the reason compare it with the others.
        if advice.is_estimate and advice.case.found == 1:
            _estimate(advice, True)
            _find_reason(advice)
    if advice.question == EVERY_CHOICE:
        _grade(advice)


@helper
def _find_reason(advice: AdviceRecord) -> None:
    sight = advice.sight
    state_case(advice.case, sight.solver.rules, sight.mode, sight.seen, advice.options, plain(0))
    find_facts(advice.case)


@helper
def _estimate(advice: AdviceRecord, weighs_all: bool) -> None:
    coach = record_at(advice.sight.coach, COACH)
    copy_record(coach.asked, advice.sight.seen)
    coach.question = estimating.EVERY_OPTION if weighs_all else estimating.BEST_MOVE
    estimating.answer(coach)
    if advice.question != NEXT_MOVE and not weighs_all and coach.options.count:
        coach.question, coach.move = estimating.CHANCE_AFTER, coach.options.each[0].move
        estimating.answer(coach)
    copy_record(advice.options, coach.options)
    advice.chance = coach.options.each[0].chance if coach.options.count else 0.0


@helper
def _prove(advice: AdviceRecord) -> None:
    proof = advice.proof
    copy_record(proof.solver, advice.sight.solver)
    copy_record(proof.start, advice.sight.seen)
    fill_in(proof.solver.rules, proof.start)
    proof.mode = advice.sight.mode
    proof.question = _PROOFS_QUESTIONS[advice.question]
    prove(proof)
    copy_record(advice.options, proof.options)
    advice.chance = proof.chance


@helper
def _grade(advice: AdviceRecord) -> None:
    """What is undecided is not held against a move."""
    each = advice.options.each
    for place in range(advice.options.count):
        like = each[place].same_as
        is_costly = each[like].chance != UNDECIDED and _falls_short(each[0].chance, each[like].chance)
        advice.grades[place] = _BEST if like == 0 else _COSTLY if is_costly else _FINE
