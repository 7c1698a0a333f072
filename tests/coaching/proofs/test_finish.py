"""The compiled helpers against the rules' own."""

from random import Random

import numpy as np

import woodwave
from tests.coaching.proofs.calls import look
from tests.support.descriptions import random_game
from tests.support.endgames import random_endgame
from woodwave.engine.encoding import MODES, encode, engine_move, move_of, rules_of
from woodwave.engine.moves import MOST_MOVES, NO_MOVE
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


def looked_at(position, *, best_first=False):
    game, moves = position.game, np.empty(MOST_MOVES, np.int32)
    move, count, _, listed = look(
        rules_of(game), encode(position), MODES[game.default_mode], moves, best_first
    )
    return move, count, [move_of(game, each) for each in moves[:listed].tolist()]


def test_the_obvious_moves_are_those_that_the_table_plays():
    finished = set()
    for position in endgames():
        game, expected = position.game, obvious_move(position)
        move, count, _ = looked_at(position)
        assert move == (engine_move(game, expected) if expected else NO_MOVE), position
        assert count == len(finishing_moves(Moment(0, position, game.default_mode, 0, ()))), position
        finished.add((game.description.goal, count > 0))
    assert len(finished) == 6


def test_moves_are_listed_as_the_rules_and_a_tap_list_them():
    for position in endgames():
        assert looked_at(position)[2] == position.legal_moves(), position
        if not any(position.hidden):
            tapped = sorted(moves_for_tapping(position), key=lambda move: move.uses_stock)
            assert looked_at(position, best_first=True)[2] == tapped, position
