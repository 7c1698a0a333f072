"""The coach plays on while there is a way, and never comes back to a position."""

import pytest

from tools.train_coach.calibration import coached_game
from woodwave import deal, parse
from woodwave.coaching.advice import next_move
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode

YUKON = """
game: yukon
f1: AD 2D
f2:
f3:
f4:
t1: KS
t2: QC JD 7D
t3: <3D> 2C
t4: <JS> <AC> <5C> 2S 8H 7S 6H 5S 4D 3S
t5: <5D> <KH> <6D> <QH> 8D 7C TD 9C 4S 3H JC TH JH KC QD
t6: <KD> <8C> TS 9D 8S 7H 6C 4H 3C 2H AS TC 9H
t7: <6S> <AH> <QS> <9S> 5H 4C
"""


def test_spider_is_never_given_up_with_a_deal_to_come():
    asked = []
    for number in range(1, 15):
        coached_game(GAMES["spider-1-suit"], Mode.SAFE, number, lambda *both: asked.append(both))
    assert asked
    assert [str(sight) for sight, move in asked if sight["s"] and not move] == []


def test_a_card_changes_hosts_if_one_under_it_could_lie_on_it():
    assert str(next_move(Sight.of(parse(YUKON), Mode.SAFE))) == "t5-t1"


@pytest.mark.parametrize("slug", ["klondike", "klondike-draw-3", "canfield"])
@pytest.mark.parametrize("mode", [Mode.SAFE, Mode.OFF])
def test_a_caller_who_forgets_the_stock_is_not_led_in_a_circle(slug, mode):
    for number in range(1, 6):
        position, met = build(deal(slug, number), mode)[0], set()
        while move := next_move(Sight.of(position, mode)):
            assert position not in met
            met.add(position)
            position = play_turn(position, move, mode)[0]
