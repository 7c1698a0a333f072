"""The reason for a better move is true of it, and not of the move that was played."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import woodwave
from tests.support.claims import ABOUT_THE_TABLE, Witness
from tests.support.coached import coached_game
from tests.support.positions import arranged
from woodwave.coaching.marking.record import SPEAK_FOR_LINE
from woodwave.coaching.reasons.asking import facts_in
from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.facts import in_words
from woodwave.coaching.reviews.asking import ask, reason_in
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move

RATINGS = {Claim.RATED_ABOVE_PLAYED, Claim.WINS_UNLIKE_PLAYED}


def as_far_as_legal(position, mode, moves):
    for move in moves:
        if move not in position.legal_moves():
            return
        yield move
        position = play_turn(position, move, mode)[0]


def told_apart(position, sight, plan, played):
    """The claim that is made for the plan, if the other move is said to be the worse."""
    fact = facts_in(ask(sight, SPEAK_FOR_LINE, played, plan)["advice"]["case"], sight)[0]
    story = f"{in_words(fact, sight.game)} {plan[0]}, not {played}, in\n{position}"
    if fact.claim not in RATINGS:
        assert fact.claim in ABOUT_THE_TABLE, story
        assert Witness(position, sight.mode, plan, fact).agrees(), story
        for rest in ((), plan, plan[1:]):
            instead = tuple(as_far_as_legal(position, sight.mode, (played, *rest)))
            assert not Witness(position, sight.mode, instead, fact).agrees(), story
    return fact.claim


def claims_in(game, deal, turns):
    """Of the coach's plan against a few other moves, all through its game."""
    random, claims, start = Random(deal), Counter(), woodwave.deal(game, deal)
    for position, advice in islice(coached_game(start, start.game.default_mode), 0, turns, 3):
        if advice.move:
            best, *others = advice.choices
            for other in random.sample(others, min(len(others), 3)):
                claims[told_apart(position, advice._sight, best.plan, other.move)] += 1
    return claims


@pytest.mark.parametrize("game", ["wood", "canfield", "klondike", "yukon", "spider-2-suits", "wave-motion"])
def test_the_reason_holds_of_the_better_move_alone(game):
    claims = claims_in(game, 2, 45)
    assert sum(claims[rating] for rating in RATINGS) < claims.total() / 2


@pytest.mark.parametrize(
    ("piles", "line", "played", "reason"),
    [
        ({"t1": "9D AC 8H", "t2": "9S"}, "t1-t2 t1-f1", "t1-c1",
         "Joins the 8 of hearts to the 9 of spades, making a run of 2."),
        ({"t1": "9D 9S 8H", "t2": "9C"}, "t1-t2", "t1-c1",
         "Keeps cell 1 empty for a later card, rather than spend it on the 8 of hearts."),
        ({"t1": "9D 9S 8H", "t2": "9C"}, "t1-c1", "t1-t2",
         "Keeps the 9 of clubs in column 2 uncovered, rather than put the 8 of hearts on it."),
        ({"t1": "9D AC 8H"}, "t1-c1 t1-f1", "t1-t2",
         "The game can still be won after this move, but not after the one played."),
    ],
)  # fmt: skip
def test_what_both_moves_do_is_passed_over(piles, line, played, reason):
    sight = Sight.of(arranged("freecell", **piles), Mode.OFF)
    marking = ask(sight, SPEAK_FOR_LINE, parse_move(played), [parse_move(move) for move in line.split()])
    assert reason_in(marking, sight) == reason
