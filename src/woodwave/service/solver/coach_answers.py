"""The coach's answers, as docs/library/http-api.md describes them.

Each is made in the solver's processes, from a ``Sight`` alone, so that it cannot tell of a hidden card.
"""

from typing import NotRequired, TypedDict

from woodwave.coaching.advice import advise, chance_to_win, grade_moves
from woodwave.coaching.grades import Grade
from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.service.solver.answers import Question, WordedMove, worded
from woodwave.solving.budget import Cancel

QUESTIONS = frozenset({Question.ADVICE, Question.CHANCE, Question.GRADES})


class CoachAnswer(TypedDict):
    """What the coach makes of a game in play. Each question adds its own fields."""

    revision: int
    chance: float | None
    hidden: bool
    advice: NotRequired[WordedMove | None]
    reason: NotRequired[str]
    grades: NotRequired[dict[str, Grade]]


def answer(question: Question, play: Playthrough, revision: int, _cancel: Cancel) -> CoachAnswer:
    """A job that cannot be stopped, and need not be: the coach's work has a small, fixed limit."""
    return _answer_from(sight_of(play), question, revision)


def sight_of(play: Playthrough) -> Sight:
    """What the player sees, and remembers of the stock. Steps that were undone count for nothing."""
    seen = False
    if play.game.redeals:
        moment = Moment.as_dealt(play.record)
        while not (seen := has_seen_stock(moment.position, seen)) and moment.cursor < play.record.cursor:
            moment = moment.replayed(play.record, moment.cursor + 1)
    return Sight.of(play.now.position, play.now.mode, stock_seen=seen)


def _answer_from(sight: Sight, question: Question, revision: int) -> CoachAnswer:
    found: CoachAnswer = {"revision": revision, "chance": None, "hidden": not sight.is_known}
    if question is Question.ADVICE:
        advice = advise(sight)
        found["chance"], found["reason"] = advice.chance, advice.reason
        found["advice"] = worded(sight.stand_in, advice.move) if advice.move else None
    elif question is Question.GRADES:
        found["chance"], grades = grade_moves(sight)
        found["grades"] = {str(move): grade for move, grade in grades.items()}
    else:
        found["chance"] = chance_to_win(sight)
    return found
