"""The jobs of a review. They run in the solver's processes, and no clock has a say in what they return."""

import json

from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.turns import turns_of
from woodwave.play.playthrough import Playthrough
from woodwave.service.errors import QuestionDroppedError
from woodwave.service.reviews.views import review_view
from woodwave.service.solver.process import report_progress
from woodwave.solving.budget import Cancel


def review_text(play: Playthrough, cancel: Cancel) -> str:
    """The review as JSON. If it is cancelled it raises, so that half a review is never taken for one."""

    def progress(done: int) -> None:
        _stop_if_cancelled(cancel)
        report_progress(done)

    turns = turns_of(play)
    return json.dumps(review_view(turns, judge(list(turns.values()), progress)), separators=(",", ":"))


def _stop_if_cancelled(cancel: Cancel) -> None:
    if cancel.is_set():
        raise QuestionDroppedError
