"""A review in a few words."""

from collections.abc import Iterator, Sequence

from woodwave.coaching.reviews.marks import Mark, MarkGrade

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_WORTH_A_WORD = 3


def mistakes_cost(marks: Sequence[Mark]) -> float:
    """The chance given up by the moves that are not fine. Over a long game it can pass 1."""
    return sum(mark.cost for mark in marks if mark.grade is not MarkGrade.FINE)


def summary(marks: Sequence[Mark]) -> str:
    """A point is a hundredth of the chance to win."""
    return " ".join([*_while_hidden(marks), *_once_open(marks)]) or "There is no move to review."


def _while_hidden(marks: Sequence[Mark]) -> Iterator[str]:
    if not (estimated := [mark for mark in marks if mark.is_estimate]):
        return
    count = sum(mark.grade is MarkGrade.MISTAKE for mark in estimated)
    cost, luck = round(100 * mistakes_cost(estimated)), round(100 * sum(mark.luck for mark in estimated))
    cards = f"the cards {'gave' if luck > 0 else 'cost'} you {abs(luck)}"
    if count:
        mistakes = f"{_NUMBERS[count] if count < len(_NUMBERS) else count} mistake{'s' * (count > 1)}"
        yield f"{mistakes} cost you {cost} points; {cards}."
    else:
        yield f"You made no mistake while cards were hidden, and {cards} point{'s' * (abs(luck) != 1)}."
    close_calls = round(100 * sum(mark.cost for mark in estimated if mark.grade is MarkGrade.FINE))
    if close_calls >= _WORTH_A_WORD:
        yield f"Close calls added up to {close_calls} points lost."


def _once_open(marks: Sequence[Mark]) -> Iterator[str]:
    proved = [(number, mark) for number, mark in enumerate(marks, 1) if not mark.is_estimate]
    losing = [number for number, mark in proved if mark.grade is MarkGrade.LOSES]
    doubted = [number for number, mark in proved if mark.before == 1 and mark.chance is None]
    for number in losing:
        yield f"Move {number} lost a game that could be won."
    for number in doubted:
        yield f"The game could be won before move {number}; the solver cannot tell whether it could after."
    if not proved or losing or doubted:
        return
    first, from_start = proved[0][1], len(proved) == len(marks)
    since = "from the start" if from_start else "once every card was in sight"
    if first.before == 1:
        yield "Every move kept the win in reach." if from_start else f"You kept the win {since}."
    elif first.before == 0:
        yield f"The game was lost {since}{': no move is to blame' * from_start}."
    else:
        yield f"The solver cannot tell whether the game could be won {since}."
