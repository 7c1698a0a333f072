"""What Progress and Practice keep of a review."""

from collections import defaultdict

from woodwave.service.reviews.views import Review

_LEAST_TO_PRACTISE = 0.01


def cost_by_theme(review: Review) -> dict[str, float]:
    """Every error counts, however small."""
    costs: defaultdict[str, float] = defaultdict(float)
    for mark in review["marks"]:
        if mark["theme"]:
            costs[mark["theme"]] += mark["cost"]
    return {theme: round(cost, 4) for theme, cost in costs.items()}


def to_practise(review: Review) -> list[tuple[int, float, str | None]]:
    """The cursor, cost and theme of the marked moves and the costliest decisions, the costliest first."""
    chosen = [
        (mark["cursor"], mark["cost"], mark["theme"])
        for mark in review["marks"]
        if mark["grade"] != "fine"
        or (mark["cursor"] in review["costliest"] and mark["cost"] >= _LEAST_TO_PRACTISE)
    ]
    return sorted(chosen, key=lambda each: -each[1])
