"""Marks a game's turns: by estimate while a card is hidden, and by proof after that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from woodwave.coaching import reasons
from woodwave.coaching.models import has_model
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn
from woodwave.solving.searches import search_for

Progress = Callable[[int], None]
"""Is told how many turns have been marked. It may raise, to stop the review."""


def judge(turns: Sequence[Turn], progress: Progress = lambda _: None) -> list[Mark]:
    """One mark for each turn. No clock has a say, so the same turns always get the same marks."""
    # These load Numba, which importing the library must not.
    from woodwave.coaching.reviews.estimated import estimated_mark
    from woodwave.coaching.reviews.proved import proved_marks

    marks: list[Mark] = []
    for stretch in _stretches(turns):
        if stretch[0].before.is_known:
            marks += proved_marks(stretch, partial(progress, len(marks)))
        elif has_model(stretch[0].before.game):
            marks.append(estimated_mark(stretch[0]))
        else:
            marks.append(Mark(stretch[0].move, MarkGrade.FINE, None, None, is_estimate=True))
        progress(len(marks))
    for place in range(1, len(turns)):
        earlier, now = marks[place - 1], marks[place].before
        has_switched = turns[place - 1].after != turns[place].before
        if has_switched and earlier.is_estimate and earlier.chance is not None and now is not None:
            marks[place] = replace(marks[place], by_switch=now - earlier.chance - earlier.luck)
    if turns and turns[-1].after.is_known and turns[-1].after.stand_in.won:
        marks[-1] = replace(marks[-1], wins=True)
    return marks


def warm_up(turns: Sequence[Turn]) -> None:
    """Compiles what these turns need, or loads it from the disk cache."""
    from woodwave.coaching import advising, estimates
    from woodwave.coaching.proofs.answers import prove
    from woodwave.coaching.reviews import asking

    if not turns[0].before.is_known and has_model(turns[0].before.game):
        estimates.warm_up()
        advising.advise.load()
    if turns[-1].after.is_known:
        search_for(turns[0].before.game)
        prove.load()
    reasons.warm_up()
    asking.warm_up()


def _stretches(turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    """A turn with hidden cards stands alone. Open ones go together, up to any switch of mode."""
    stretch: list[Turn] = []
    for turn in turns:
        if stretch and (not stretch[-1].before.is_known or stretch[-1].after != turn.before):
            yield stretch
            stretch = []
        stretch.append(turn)
    if stretch:
        yield stretch
