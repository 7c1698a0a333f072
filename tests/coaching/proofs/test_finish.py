"""The compiled helpers against the rules' own."""

from random import Random

import woodwave
from tests.coaching.proofs import calls
from tests.support.descriptions import random_game
from tests.support.endgames import random_endgame
from woodwave.play.finish import finishing_moves, obvious_move
from woodwave.play.moment import Moment
from woodwave.play.taps import moves_for_tapping
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position

GAMES = [woodwave.deal(name, 1).game for name in woodwave.GAME_NAMES]


def endgames():
    random = Random(1)
    games = GAMES * 25 + [random_game(Random(seed)) for seed in range(60)] * 4
    for game in games:
        position = random_endgame(game, random, random.choice([16, 32]))
        yield position
        piles = dict(zip(game.piles, position.piles, strict=True))
        piles[game.columns[-1]] += piles.pop(STOCK, ())
        yield Position.of(game, piles, position.base, [0] * len(game.columns))


def test_the_obvious_moves_are_those_that_the_table_plays():
    finished = set()
    for position in endgames():
        game, count = position.game, calls.count_obvious_moves(position, position.game.default_mode)
        assert calls.obvious_move(position) == obvious_move(position), position
        assert count == len(finishing_moves(Moment(0, position, game.default_mode, 0, ()))), position
        finished.add((game.description.goal, count > 0))
    assert len(finished) == 6


def test_moves_are_listed_as_the_rules_and_a_tap_list_them():
    for position in endgames():
        assert calls.listed_moves(position, best_first=False) == position.legal_moves(), position
        if not any(position.hidden):
            tapped = sorted(moves_for_tapping(position), key=lambda move: move.uses_stock)
            assert calls.listed_moves(position, best_first=True) == tapped, position
