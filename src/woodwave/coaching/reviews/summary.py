"""A review in a few words: a headline on why the game went as it did, and a summary that adds the rest."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.reckoning import Reckoning
from woodwave.rules.sentences import speaker

_say = speaker("summary")
_say_chance = speaker("chances")

_WORTH_A_WORD = 0.03
_SLIM_CHANCE = 0.05
_MOST_OF_THE_COST = 0.6

Numbered = list[tuple[int, Mark]]


class _Cause(Enum):
    """What a headline has told, so that the summary does not tell it again."""

    NOTHING = auto()
    DEAL = auto()
    DECISIONS = auto()
    CARDS = auto()
    SWITCH = auto()
    STOPPING = auto()


def headline(marks: Sequence[Mark]) -> str:
    """One sentence on what weighed most. It never names a better move, so a decision can be tried again."""
    return _headline(marks)[1]


def summary(marks: Sequence[Mark]) -> str:
    """The whole review in words. It starts with the headline."""
    told, opening = _headline(marks)
    rest = _sentences(marks, told) if marks else ()
    return " ".join([opening, *(sentence for sentence in rest if sentence and sentence != opening)])


def chance_in_words(chance: float) -> str:
    """An estimate, which must not be rounded into a certainty."""
    if chance > 0.99:
        return _say_chance("nearly_certain")
    return _say_chance("tiny") if chance < 0.01 else f"{chance:.0%}"


def fall_in_words(mark: Mark) -> str:
    """What a move cost while a card was hidden."""
    before, chance = _ends_of(mark)
    return _say("fell_a_little" if before == chance else "fell", before=before, chance=chance)


def _ends_of(mark: Mark) -> tuple[str, str]:
    return chance_in_words(mark.before or 0.0), chance_in_words(mark.chance or 0.0)


def _headline(marks: Sequence[Mark]) -> tuple[_Cause, str]:
    if not marks:
        return _Cause.NOTHING, _say("no_moves")
    sums, (hidden, proved) = Reckoning.of(marks), _parts(marks)
    if marks[-1].wins:
        if not hidden:
            return _Cause.NOTHING, _say("won")
        return _Cause.DECISIONS, _sum_of("won_despite", sums.cost)
    if all(mark.before == 0 and (mark.note or not mark.is_estimate) for mark in marks):
        return _Cause.DEAL, _say("blameless")
    if proved and marks[-1].chance == 1:
        return _Cause.STOPPING, _say("still_winnable")
    if falls := [sentence for is_fall, sentence in _turning_points(proved) if is_fall]:
        return _Cause.NOTHING, falls[-1]
    if hidden:
        return _heaviest(hidden, sums)
    if not proved:
        return _Cause.NOTHING, _say("no_coach", count=len(marks))
    return _Cause.NOTHING, _opening(proved)


def _heaviest(hidden: Numbered, sums: Reckoning) -> tuple[_Cause, str]:
    weights = {
        _Cause.DECISIONS: sums.moves,
        _Cause.CARDS: -sums.luck,
        _Cause.SWITCH: -sums.switches,
        _Cause.STOPPING: sums.left,
    }
    cause, start = max(weights, key=lambda each: weights[each]), hidden[0][1].before or 0.0
    if max(start, weights[cause]) < _SLIM_CHANCE:
        return _Cause.DEAL, _say("slim", chance=chance_in_words(start))
    if cause is _Cause.STOPPING:
        return cause, _say("stopped", chance=chance_in_words(sums.left))
    if cause is not _Cause.DECISIONS:
        return cause, _sum_of("cards_most" if cause is _Cause.CARDS else "switch_most", weights[cause])
    number, worst = max(hidden, key=lambda each: each[1].cost)
    if worst.grade is MarkGrade.MISTAKE and worst.cost >= _MOST_OF_THE_COST * sums.moves:
        before, chance = _ends_of(worst)
        told = cause if sums.moves - worst.cost < _WORTH_A_WORD else _Cause.NOTHING
        return told, _say("one_decision", number=number, before=before, chance=chance)
    small = sum(mark.cost for _, mark in hidden if mark.grade is MarkGrade.FINE)
    return cause, _sum_of(
        "small_errors" if small >= _MOST_OF_THE_COST * sums.moves else "decisions_most", sums.moves
    )


def _sum_of(key: str, chance: float) -> str:
    """As wins in every 100 games. More than that can go only where a lost chance came back."""
    wins = round(100 * chance)
    return _say(f"{key}_again") if wins > 100 else _say(key, count=wins)


def _parts(marks: Sequence[Mark]) -> tuple[Numbered, Numbered]:
    """The moves that the coach judged, and those that the solver did."""
    numbered = list(enumerate(marks, 1))
    return (
        [(number, mark) for number, mark in numbered if mark.is_estimate and mark.chance is not None],
        [(number, mark) for number, mark in numbered if not mark.is_estimate],
    )


def _sentences(marks: Sequence[Mark], told: _Cause) -> Iterator[str]:
    sums, (hidden, proved), won = Reckoning.of(marks), _parts(marks), marks[-1].wins
    if told is _Cause.DEAL and marks[0].before == 0:
        yield marks[0].note
        return
    if unjudged := len(marks) - len(hidden) - len(proved):
        yield _say("no_coach", count=unjudged)
    if hidden:
        yield from _while_hidden(hidden, sums, told, won=won)
    # Only a switch of mode can undo a deadlock, and then the summary is of the game as it went on.
    stayed_lost = not won and all(mark.before == 0 for _, mark in proved)
    if locked := list(takewhile(lambda each: each[1].note and stayed_lost, reversed(hidden))):
        number, mark = locked[-1]
        yield _say("locked", number=number - 1)
        yield mark.note
    elif proved:
        yield from _once_open(proved, won=won)
    elif not won and told is not _Cause.STOPPING and sums.left >= _SLIM_CHANCE:
        yield _say("chance_left", chance=chance_in_words(sums.left))


def _while_hidden(hidden: Numbered, sums: Reckoning, told: _Cause, *, won: bool) -> Iterator[str]:
    if told is not _Cause.DEAL:
        yield _say("start", chance=chance_in_words(hidden[0][1].before or 0.0))
    if told is not _Cause.DECISIONS:
        yield _sum_of("decisions", sum(mark.cost for _, mark in hidden))
    if told is not _Cause.CARDS:
        yield _sum_of("good_luck" if sums.luck > 0 else "bad_luck", abs(sums.luck))
    if told is not _Cause.SWITCH and abs(sums.switches) >= _WORTH_A_WORD:
        yield _sum_of("good_switch" if sums.switches > 0 else "bad_switch", abs(sums.switches))
    number, mark = min(hidden, key=lambda each: each[1].luck)
    if not won and max(sums.luck, mark.luck) <= -_WORTH_A_WORD:
        before, chance = chance_in_words(mark.chance or 0.0), chance_in_words(mark.after or 0.0)
        key = "worst_from_stock" if mark.move.uses_stock else "worst_turned_up"
        yield _say(key, number=number, before=before, chance=chance)


def _once_open(proved: Numbered, *, won: bool) -> Iterator[str]:
    first, last = proved[0][1], proved[-1][1]
    turning_points = [sentence for _, sentence in _turning_points(proved)]
    if first.before != 1 or not turning_points:
        yield _opening(proved)
    if first.before == 0:
        yield first.note
    yield from turning_points
    if last.chance == 0 and first.before == 1 and len(turning_points) == 1 and last.before == 0:
        yield _say("nothing_later")
    if last.chance == 1 and not won:
        yield _say("still_winnable")
        yield last.note


def _opening(proved: Numbered) -> str:
    number, first = proved[0]
    verdict = "kept" if first.before else _verdict(first.before)
    return _say(f"{verdict}_once_open" if number > 1 else f"{verdict}_from_start", number=number - 1)


def _turning_points(proved: Numbered) -> Iterator[tuple[bool, str]]:
    """Each change of verdict, and whether a win went there. Between two moves only a switch can change it."""
    standing = proved[0][1].before if proved else None
    for number, mark in proved:
        if (standing, mark.before) == (1, 0):
            yield True, _say("switch_lost", number=number)
        elif standing != mark.before:
            yield standing == 1, _say(f"switched_to_{_verdict(mark.before)}", number=number)
        standing = mark.chance
        if mark.grade is MarkGrade.LOSES:
            yield True, _say("move_lost", number=number)
        elif mark.before == 1 and mark.chance is None:
            yield True, _say("last_winnable", number=number)
        elif mark.before is None and mark.chance == 0:
            yield False, _say("first_lost", number=number)


def _verdict(chance: float | None) -> str:
    return "unknown" if chance is None else "winnable" if chance else "lost"
