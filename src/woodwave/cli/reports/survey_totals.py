"""The totals of a survey."""

import json
from collections import Counter
from collections.abc import Iterator

from woodwave.solving.surveys.confidence_interval import winnable_interval
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.verdicts import Verdict


def as_json(question: Survey, counts: Counter[Verdict], seconds: float) -> str:
    """One object."""
    return json.dumps(
        {
            "game": question.game.slug,
            "auto": question.mode,
            "deals": counts.total(),
            **{verdict: counts[verdict] for verdict in Verdict},
            "share": counts[Verdict.WINNABLE] / counts.total(),
            "interval": winnable_interval(counts),
            "seconds": round(seconds, 6),
        }
    )


def in_words(question: Survey, counts: Counter[Verdict], seconds: float) -> str:
    """Each verdict's share, and the interval."""
    return "\n".join(_lines(question, counts, seconds))


def _lines(question: Survey, counts: Counter[Verdict], seconds: float) -> Iterator[str]:
    game, deals = question.game, counts.total()
    building = f", building {question.mode}" if game.has_foundations else ""
    yield f"{game.title}{building}: {deals:,} deal{'s' if deals > 1 else ''} in {seconds:.2f} s"
    for verdict in Verdict:
        yield f"  {verdict:<8} {counts[verdict]:>{len(f'{deals:,}') + 1},} {counts[verdict] / deals:>8.2%}"
    low, high = winnable_interval(counts)
    yield f"With 95% confidence, between {low:.2%} and {high:.2%} of all deals can be won."
    if counts[Verdict.UNKNOWN]:
        yield "The lower figure counts every undecided deal as lost, and the higher as won."
