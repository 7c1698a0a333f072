"""Marks a game's turns: by estimate while a card is hidden, and by proof after that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from woodwave.coaching import reasons
from woodwave.coaching.grades import falls_short, real_chance
from woodwave.coaching.models import has_model
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.themes import theme_of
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
    for place in reversed(range(len(turns) - 1)):
        if turns[place].after == turns[place + 1].before:
            marks[place] = _leading_to(marks[place + 1], turns[place], marks[place])
    for place in range(1, len(turns)):
        earlier, now = marks[place - 1].after, marks[place].before
        if turns[place - 1].after != turns[place].before and earlier is not None and now is not None:
            marks[place] = replace(marks[place], by_switch=now - earlier)
    if turns and turns[-1].after.is_known and turns[-1].after.stand_in.won:
        marks[-1] = replace(marks[-1], wins=True)
    return [
        replace(mark, theme=theme_of(turn.before, mark.move, mark.best_line)) if mark.cost else mark
        for turn, mark in zip(turns, marks, strict=True)
    ]


def _leading_to(following: Mark, turn: Turn, mark: Mark) -> Mark:
    """Makes an estimate meet the next one, so that no chance is lost twice.

    A move that showed no card kept any chance that the player went on to reach, as by taking it back.
    """
    from woodwave.coaching.estimates import real_share

    if not mark.is_estimate or mark.before is None or mark.chance is None or following.before is None:
        return mark
    if turn.shows_a_card:
        return replace(mark, luck=following.before - mark.chance)
    reached = real_chance(mark.before, following.before, real_share(turn.before))
    if reached <= mark.chance:
        return mark
    before = max(mark.before, reached)
    mark = replace(mark, before=before, chance=reached)
    if falls_short(before, reached):
        return mark
    return replace(mark, grade=MarkGrade.FINE, better=None, reason="", why_lost="")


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
