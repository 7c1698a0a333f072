"""Only a share of an estimated drop is real, and it is the same share wherever a chance is given."""

import pytest

import woodwave
from tests.support.reviewed import moves_of
from woodwave.coaching import estimates
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.reckoning import Reckoning
from woodwave.coaching.reviews.turns import turns_from
from woodwave.coaching.sight import Sight


def beginners_turns(game, number, most=None):
    deal = woodwave.deal(game, number)
    moves = moves_of(beginner, deal)[:most]
    return turns_from(deal, moves, deal.game.default_mode, build_first=True, stock_seen=False)


@pytest.fixture
def set_share():
    earlier = []

    def set_share(sight, share):
        coach = estimates.coach_for(sight.game, sight.mode).record
        earlier.append((coach, coach["real_share"]))
        coach["real_share"] = share

    yield set_share
    for coach, share in reversed(earlier):
        coach["real_share"] = share


def test_a_share_scales_each_cost_and_leaves_the_coach_as_it_is(set_share):
    turns = beginners_turns("klondike", 3, 30)
    set_share(turns[0].before, 1.0)
    whole = judge(turns)
    set_share(turns[0].before, 0.5)
    halved = judge(turns)
    assert sum(mark.cost for mark in whole) > 0.05
    assert [mark.cost for mark in halved] == pytest.approx([mark.cost / 2 for mark in whole])
    assert [(mark.before, mark.best) for mark in halved] == [(mark.before, mark.best) for mark in whole]
    sums, halved_sums = Reckoning.of(whole), Reckoning.of(halved)
    assert halved_sums.luck - halved_sums.moves == pytest.approx(sums.luck - sums.moves, abs=0.01)


def test_a_share_scales_the_drop_to_each_option(set_share):
    sight = Sight.of(deal := woodwave.deal("yukon", 1), deal.game.default_mode)
    set_share(sight, 1.0)
    best, *others = estimates.weigh(sight)
    set_share(sight, 0.5)
    same, *nearer = estimates.weigh(sight)
    assert same == best
    assert others[-1].chance < best.chance
    assert [each.chance for each in nearer] == pytest.approx([(best.chance + x.chance) / 2 for x in others])


def test_a_move_that_locks_the_reserve_is_charged_in_full(set_share):
    turns = beginners_turns("wood", 4)
    [(turn, whole)] = [each for each in zip(turns, judge(turns), strict=True) if each[1].why_lost]
    set_share(turn.before, 0.5)
    assert judge([turn])[0].chance == whole.chance
