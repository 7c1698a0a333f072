"""A review in a few words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from woodwave.coaching.reviews.marks import Mark, MarkGrade

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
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
        return "There is no move to review."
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
        yield f"The game was lost from the start: no move is to blame. {marks[0].note}"
        return
    yield "You won." * won
    if unjudged := len(marks) - len(hidden) - len(proved):
        moves = "the move" if unjudged == 1 else f"the {unjudged} moves"
        yield f"There is no coach for this game to judge {moves} made while cards were hidden."
    if hidden:
        yield from _while_hidden([mark for _, mark in hidden], won=won)
    if _points(by_switch := sum(mark.by_switch for mark in marks)):
        yield f"Switching the building mode {_gave(by_switch)} you {points_in_words(by_switch)}."
    if locked:
        number, mark = locked[-1]
        yield f"No win was possible after move {number - 1}. {mark.note}"
        return
    if hidden and left < _EVEN_CHANCE and all(mark.grade is MarkGrade.FINE for mark in marks):
        yield from _worst_luck(hidden)
    if proved:
        yield from _once_open(proved, won=won)
    elif not won and left >= _SLIM_CHANCE:
        yield f"After the last move the chance was still {chance_in_words(left)}."


def chance_in_words(chance: float) -> str:
    """An estimate, which must not be rounded into a certainty."""
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"


def points_in_words(chance: float) -> str:
    """So much of the chance, either way: ``12 points``."""
    return f"{(points := abs(_points(chance)))} point{'s' * (points != 1)}"


def _gave(change: float) -> str:
    return "gave" if change > 0 else "cost"


def _points(chance: float) -> int:
    return round(100 * chance)


def _standing_after(mark: Mark) -> float:
    return (mark.chance or 0.0) + mark.luck


def _while_hidden(marks: Sequence[Mark], *, won: bool) -> Iterator[str]:
    start, cost, luck = marks[0].before or 0.0, mistakes_cost(marks), sum(mark.luck for mark in marks)
    if start < _SLIM_CHANCE:
        yield f"The chance was slim from the start: {chance_in_words(start)}."
    cards = f"the cards {_gave(luck)} you"
    if count := sum(mark.grade is MarkGrade.MISTAKE for mark in marks):
        mistakes = f"{_NUMBERS[count] if count < len(_NUMBERS) else count} mistake{'s' * (count > 1)}"
        by_luck = f"{cards} {abs(_points(luck))}" if _points(luck) else "luck came out even"
        if _points(cost) > _points(1):
            in_all = f"{mistakes.lower()} cost you {points_in_words(cost)} in all"
            yield f"You kept getting another chance, so {in_all}; {by_luck}."
        else:
            yield f"{mistakes} cost you {points_in_words(cost)}; {by_luck}."
    else:
        by_luck = f"; {cards} {points_in_words(luck)}" if _points(luck) else ""
        yield f"You made no clear mistake while cards were hidden{by_luck}."
    # Estimates waver from move to move, so close calls get no more blame than is left to explain.
    unexplained = start - cost + luck + sum(mark.by_switch for mark in marks) - _standing_after(marks[-1])
    close_calls = min(unexplained, sum(mark.cost for mark in marks) - cost)
    if _points(close_calls) >= _WORTH_A_WORD and not won:
        yield f"Close calls, each too small to mark, cost {points_in_words(close_calls)} in all."


def _worst_luck(hidden: Numbered) -> Iterator[str]:
    number, mark = min(hidden, key=lambda each: each[1].luck)
    if _points(-mark.luck) >= _WORTH_A_WORD:
        cards = "what the stock brought" if mark.move.uses_stock else "what it turned up"
        yield f"The worst luck came with move {number}: {cards} cost {points_in_words(mark.luck)}."


def _once_open(proved: Numbered, *, won: bool) -> Iterator[str]:
    (first_number, first), last = proved[0], proved[-1][1]
    from_start = first_number == 1
    since = "from the start" if from_start else f"once every card was in sight, after move {first_number - 1}"
    turning_points = list(_turning_points(proved))
    if first.before == 0:
        blameless = from_start and not turning_points
        yield f"The game was lost {since}{': no move is to blame' * blameless}."
        yield first.note
    elif first.before is None:
        yield f"The solver cannot tell whether the game could be won {since}."
    elif not turning_points:
        yield "Every move kept the win in reach." if from_start else f"You kept the win {since}."
    yield from turning_points
    if last.chance == 1 and not won:
        yield "The game could still be won after the last move."
        yield last.note


def _turning_points(proved: Numbered) -> Iterator[str]:
    """Each place at which what is proved changes. Between two moves only a switch of mode can do that."""
    standing = proved[0][1].before
    for number, mark in proved:
        if standing != mark.before:
            yield f"After the switch of mode before move {number}, {_verdict(mark.before)}."
        standing = mark.chance
        if mark.grade is MarkGrade.LOSES:
            yield f"Move {number} lost a game that could be won."
        elif mark.before == 1 and mark.chance is None:
            yield f"The game could be won before move {number}; the solver cannot tell if it could after."
        elif mark.before is None and mark.chance == 0:
            yield f"It was certainly lost after move {number}."


def _verdict(chance: float | None) -> str:
    if chance is None:
        return "the solver cannot tell whether the game could be won"
    return "the game could be won" if chance else "the game was lost"
