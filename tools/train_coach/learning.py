"""Rounds of self-play, each followed by one pass of descent over its exits in random order."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from typing import NamedTuple

import numpy as np

from tools.train_coach.descent import descend
from tools.train_coach.self_play import MOST_EXITS, play_games
from woodwave.coaching.models import model_for
from woodwave.coaching.planning.network import FIRST_UNITS, SECOND_UNITS, new_network
from woodwave.coaching.planning.state import SIZE
from woodwave.coaching.planning.turns import new_tree
from woodwave.coaching.planning.weights import UNCALIBRATED, Weights
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import build
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.solving.kernel.compiler import compiled

FIRST_DEAL = 1_000_000_001
"""Far from the deals that anything is measured on."""

_GAMES_A_ROUND = 500
# Only what shows is taken from a deal, and the rest is drawn afresh, so one deal serves for several games.
_GAMES_A_DEAL = 10
_POOL_ROUNDS = 40
# A feature's rate rises as it gets rarer, down to this share of the exits.
_RARE = 0.01


class Progress(NamedTuple):
    """One round."""

    games: int
    won: float
    error: float


def fresh_weights(game: Game, generator: np.random.Generator) -> Weights:
    """Small random ones. Features start at nothing, so one that never occurs adds no noise."""
    first = np.zeros((model_for(game).feature_count, FIRST_UNITS), np.float32)
    first += generator.normal(0, 0.02, first.shape)
    second = generator.normal(0, 0.15, (FIRST_UNITS + 1, SECOND_UNITS)).astype(np.float32)
    output = generator.normal(0, 0.2, SECOND_UNITS + 1).astype(np.float32)
    return Weights(first, second, output, UNCALIBRATED.copy())


def learn(
    game: Game,
    modes: Sequence[Mode],
    weights: Weights,
    games: int,
    rate: float,
    generator: np.random.Generator,
) -> Iterator[Progress]:
    """Changes the weights in place. The rate falls to nothing by the last game."""
    model = model_for(game)
    play, improve = compiled(play_games, model.folder), compiled(descend, model.folder)
    network, tree = new_network(weights.first, weights.second, weights.output), new_tree()
    exits = np.zeros((_GAMES_A_ROUND * MOST_EXITS, SIZE), np.uint8)
    targets, uses, samples = np.zeros(len(exits)), np.zeros(model.feature_count, np.int64), 0
    row_rates = np.ones(model.feature_count, np.float32)
    supply, fresh = _starts(game, modes), _GAMES_A_ROUND // _GAMES_A_DEAL
    pool = list(islice(supply, fresh * _POOL_ROUNDS))
    for played in range(0, games, _GAMES_A_ROUND):
        pool = pool[fresh:] + list(islice(supply, fresh))
        chosen = b"".join(pool[place] for place in generator.integers(len(pool), size=_GAMES_A_ROUND))
        starts = np.frombuffer(bytearray(chosen), np.uint8).reshape(-1, SIZE)
        positions, seed = model.effort(modes[0]).practice, int(generator.integers(2**31))
        filled, won = play(model.rules, network, tree, starts, positions, seed, exits, targets)
        order, rate_now = generator.permutation(filled), rate * (1 - played / games)
        squares = improve(model.rules, network, exits, targets, order, rate_now, row_rates, uses)
        samples += filled
        row_rates[:] = (uses / samples / model.rules.views + _RARE) ** -0.5
        yield Progress(played + _GAMES_A_ROUND, won / _GAMES_A_ROUND, squares / filled)


def _starts(game: Game, modes: Sequence[Mode]) -> Iterator[bytearray]:
    for number, mode in zip(count(FIRST_DEAL), cycle(modes)):
        yield model_for(game).encode(Sight.of(build(deal(game, number), mode)[0], mode))
