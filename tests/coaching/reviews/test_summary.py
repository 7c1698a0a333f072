from dataclasses import replace

import pytest

from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.reckoning import Reckoning
from woodwave.coaching.reviews.summary import headline, summary
from woodwave.rules.moves import USE_STOCK, parse_move


def hidden(before, chance, luck=0.0, note=""):
    grade = MarkGrade.MISTAKE if before - chance >= 0.05 else MarkGrade.FINE
    return Mark(USE_STOCK, grade, before, chance, luck, is_estimate=True, note=note)


def shown(before, chance, note=""):
    grade = MarkGrade.LOSES if (before, chance) == (1, 0) else MarkGrade.FINE
    return Mark(USE_STOCK, grade, before, chance, note=note)


def won(mark):
    return replace(mark, wins=True)


def switched(mark, by):
    return replace(mark, by_switch=by)


SMALL_ERRORS = [hidden(0.46 - 0.03 * each, 0.43 - 0.03 * each) for each in range(9)]
CASES = [
    ([], 0, "There is no move to review.", ""),
    (
        [*SMALL_ERRORS, hidden(0.19, 0.19, -0.19)],
        0.27,
        "Small errors added up, and cost you most: about 27 wins in every 100 games.",
        (
            "You began with a chance of 46%. The cards were unkind, and cost about 19 wins in every 100 "
            "games. The worst luck came from the stock at move 10, when your chance fell from 19% to "
            "under 1%."
        ),
    ),
    (
        [hidden(0.3, 0.15, 0.01), hidden(0.16, 0.0)],
        0.31,
        "Your decisions cost you most: about 31 wins in every 100 games.",
        "You began with a chance of 30%. Luck came out about even.",
    ),
    (
        [hidden(0.8, 0.1, 0.7), hidden(0.8, 0.0)],
        1.5,
        "Your decisions cost you most: the cards brought your chance back, and it was given away again.",
        "You began with a chance of 80%. The cards were kind, worth about 70 wins in every 100 games.",
    ),
    (
        [hidden(0.5, 0.1)],
        0.5,
        "One decision weighed most: at move 1 your chance to win fell from 50% to 10%.",
        "You began with a chance of 50%. Luck came out even. After the last move your chance was still 10%.",
    ),
    (
        [hidden(0.5, 0.4)],
        0.5,
        "You stopped with a chance of 40% still to play for.",
        (
            "You began with a chance of 50%. While cards were hidden, your decisions cost about 10 wins in "
            "every 100 games. Luck came out even."
        ),
    ),
    (
        [hidden(0.01, 0.01, -0.01)],
        0,
        "The deal weighed most: your chance was only 1% from the start.",
        "Your decisions cost nothing while cards were hidden. Luck came out about even.",
    ),
    (
        [replace(hidden(0.5, 0.5, -0.5), move=parse_move("t1-t2")), hidden(0, 0, note="Locked.")],
        0,
        "The cards weighed most: luck like this costs about 50 wins in every 100 games.",
        (
            "You began with a chance of 50%. Your decisions cost nothing while cards were hidden. The worst "
            "luck was what move 1 turned up, when your chance fell from 50% to under 1%. "
            "The game could not be won after move 1. Locked."
        ),
    ),
    (
        [hidden(0.6, 0.6, 0.4), won(shown(1, 1))],
        0,
        "You won, and gave nothing away.",
        (
            "You began with a chance of 60%. The cards were kind, worth about 40 wins in every 100 games. "
            "You kept the win once every card was in sight, after move 1."
        ),
    ),
    (
        [hidden(0, 0, note="Locked.")],
        0,
        "This game could not be won from the start, so no move is to blame.",
        "Locked.",
    ),
    (
        [shown(0, 0, "Stuck."), shown(0, 0)],
        0,
        "This game could not be won from the start, so no move is to blame.",
        "Stuck.",
    ),
    (
        [shown(1, 1), shown(1, 0), shown(0, 0)],
        1,
        "Move 2 lost a game that could still be won.",
        "No later move could have saved it.",
    ),
    (
        [shown(1, 1, "Go on.")],
        1,
        "You stopped while the game could still be won.",
        "Every move kept the win in reach. Go on.",
    ),
    (
        [shown(1, None), shown(None, 0)],
        1,
        "The game could be won before move 1; the solver cannot tell if it could after.",
        "After move 2 it could not be won.",
    ),
    ([shown(None, None)], 0, "The solver cannot tell whether the game could be won from the start.", ""),
    (
        [shown(1, 1), switched(shown(0, 0), -1)],
        1,
        "Switching the building mode before move 2 lost a game that could still be won.",
        "No later move could have saved it.",
    ),
    (
        [shown(0, 0), switched(shown(1, 0), 1)],
        1,
        "Move 2 lost a game that could still be won.",
        (
            "At the start the game could not be won. After the switch of mode before move 2, the game "
            "could be won."
        ),
    ),
    (
        [shown(0, 0), won(switched(shown(1, 1), 1))],
        0,
        "You won.",
        (
            "At the start the game could not be won. After the switch of mode before move 2, the game "
            "could be won."
        ),
    ),
]


@pytest.mark.parametrize(("marks", "cost", "opening", "rest"), CASES)
def test_the_headline_names_what_weighed_most_and_the_summary_adds_the_rest(marks, cost, opening, rest):
    assert (headline(marks), summary(marks)) == (opening, f"{opening} {rest}".rstrip())
    assert Reckoning.of(marks).cost == pytest.approx(cost)
