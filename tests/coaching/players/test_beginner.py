"""The beginner plays by the rules, comes to an end, and goes by what it sees."""

from random import Random

import pytest

from tests.support.descriptions import random_game
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.play.catalogue import Level, deals_at
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


@each_game
def test_its_games_are_legal_and_end_in_every_mode(game):
    for mode in Mode if game.has_modes else [Mode.OFF]:
        for number in range(1, 3):
            outcome = play_out(beginner, deal(game, number), mode)
            assert outcome.ending is not Ending.FAILED, (mode, number, outcome.fault)
            assert outcome.moves


def test_its_games_are_legal_and_end_whatever_the_description():
    for seed in range(100):
        chance = Random(seed)
        game = random_game(chance)
        outcome = play_out(beginner, deal(game, seed + 1), chance.choice(list(Mode)))
        assert outcome.ending is not Ending.FAILED, (seed, outcome.fault)


@each_game
def test_it_wins_few_hard_deals_and_more_easy_ones(game):
    def wins(level):
        starts = [deal(game, number) for number in deals_at(game, level)[:10]]
        return sum(play_out(beginner, start, game.default_mode).won for start in starts)

    hard = wins(Level.HARD)
    assert hard <= 2
    assert wins(Level.EASY) > hard


@each_game
def test_its_move_is_the_same_wherever_the_hidden_cards_lie(game):
    mode, chance = game.default_mode, Random(1)
    position = build(deal(game, deals_at(game, Level.EASY)[0]), mode)[0]
    for move in play_out(beginner, position, mode).moves[:12]:
        lookalike = Sight.of(position, mode).sample(chance)
        assert beginner(Sight.of(lookalike, mode)) == move
        position = play_turn(position, move, mode)[0]
