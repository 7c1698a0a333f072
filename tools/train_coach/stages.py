"""The two stages that make a network's file: training, and correcting its figure."""

import statistics
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

from tools.train_coach.calibration import calibrate
from tools.train_coach.learning import FIRST_DEAL, fresh_weights, learn
from tools.train_coach.recipes import RECIPES, Recipe
from woodwave.coaching.models import model_for
from woodwave.coaching.planning.weights import UNCALIBRATED, Weights
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode

_REPORT_EVERY = 20_000
_FIRST_CALIBRATION_DEAL = 2 * FIRST_DEAL


def train(name: str, seed: int) -> None:
    recipe = RECIPES[name]
    game, generator = GAMES[recipe.game], np.random.default_rng([seed, zlib.crc32(name.encode())])
    if recipe.start_from:
        weights = Weights.load(_file(RECIPES[recipe.start_from]))
    else:
        weights = fresh_weights(game, generator)
    shares = []
    for progress in learn(game, recipe.modes, weights, recipe.games, recipe.rate, generator):
        shares.append(progress.won)
        if progress.games % _REPORT_EVERY == 0:
            print(f"{name}: {progress.games:,} games, lately {statistics.mean(shares):.1%} won", flush=True)
            shares = []
    replace(weights, calibration=UNCALIBRATED).save(_file(recipe))


def correct(name: str) -> None:
    recipe = RECIPES[name]
    weights, calibration = Weights.load(_file(recipe)), UNCALIBRATED.copy()
    deals = range(_FIRST_CALIBRATION_DEAL, _FIRST_CALIBRATION_DEAL + recipe.calibration_games)
    for mode in dict.fromkeys(recipe.modes):
        calibration[int(mode is Mode.ALWAYS)] = calibrate(GAMES[recipe.game], mode, deals)
    replace(weights, calibration=calibration).save(_file(recipe))
    print(f"{name}: calibrated", flush=True)


def _file(recipe: Recipe) -> Path:
    return model_for(GAMES[recipe.game]).weights_file(recipe.modes[0])
