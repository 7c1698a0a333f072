"""A review as JSON, as docs/library/http-api.md describes it."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.summary import mistakes_cost, summary
from woodwave.coaching.reviews.turns import Turn
from woodwave.service.solver.answers import WordedMove, worded


class MarkView(WordedMove):
    """One move of the player's, made from `cursor`, and what the review says of it."""

    cursor: int
    number: int
    grade: MarkGrade
    before: float | None
    chance: float | None
    luck: float
    is_estimate: bool
    better: WordedMove | None
    reason: str
    why_lost: str


class Review(TypedDict):
    """The review of a line of play. `cost` is the chance that its mistakes gave up."""

    summary: str
    cost: float
    marks: list[MarkView]


class ReviewReply(TypedDict):
    """How many moves have been reviewed. While `review` is null, ask again."""

    done: int
    total: int
    review: Review | None


def review_view(turns: Mapping[int, Turn], marks: Sequence[Mark]) -> Review:
    """``turns`` is by cursor."""
    numbered = enumerate(zip(turns.items(), marks, strict=True), 1)
    return {
        "summary": summary(marks),
        "cost": mistakes_cost(marks),
        "marks": [_mark_view(cursor, number, turn, mark) for number, ((cursor, turn), mark) in numbered],
    }


def _mark_view(cursor: int, number: int, turn: Turn, mark: Mark) -> MarkView:
    position = turn.before.stand_in
    return {
        **worded(position, mark.move),
        "cursor": cursor,
        "number": number,
        "grade": mark.grade,
        "before": _rounded(mark.before),
        "chance": _rounded(mark.chance),
        "luck": round(mark.luck, 4),
        "is_estimate": mark.is_estimate,
        "better": worded(position, mark.better) if mark.better else None,
        "reason": mark.reason,
        "why_lost": mark.why_lost,
    }


def _rounded(chance: float | None) -> float | None:
    return None if chance is None else round(chance, 4)
