"""The unit: the beam, where it suits the game, and then each attempt until one gives a verdict."""

from woodwave.engine.moves import is_won
from woodwave.solving.beam_search.beam import find_beam_win
from woodwave.solving.general_search.best_first import make_attempt
from woodwave.solving.general_search.tuning import TUNING, Tuning
from woodwave.solving.job import FIND_SHORTER, JOB, Job
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, is_spent
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.memory import memory_mark, record_in, release_to
from woodwave.solving.kernel.units import unit


@unit("search-general", JOB)
def decide(job: Job) -> None:
    """It has no way to find a shorter line."""
    if job.task == FIND_SHORTER:
        job.outcome = LOST
        return
    tuning = record_in(job.solver.tuning, TUNING)
    job.length = 0
    if is_won(job.solver.rules, job.start) or (tuning.suits_beam and find_beam_win(job, tuning.appraisal)):
        job.outcome = WON
    else:
        job.outcome = _make_attempts(job, tuning)


@helper
def _make_attempts(job: Job, tuning: Tuning) -> int:
    answered = 0
    for number in range(tuning.attempt_counts[job.mode]):
        attempt = tuning.attempts[job.mode, number]
        if answered >> attempt.question & 1:
            continue
        mark = memory_mark()
        outcome = make_attempt(job, attempt)
        release_to(mark)
        if (outcome == WON and attempt.proves_win) or (outcome == LOST and attempt.proves_loss):
            return outcome
        if is_spent(job.meter):
            break
        answered |= (outcome != UNKNOWN) << attempt.question
    return UNKNOWN
