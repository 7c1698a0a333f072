"""A review as JSON, as docs/library/http-api.md describes it."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.reckoning import Reckoning, costliest
from woodwave.coaching.reviews.summary import headline, summary
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.service.solver.answers import WordedMove, worded

_MOST_CARD_MOVES = 8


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
    cost: float
    best: WordedMove | None
    best_reason: str
    best_line: list[WordedMove]
    runs_out: list[WordedMove]
    theme: str | None


class Review(TypedDict):
    """The review of a line of play. `cost` is all that was given away, with `chance_left` at the end."""

    headline: str
    summary: str
    cost: float
    chance_left: float
    costliest: list[int]
    marks: list[MarkView]


class ReviewReply(TypedDict):
    """How many moves have been reviewed. While `review` is null, ask again."""

    done: int
    total: int
    review: Review | None


def review_view(turns: Mapping[int, Turn], marks: Sequence[Mark]) -> Review:
    """``turns`` is by cursor."""
    numbered = enumerate(zip(turns.items(), marks, strict=True), 1)
    cursors, sums = list(turns), Reckoning.of(marks)
    return {
        "headline": headline(marks),
        "summary": summary(marks),
        "cost": round(sums.cost, 4),
        "chance_left": round(sums.left, 4),
        "costliest": [cursors[place] for place in costliest(list(turns.values()), marks)],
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
        "cost": round(mark.cost, 4),
        "best": worded(position, mark.best) if mark.best else None,
        "best_reason": mark.best_reason,
        "best_line": _worded_line(turn.before, _first_idea(mark)),
        "runs_out": _worded_line(turn.after, mark.runs_out),
        "theme": mark.theme,
    }


def _first_idea(mark: Mark) -> Sequence[Move]:
    """A plan to turn up one card can take dozens of moves, which nobody would watch."""
    card_moves = [place for place, move in enumerate(mark.best_line, 1) if not move.uses_stock]
    is_long = mark.is_estimate and len(card_moves) > _MOST_CARD_MOVES
    return mark.best_line[: card_moves[_MOST_CARD_MOVES - 1]] if is_long else mark.best_line


def _worded_line(sight: Sight, moves: Sequence[Move]) -> list[WordedMove]:
    position, line = sight.stand_in, []
    for move in moves:
        line.append(worded(position, move))
        position = play_turn(position, move, sight.mode)[0]
    return line


def _rounded(chance: float | None) -> float | None:
    return None if chance is None else round(chance, 4)
