"""A review in a few words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.rules.sentences import CATALOGUE, speaker

_say = speaker("summary")
_say_chance = speaker("chances")

_NUMBERS: dict[int, str] = dict(enumerate(CATALOGUE["numbers"], 2))
_WORTH_A_WORD = 3
_SLIM_CHANCE = 0.05
_EVEN_CHANCE = 0.5

Numbered = list[tuple[int, Mark]]


def mistakes_cost(marks: Sequence[Mark]) -> float:
    """The chance given up by the moves that are not fine. Over a long game it can pass 1."""
    return sum(mark.cost for mark in marks if mark.grade is not MarkGrade.FINE)


def summary(marks: Sequence[Mark]) -> str:
    """A point is a hundredth of the chance to win."""
    if not marks:
        return _say("no_moves")
    return " ".join(filter(None, _sentences(marks)))


def _sentences(marks: Sequence[Mark]) -> Iterator[str]:
    hidden = [
        (number, mark) for number, mark in enumerate(marks, 1) if mark.is_estimate and mark.chance is not None
    ]
    proved = [(number, mark) for number, mark in enumerate(marks, 1) if not mark.is_estimate]
    won, left = marks[-1].wins, _standing_after(marks[-1])
    # Only a switch of mode can undo a deadlock, and then the summary is of the game as it went on.
    stayed_lost = not won and all(mark.before == 0 for _, mark in proved)
    locked = list(takewhile(lambda each: each[1].note and stayed_lost, reversed(hidden)))
    if locked and locked[-1][0] == 1:
        yield _say("blameless")
        yield marks[0].note
        return
    if won:
        yield _say("won")
    if unjudged := len(marks) - len(hidden) - len(proved):
        yield _say("no_coach", count=unjudged)
    if hidden:
        yield from _while_hidden([mark for _, mark in hidden], won=won)
    if by_switch := _points(sum(mark.by_switch for mark in marks)):
        yield _say("good_switch" if by_switch > 0 else "bad_switch", count=abs(by_switch))
    if locked:
        number, mark = locked[-1]
        yield _say("locked", number=number - 1)
        yield mark.note
        return
    if hidden and left < _EVEN_CHANCE and all(mark.grade is MarkGrade.FINE for mark in marks):
        yield from _worst_luck(hidden)
    if proved:
        yield from _once_open(proved, won=won)
    elif not won and left >= _SLIM_CHANCE:
        yield _say("chance_left", chance=chance_in_words(left))


def chance_in_words(chance: float) -> str:
    """An estimate, which must not be rounded into a certainty."""
    if chance > 0.99:
        return _say_chance("nearly_certain")
    return _say_chance("tiny") if chance < 0.01 else f"{chance:.0%}"


def _points(chance: float) -> int:
    return round(100 * chance)


def _standing_after(mark: Mark) -> float:
    return (mark.chance or 0.0) + mark.luck


def _while_hidden(marks: Sequence[Mark], *, won: bool) -> Iterator[str]:
    start, cost, luck = marks[0].before or 0.0, mistakes_cost(marks), sum(mark.luck for mark in marks)
    if start < _SLIM_CHANCE:
        yield _say("slim", chance=chance_in_words(start))
    yield _mistakes_and_luck(
        sum(mark.grade is MarkGrade.MISTAKE for mark in marks), _points(cost), _points(luck)
    )
    # Estimates waver from move to move, so close calls get no more blame than is left to explain.
    unexplained = start - cost + luck + sum(mark.by_switch for mark in marks) - _standing_after(marks[-1])
    close_calls = min(unexplained, sum(mark.cost for mark in marks) - cost)
    if _points(close_calls) >= _WORTH_A_WORD and not won:
        yield _say("close_calls", count=_points(close_calls))


def _mistakes_and_luck(count: int, cost: int, luck: int) -> str:
    """The cost and the luck are in points."""
    kind = "good" if luck > 0 else "bad" if luck else "even"
    if not count:
        return _say(f"no_mistake_{kind}_luck", count=abs(luck))
    number = _NUMBERS.get(count, str(count))
    if count > 1 and cost > _points(1):
        return _say(f"second_chances_{kind}_luck", mistakes=number, cost=cost, luck=abs(luck))
    return _say(f"mistakes_{kind}_luck", count=count, mistakes=number.capitalize(), cost=cost, luck=abs(luck))


def _worst_luck(hidden: Numbered) -> Iterator[str]:
    number, mark = min(hidden, key=lambda each: each[1].luck)
    if _points(-mark.luck) >= _WORTH_A_WORD:
        key = "worst_from_stock" if mark.move.uses_stock else "worst_turned_up"
        yield _say(key, number=number, count=_points(-mark.luck))


def _once_open(proved: Numbered, *, won: bool) -> Iterator[str]:
    (first_number, first), last = proved[0], proved[-1][1]
    before = first_number - 1
    turning_points = list(_turning_points(proved))
    if first.before == 0:
        from_start = "lost_from_start" if turning_points else "blameless"
        yield _say("lost_once_open" if before else from_start, number=before)
        yield first.note
    elif first.before is None:
        yield _say("unknown_once_open" if before else "unknown_from_start", number=before)
    elif not turning_points:
        yield _say("kept_once_open" if before else "kept_from_start", number=before)
    yield from turning_points
    if last.chance == 1 and not won:
        yield _say("still_winnable")
        yield last.note


def _turning_points(proved: Numbered) -> Iterator[str]:
    """Each place at which what is proved changes. Between two moves only a switch of mode can do that."""
    standing = proved[0][1].before
    for number, mark in proved:
        if standing != mark.before:
            yield _say(f"switched_to_{_verdict(mark.before)}", number=number)
        standing = mark.chance
        if mark.grade is MarkGrade.LOSES:
            yield _say("move_lost", number=number)
        elif mark.before == 1 and mark.chance is None:
            yield _say("last_winnable", number=number)
        elif mark.before is None and mark.chance == 0:
            yield _say("first_lost", number=number)


def _verdict(chance: float | None) -> str:
    return "unknown" if chance is None else "winnable" if chance else "lost"
