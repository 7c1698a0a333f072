"""The jobs of a review. They run in the solver's processes, and no clock has a say in what they return."""

import json

from woodwave.coaching.advice import next_move
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.turns import turns_of
from woodwave.coaching.surveys.play_out import play_out
from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.service.errors import QuestionDroppedError
from woodwave.service.reviews.views import review_view
from woodwave.service.solver.answers import start_verdicts
from woodwave.service.solver_process import report_progress
from woodwave.solving.budget import Cancel
from woodwave.solving.verdicts import Verdict

_WINS_BY_VERDICT = {Verdict.WINNABLE: True, Verdict.LOST: False, Verdict.UNKNOWN: None}


def review_text(play: Playthrough, cancel: Cancel) -> str:
    """The review as JSON. If it is cancelled it raises, so that half a review is never taken for one."""

    def progress(done: int) -> None:
        _stop_if_cancelled(cancel)
        report_progress(done)

    turns = turns_of(play)
    return json.dumps(review_view(turns, judge(list(turns.values()), progress)), separators=(",", ":"))


def coach_wins(slug: str, number: int, mode: str, cancel: Cancel) -> bool:
    """Whether the coach, seeing only what a player sees, wins the deal."""
    played = play_out(
        lambda sight: None if cancel.is_set() else next_move(sight), deal(slug, number), Mode(mode)
    )
    _stop_if_cancelled(cancel)
    return played.won


def solver_wins(slug: str, number: int, mode: str, cancel: Cancel) -> bool | None:
    """Whether the deal can be won. None if the solver cannot tell."""
    [verdict] = start_verdicts([(slug, number, mode)], cancel)
    _stop_if_cancelled(cancel)
    return _WINS_BY_VERDICT[verdict]


def _stop_if_cancelled(cancel: Cancel) -> None:
    if cancel.is_set():
        raise QuestionDroppedError
