"""Every error counts once, whatever its size."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

import woodwave
from tests.support.reviewed import moves_of
from woodwave.coaching.advice import chance_to_win
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.reviews.reckoning import costliest
from woodwave.coaching.reviews.turns import turns_from, turns_of
from woodwave.coaching.sight import Sight
from woodwave.play.playthrough import Playthrough
from woodwave.rules.automatic import play_turn
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.service.reviews.views import review_view


def turns_in(game, number, most=None):
    deal = woodwave.deal(game, number)
    moves = moves_of(beginner, deal)[:most]
    return turns_from(deal, moves, deal.game.default_mode, build_first=True, stock_seen=False)


def review_of(turns):
    return review_view(dict(enumerate(turns)), judge(turns))


def test_small_errors_count_and_the_three_costliest_are_named():
    review = review_of(turns_in("wood", 2330))
    costs = [mark["cost"] for mark in review["marks"]]
    assert review["cost"] == pytest.approx(sum(costs), abs=0.002)
    assert [costs[cursor] for cursor in review["costliest"]] == sorted(costs, reverse=True)[:3]
    assert review["marks"][review["costliest"][-1]]["grade"] == "fine"


@pytest.mark.parametrize(("game", "number"), [("wood", 1), ("wave-motion", 2)])
def test_stopping_gives_away_the_chance_that_was_left(game, number):
    review = review_of(turns_in(game, number, 3))
    assert review["cost"] >= review["chance_left"] > 0.5
    assert review["headline"].startswith("You stopped")


def test_a_move_that_shows_a_card_is_not_blamed_for_plays_that_it_only_puts_off():
    turn = turns_in("klondike", 2_000_089)[-1]
    [mark], random = judge([turn]), Random(1)
    afters = [play_turn(turn.before.sample(random), turn.move, turn.before.mode)[0] for _ in range(60)]
    chances = [chance_to_win(Sight.of(after, turn.before.mode, stock_seen=True)) for after in afters]
    assert mark.chance == pytest.approx(fmean(chances), abs=0.08)


def test_no_chance_comes_back_unless_a_card_shows():
    for mark, following in pairwise(judge(turns_in("klondike", 2_000_084, 45))):
        assert following.before <= mark.chance + mark.luck + 1e-9


def test_a_decision_is_named_once():
    turns = turns_from(
        woodwave.deal("wood", 1610),
        "t2-t6 t7-t4 s w-t2 s w-t6",
        Mode.ALWAYS,
        build_first=True,
        stock_seen=False,
    )

    def named(*errors):
        marks = [Mark(turn.move, MarkGrade.FINE, 0.5, 0.5) for turn in turns]
        for place, cost, best in errors:
            marks[place] = Mark(turns[place].move, MarkGrade.FINE, 0.5, 0.5 - cost, best=parse_move(best))
        return costliest(turns, marks)

    assert named((0, 0.02, "s"), (1, 0.03, "s"), (3, 0.01, "s"), (5, 0.04, "s")) == [5, 1, 3]
    assert named((2, 0.02, "t1-t2"), (4, 0.03, "t1-t2"), (5, 0.01, "s")) == [4, 5]


def test_a_game_that_a_last_switch_of_mode_finishes_was_not_given_up():
    play = Playthrough.begin(GAMES["freecell"], "Founds: H-K C-K D-K S-9\n: TS\n: KS JS\n: QS\n", Mode.OFF)
    play = play.move(parse_move("t2-c1")).switch(Mode.ALWAYS)
    review = review_of(list(turns_of(play).values()))
    assert (review["headline"], review["cost"]) == ("You won.", 0)
