"""Trains the coach's networks again: ``python -m tools.train_coach [NETWORK ...]``."""

import argparse
import statistics
import zlib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from tools.train_coach.calibration import calibrate
from tools.train_coach.learning import FIRST_DEAL, fresh_weights, learn
from tools.train_coach.recipes import RECIPES, Recipe
from woodwave.coaching.engine.weights import UNCALIBRATED, Weights
from woodwave.coaching.models import model_for
from woodwave.rules.automatic import Mode
from woodwave.rules.games import GAMES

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
    replace(weights, calibration=UNCALIBRATED).save(_file(recipe))
    deals = range(_FIRST_CALIBRATION_DEAL, _FIRST_CALIBRATION_DEAL + recipe.calibration_games)
    for mode in dict.fromkeys(recipe.modes):
        calibration[int(mode is Mode.ALWAYS)] = calibrate(GAMES[recipe.game], mode, deals)
    replace(weights, calibration=calibration).save(_file(recipe))
    print(f"{name}: calibrated", flush=True)


def _file(recipe: Recipe) -> Path:
    return model_for(GAMES[recipe.game]).weights_file(recipe.modes[0])


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train_coach", description=__doc__)
    parser.add_argument(
        "networks", nargs="*", metavar="NETWORK", help=f"of {', '.join(RECIPES)}; all if none"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only-calibrate", action="store_true", help="after a change to the search")
    options = parser.parse_args()
    if unknown := set(options.networks) - set(RECIPES):
        parser.error(f"no network {min(unknown)}")
    names = [name for name in RECIPES if name in (options.networks or RECIPES)]
    # A fresh process for each task, since the coach reads its weights only once.
    with ProcessPoolExecutor(mp_context=get_context("spawn"), max_tasks_per_child=1) as pool:
        for goes_on in () if options.only_calibrate else (False, True):
            ready = [name for name in names if bool(RECIPES[name].start_from) is goes_on]
            list(pool.map(train, ready, [options.seed] * len(ready)))
        list(pool.map(correct, names))


if __name__ == "__main__":
    main()
