from dataclasses import replace

import pytest

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.summary import summary
from woodwave.rules.moves import USE_STOCK, parse_move

NO_MISTAKE = "You made no clear mistake while cards were hidden"


def hidden(before, chance, luck=0.0, note=""):
    grade = MarkGrade.MISTAKE if before - chance >= 0.05 else MarkGrade.FINE
    return Mark(USE_STOCK, grade, before, chance, luck, is_estimate=True, note=note)


def shown(before, chance, note=""):
    grade = MarkGrade.LOSES if (before, chance) == (1, 0) else MarkGrade.FINE
    return Mark(USE_STOCK, grade, before, chance, note=note)


CASES = {
    "There is no move to review.": [],
    "Two mistakes cost you 31 points; the cards cost you 12.": [hidden(0.43, 0.23, -0.12), hidden(0.11, 0.0)],
    "You kept getting another chance, so two mistakes cost you 150 points in all; the cards gave you 70.": [
        hidden(0.8, 0.1, 0.7),
        hidden(0.8, 0.0),
    ],
    "One mistake cost you 10 points; luck came out even. After the last move the chance was still 40%.": [
        hidden(0.5, 0.4)
    ],
    f"The chance was slim from the start: 1%. {NO_MISTAKE}; the cards cost you 1 point.": [
        hidden(0.01, 0.01, -0.01)
    ],
    f"{NO_MISTAKE}; the cards cost you 30 points. "
    "The worst luck came with move 2: what the stock brought cost 40 points.": [
        hidden(0.3, 0.3, 0.1),
        hidden(0.4, 0.4, -0.4),
    ],
    f"{NO_MISTAKE}; the cards cost you 40 points. "
    "The worst luck came with move 1: what it turned up cost 40 points.": [
        replace(hidden(0.4, 0.4, -0.4), move=parse_move("t1-t2"))
    ],
    f"{NO_MISTAKE}. Close calls, each too small to mark, cost 7 points in all. "
    "After the last move the chance was still 53%.": [hidden(0.6, 0.57), hidden(0.57, 0.53)],
    f"You won. {NO_MISTAKE}; the cards gave you 40 points. "
    "You kept the win once every card was in sight, after move 1.": [
        hidden(0.6, 0.6, 0.4),
        replace(shown(1, 1), wins=True),
    ],
    "The game was lost from the start: no move is to blame. Locked.": [hidden(0.0, 0.0, note="Locked.")],
    f"{NO_MISTAKE}; the cards cost you 50 points. No win was possible after move 1. Locked.": [
        hidden(0.5, 0.5, -0.5),
        hidden(0.0, 0.0, note="Locked."),
        shown(0, 0, "Locked."),
    ],
    "The game was lost from the start: no move is to blame. Stuck.": [shown(0, 0, "Stuck."), shown(0, 0)],
    "Move 2 lost a game that could be won.": [shown(1, 1), shown(1, 0), shown(0, 0)],
    "Every move kept the win in reach. The game could still be won after the last move. Go on.": [
        shown(1, 1, "Go on.")
    ],
    "The game could be won before move 1; the solver cannot tell if it could after. "
    "It was certainly lost after move 2.": [shown(1, None), shown(None, 0)],
    "The solver cannot tell whether the game could be won from the start.": [shown(None, None)],
    "After the switch of mode before move 2, the game was lost.": [shown(1, 1), shown(0, 0)],
    "You won. The game was lost from the start. "
    "After the switch of mode before move 2, the game could be won.": [
        shown(0, 0),
        replace(shown(1, 1), wins=True),
    ],
    f"{NO_MISTAKE}. After the last move the chance was still 50%.": [hidden(0.9, 0.9), hidden(0.5, 0.5)],
}


@pytest.mark.parametrize(("words", "marks"), CASES.items())
def test_the_summary_says_what_happened(words, marks):
    assert summary(marks) == words
