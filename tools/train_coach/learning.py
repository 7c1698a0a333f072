"""Rounds of self-play, each followed by descent on positions of the last few rounds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.train_coach.descent import descend
from tools.train_coach.recipes import Recipe
from tools.train_coach.self_play import Samples, play_game
from woodwave.coaching.planning.memory import FEATURE_COUNTS, FIRST_UNITS, SECOND_UNITS, Coach
from woodwave.coaching.planning.weights import UNCALIBRATED, Floats, Weights, new_coach
from woodwave.engine.encoding import MODES, new_states, rules_of
from woodwave.engine.state import Rules
from woodwave.rules.games import GAMES
from woodwave.solving.kernel.compiler import compiled

FIRST_DEAL = 1_000_000_001
"""Far from the deals that anything is measured on."""

_GAMES_A_ROUND = 50
_SAMPLES_KEPT = 60_000
_LESSONS_A_SAMPLE = 1.5
_PLAYED_OUT = 0.15
# A feature's rate rises as it gets rarer, down to this share of the positions.
_RARE = 0.02
# A new network starts out with this taste for tidiness, so that its first games get somewhere.
_TIDINESS = 0.03


class Progress(NamedTuple):
    """One round."""

    games: int
    won: float
    error: float


class Learner:
    """A network in training."""

    def __init__(self, recipe: Recipe, start: Weights | None, generator: np.random.Generator) -> None:
        self._recipe, self._generator = recipe, generator
        self._start = start or fresh_weights(recipe, generator)
        self._coach = new_coach(
            GAMES[recipe.game], recipe.modes[0], replace(self._start, effort=recipe.practice)
        ).record
        self._uses, self._lessons = np.zeros(len(self._start.first)), 0

    @property
    def weights(self) -> Weights:
        """As they are now."""
        first, second, output = (np.array(self._coach[layer]) for layer in ("first", "second", "output"))
        return Weights(
            self._recipe.features, self._recipe.effort, first[: len(self._uses)], second, output, UNCALIBRATED
        )

    @property
    def frequencies(self) -> NDArray[np.float64]:
        """How much each feature has been used, for each position."""
        return self._uses / max(self._lessons, 1)

    def learn(self) -> Iterator[Progress]:
        """The rate and the consolation fall to nothing by the last game."""
        recipe, coach, rules = self._recipe, self._coach, rules_of(GAMES[self._recipe.game])
        samples = Samples(
            new_states(_SAMPLES_KEPT),
            np.zeros(_SAMPLES_KEPT),
            np.zeros(_SAMPLES_KEPT, np.int64),
            np.zeros(1, np.int64),
        )
        row_rates = np.full(len(self._uses), 0.3, np.float32)
        for played, mode in zip(range(0, recipe.games, _GAMES_A_ROUND), cycle(recipe.modes)):
            left, seed = 1 - played / recipe.games, int(self._generator.integers(2**31))
            coach.mode = MODES[mode]
            # The network has changed since these were remembered.
            coach["plans"]["key"], coach["look_keys"] = 0, 0
            won, lessons, squares = _round(
                rules,
                coach,
                FIRST_DEAL + played,
                seed,
                recipe.consolation * left**2,
                recipe.rate * left,
                samples,
                row_rates,
                self._uses,
            )
            self._lessons += lessons
            row_rates[:] = (self.frequencies + _RARE) ** -0.5
            yield Progress(played + _GAMES_A_ROUND, won / _GAMES_A_ROUND, squares / max(lessons, 1))


def fresh_weights(recipe: Recipe, generator: np.random.Generator) -> Weights:
    """Small random ones."""
    first = generator.normal(0, 0.01, (FEATURE_COUNTS[recipe.features], FIRST_UNITS)).astype(np.float32)
    second = generator.normal(0, 0.1, (FIRST_UNITS + 1, SECOND_UNITS)).astype(np.float32)
    output = np.zeros((2, SECOND_UNITS), np.float32)
    output[0] = generator.normal(0, 0.2, SECOND_UNITS)
    output[1, 1] = _TIDINESS
    return Weights(recipe.features, recipe.effort, first, second, output, UNCALIBRATED)


@compiled
def _round(
    rules: Rules,
    coach: Coach,
    first_deal: int,
    seed: int,
    consolation: float,
    rate: float,
    samples: Samples,
    row_rates: Floats,
    uses: NDArray[np.float64],
) -> tuple[float, int, float]:
    """The games won, how many lessons followed, and their squared error."""
    np.random.seed(seed)
    won, squares, before = 0.0, 0.0, samples.added[0]
    for number in range(first_deal, first_deal + _GAMES_A_ROUND):
        won += play_game(rules, coach, number, consolation, np.random.random() > _PLAYED_OUT, samples)
    lessons = int(_LESSONS_A_SAMPLE * (samples.added[0] - before))
    for _ in range(lessons):
        slot = np.random.randint(min(samples.added[0], _SAMPLES_KEPT))
        coach.mode = samples.modes[slot]
        squares += (
            descend(rules, coach, samples.states[slot], samples.targets[slot], rate, row_rates, uses) ** 2
        )
    return won, lessons, squares
