from itertools import product

import numpy as np
import pytest

from tools.train_coach.calibration import logistic_fit
from tools.train_coach.learning import Learner, fresh_weights
from tools.train_coach.packing import save
from tools.train_coach.real_share import Sums, fit_share
from tools.train_coach.recipes import RECIPES
from woodwave.coaching.planning.weights import Weights
from woodwave.rules.games import FOLDER


def terms_of(log_odds, hidden, apart):
    depth, behind = (hidden / 80) ** 0.5, min(log_odds, 0)
    return 1, log_odds, depth, log_odds * depth, behind, behind * depth, apart, apart * log_odds


def test_every_shipped_network_has_one_recipe_and_searches_as_it_says():
    assert sorted(recipe.file for recipe in RECIPES.values()) == sorted(FOLDER.glob("*/*.gz"))
    for recipe in RECIPES.values():
        weights = Weights.load(recipe.file)
        assert (weights.features, weights.effort) == (recipe.features, recipe.effort)


def test_self_play_learns_and_one_seed_gives_one_network():
    def trained(rate):
        recipe = RECIPES["canfield"]._replace(games=1_000, rate=rate)
        learner = Learner(recipe, None, np.random.default_rng(1))
        return [progress.error for progress in learner.learn()][-5:], learner.weights.first

    (errors, first), (_, again), (untaught, _) = trained(0.002), trained(0.002), trained(0.0)
    assert (first == again).all()
    assert sum(errors) < 0.8 * sum(untaught)


@pytest.mark.parametrize("truth", [(0.3, 0.9, 0.8, -0.2, 0.5, -0.6, 1.0, 0.2), (0.5, 0.1, 0.8, *[0.0] * 5)])
def test_the_fit_finds_the_correction_that_made_the_results_however_far_off_it_is(truth):
    generator = np.random.default_rng(1)
    terms = np.array([terms_of(generator.normal(0, 2), n % 80, n % 3 == 0) for n in range(200_000)])
    wins = generator.random(len(terms)) < 1 / (1 + np.exp(-terms @ truth))
    assert np.allclose(logistic_fit(terms, wins), truth, atol=0.12)


@pytest.mark.parametrize(
    ("truth", "pairs", "share"), [(0.6, 500, 0.6), (0.1, 500, 0.4), (1.5, 500, 1.0), (0.6, 2, 1.0)]
)
def test_the_share_that_evens_out_luck_is_used_within_bounds_and_only_if_it_is_clear(truth, pairs, share):
    sums = [Sums(0.5, (1 - truth) * 0.5 + noise) for noise in (-0.4, 0.4) * pairs]
    assert fit_share(sums).share == pytest.approx(share)


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_better_position_never_gets_a_lower_chance(recipe):
    calibration = Weights.load(recipe.file).calibration
    for hidden, apart in product(range(2, 100), (False, True)):
        terms = np.array([terms_of(log_odds, hidden, apart) for log_odds in range(-12, 13)])
        assert (np.diff(terms @ calibration.T, axis=0) > 0).all()


def test_a_file_keeps_to_its_size_and_rounds_the_rare_features_most(tmp_path):
    weights, file = fresh_weights(RECIPES["scorpion"], np.random.default_rng(1)), tmp_path / "weights.gz"
    frequencies = np.resize([1, 0.001, 0], len(weights.first))
    save(weights, frequencies, file, 120_000)
    loaded = Weights.load(file)
    common, rare = (abs(loaded.first - weights.first)[start::3].mean() for start in (0, 1))
    assert 100_000 < file.stat().st_size <= 120_000
    assert common < rare / 3
    assert not loaded.first[2::3].any()
    assert (loaded.second == weights.second).all()
