"""The stages that make a network's file: training, correcting its figure, and scaling its drops."""

import statistics
import zlib

import numpy as np

from tools.train_coach.calibration import calibrate
from tools.train_coach.learning import FIRST_DEAL, Learner
from tools.train_coach.packing import amend, save
from tools.train_coach.real_share import beginners_sums, fit_share
from tools.train_coach.recipes import RECIPES, with_general_features
from woodwave.coaching.planning.weights import UNCALIBRATED, WHOLE_DROPS, Weights
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode

_REPORTS = 5
_FIRST_CALIBRATION_DEAL = 2 * FIRST_DEAL


def train(name: str, seed: int, is_general: bool) -> None:
    recipe = with_general_features(RECIPES[name]) if is_general else RECIPES[name]
    start = Weights.load(RECIPES[recipe.start_from].file) if recipe.start_from else None
    if start and start.features != recipe.features:
        raise SystemExit(f"{name} starts from {recipe.start_from}: train that with the same features first.")
    learner = Learner(recipe, start, np.random.default_rng([seed, zlib.crc32(name.encode())]))
    shares = []
    for progress in learner.learn():
        shares.append(progress.won)
        if progress.games % (recipe.games // _REPORTS) == 0:
            print(f"{name}: {progress.games:,} games, lately {statistics.mean(shares):.1%} won", flush=True)
            shares = []
    save(learner.weights, learner.frequencies, recipe.file, recipe.most_bytes)


def correct(name: str, is_general: bool) -> None:
    recipe = with_general_features(RECIPES[name]) if is_general else RECIPES[name]
    amend(recipe.file, **recipe.effort._asdict())
    calibration = UNCALIBRATED.copy()
    deals = range(_FIRST_CALIBRATION_DEAL, _FIRST_CALIBRATION_DEAL + recipe.calibration_games)
    for mode in dict.fromkeys(recipe.modes):
        calibration[int(mode is Mode.ALWAYS)] = calibrate(GAMES[recipe.game], mode, deals)
    amend(recipe.file, calibrations=calibration)
    print(f"{name}: calibrated", flush=True)


def scale_drops(name: str) -> None:
    recipe, shares = RECIPES[name], list(WHOLE_DROPS)
    amend(recipe.file, real_shares=WHOLE_DROPS)
    deals = range(_FIRST_CALIBRATION_DEAL, _FIRST_CALIBRATION_DEAL + recipe.reviewed_games)
    for mode in dict.fromkeys(recipe.modes):
        fit = fit_share([beginners_sums(GAMES[recipe.game], mode, number) for number in deals])
        shares[int(mode is Mode.ALWAYS)] = round(fit.share, 2)
        print(f"{name}, {mode}: {fit.estimate:.2f} ± {fit.error:.2f} of a drop is real", flush=True)
    amend(recipe.file, real_shares=shares)
