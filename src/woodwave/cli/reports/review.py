"""The review of one game."""

import json
from collections.abc import Iterator, Sequence

from woodwave.coaching.reviews.marks import Mark
from woodwave.coaching.reviews.summary import chance_in_words, mistakes_cost, summary
from woodwave.coaching.reviews.turns import Turn
from woodwave.rules.narration import describe

_PROVED = {1.0: "winnable", 0.0: "lost", None: "undecided"}


def as_json(turns: Sequence[Turn], marks: Sequence[Mark]) -> str:
    """One object."""
    return json.dumps(
        {
            "game": turns[0].before.game.slug,
            "auto": turns[0].before.mode,
            "won": marks[-1].wins,
            "summary": summary(marks),
            "mistakes_cost": mistakes_cost(marks),
            "luck": sum(mark.luck for mark in marks),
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
                }
                for mark in marks
            ],
        }
    )


def in_words(turns: Sequence[Turn], marks: Sequence[Mark]) -> str:
    """Every move with its chance and luck; then, where they stay on the screen, the mistakes and the sum."""
    lines = [f"{'move':<14} {'chance':>9}  luck"]
    lines += [_row(number, *each) for number, each in enumerate(zip(turns, marks, strict=True), 1)]
    for number, each in enumerate(zip(turns, marks, strict=True), 1):
        lines += _lesson(number, *each)
    return "\n".join([*lines, "", summary(marks)])


def _row(number: int, turn: Turn, mark: Mark) -> str:
    chance = _estimated(mark.chance) if mark.is_estimate else _PROVED[mark.chance]
    luck = f"{points:+}" if (points := round(100 * mark.luck)) else ""
    words = describe(turn.before.stand_in, mark.move) + (f" ({mark.grade})" if mark.better else "")
    return f"{number:>3}. {mark.move!s:<9} {chance:>9}  {luck:>4}  {words}"


def _estimated(chance: float | None) -> str:
    return "no coach" if chance is None else chance_in_words(chance)


def _lesson(number: int, turn: Turn, mark: Mark) -> Iterator[str]:
    if not mark.better:
        return
    position = turn.before.stand_in
    yield ""
    yield f"Move {number}, {mark.move}: {describe(position, mark.move)}."
    if mark.is_estimate:
        chances = f"from {chance_in_words(mark.before or 0.0)} to {chance_in_words(mark.chance or 0.0)}"
        yield f"  A mistake that cost {round(100 * mark.cost)} points, {chances}. {mark.why_lost}".rstrip()
    else:
        yield f"  It loses the game. {mark.why_lost}"
    yield f"  Better was {mark.better}: {describe(position, mark.better)}. {mark.reason}"
