"""The review of one game."""

import json
from collections.abc import Iterator, Sequence

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.reckoning import Reckoning, costliest
from woodwave.coaching.reviews.summary import chance_in_words, fall_in_words, headline, summary
from woodwave.coaching.reviews.turns import Turn
from woodwave.rules.narration import describe

_PROVED = {1.0: "winnable", 0.0: "lost", None: "undecided"}


def as_json(turns: Sequence[Turn], marks: Sequence[Mark]) -> str:
    """One object."""
    sums = Reckoning.of(marks)
    return json.dumps(
        {
            "game": turns[0].before.game.slug,
            "auto": turns[0].before.mode,
            "won": marks[-1].wins,
            "headline": headline(marks),
            "summary": summary(marks),
            "cost": sums.cost,
            "mistakes_cost": sum(mark.cost for mark in marks if mark.grade is not MarkGrade.FINE),
            "chance_left": sums.left,
            "luck": sums.luck,
            "costliest": [place + 1 for place in costliest(turns, marks)],
            "marks": [
                {
                    "move": str(mark.move),
                    "grade": mark.grade,
                    "before": mark.before,
                    "chance": mark.chance,
                    "luck": mark.luck,
                    "is_estimate": mark.is_estimate,
                    "better": mark.better and str(mark.better),
                    "reason": mark.reason,
                    "why_lost": mark.why_lost,
                    "cost": mark.cost,
                    "best": mark.best and str(mark.best),
                    "best_reason": mark.best_reason,
                    "best_line": list(map(str, mark.best_line)),
                    "runs_out": list(map(str, mark.runs_out)),
                    "theme": mark.theme,
                }
                for mark in marks
            ],
        }
    )


def in_words(turns: Sequence[Turn], marks: Sequence[Mark]) -> str:
    """Every move with its chance and luck; then, where it stays on the screen, what to learn."""
    lines = [f"{'move':<14} {'chance':>9}  luck"]
    lines += [_row(number, *each) for number, each in enumerate(zip(turns, marks, strict=True), 1)]
    lines += ["", summary(marks)]
    named = costliest(turns, marks)
    for place in named + [place for place, mark in enumerate(marks) if mark.better and place not in named]:
        lines += _lesson(place + 1, turns[place], marks[place])
    return "\n".join(lines)


def _row(number: int, turn: Turn, mark: Mark) -> str:
    chance = _estimated(mark.chance) if mark.is_estimate else _PROVED[mark.chance]
    luck = f"{points:+}" if (points := round(100 * mark.luck)) else ""
    words = describe(turn.before.stand_in, mark.move) + (f" ({mark.grade})" if mark.better else "")
    return f"{number:>3}. {mark.move!s:<9} {chance:>9}  {luck:>4}  {words}"


def _estimated(chance: float | None) -> str:
    return "no coach" if chance is None else chance_in_words(chance)


def _lesson(number: int, turn: Turn, mark: Mark) -> Iterator[str]:
    position = turn.before.stand_in
    yield ""
    yield f"Move {number}, {mark.move}: {describe(position, mark.move)}."
    yield f"  {fall_in_words(mark) if mark.is_estimate else 'It loses the game.'} {mark.why_lost}".rstrip()
    if mark.runs_out:
        yield f"  A try that runs out: {' '.join(map(str, mark.runs_out))}"
    if mark.best:
        yield f"  Better was {mark.best}: {describe(position, mark.best)}. {mark.best_reason}"
    if len(mark.best_line) > 1:
        yield f"  The better line: {' '.join(map(str, mark.best_line))}"
    if mark.theme:
        yield f"  {mark.theme.label}: {mark.theme.advice}"
