from itertools import product

import numpy as np
import pytest

from tools.train_coach.calibration import logistic_fit
from tools.train_coach.learning import fresh_weights
from tools.train_coach.recipes import RECIPES
from woodwave.coaching import estimates
from woodwave.coaching.models import model_for
from woodwave.coaching.planning.weights import Weights, calibration_terms
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode


def test_every_shipped_network_has_one_recipe():
    served = [game for game in GAMES.values() if estimates.serves(game)]
    shipped = {model_for(game).weights_file(mode) for game in served for mode in Mode}
    trained = [model_for(GAMES[recipe.game]).weights_file(recipe.modes[0]) for recipe in RECIPES.values()]
    assert sorted(trained) == sorted(shipped)


@pytest.mark.parametrize("truth", [(0.3, 0.9, 0.8, -0.2, 0.5, -0.6, 1.0, 0.2), (0.5, 0.1, 0.8, *[0.0] * 5)])
def test_the_fit_finds_the_correction_that_made_the_results_however_far_off_it_is(truth):
    generator = np.random.default_rng(1)
    terms = np.array([calibration_terms(generator.normal(0, 2), n % 80, n % 3 == 0) for n in range(200_000)])
    wins = generator.random(len(terms)) < 1 / (1 + np.exp(-terms @ truth))
    assert np.allclose(logistic_fit(terms, wins), truth, atol=0.12)


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_better_position_never_gets_a_lower_chance(recipe):
    calibration = Weights.load(model_for(GAMES[recipe.game]).weights_file(recipe.modes[0])).calibration
    for hidden, apart in product(range(2, 100), (False, True)):
        terms = np.array([calibration_terms(log_odds, hidden, apart) for log_odds in range(-12, 13)])
        assert (np.diff(terms @ calibration.T, axis=0) > 0).all()


def test_saving_weights_changes_each_by_less_than_a_hundredth_of_its_row(tmp_path):
    weights = fresh_weights(GAMES["scorpion"], np.random.default_rng(1))
    weights.save(tmp_path / "weights.npz")
    loaded = Weights.load(tmp_path / "weights.npz")
    assert (abs(loaded.first - weights.first) < abs(weights.first).max(axis=1, keepdims=True) / 100).all()
    assert (loaded.second == weights.second).all()
