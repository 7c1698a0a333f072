"""Fits the correction from the network's figure to the share of games that the coach then wins."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching import estimates
from woodwave.coaching.advice import next_move
from woodwave.coaching.planning.weights import UNCALIBRATED
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move

_NEWTON_STEPS = 20
# Pulls the factors toward no correction, as a few games would, in case these leave one of them undecided.
_PRIOR = 5.0
_USUAL = UNCALIBRATED[0]


def calibrate(game: Game, mode: Mode, deals: Iterable[int]) -> NDArray[np.float64]:
    """A row of ``Weights.calibration``, from games of the coach as it is on disk."""
    terms: list[tuple[float, ...]] = []
    wins: list[bool] = []

    def coach(sight: Sight) -> Move | None:
        move = next_move(sight)
        if move and not sight.is_known and math.isfinite(score := estimates.score_after(sight, move)):
            terms.append(estimates.terms_of(sight, score))
        return move

    for number in deals:
        won = play_out(coach, deal(game, number), mode).won
        wins += [won] * (len(terms) - len(wins))
    return logistic_fit(np.array(terms), np.array(wins))


def logistic_fit(terms: NDArray[np.float64], wins: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The factors under which those wins and losses are likeliest."""
    # From even odds, where the curvature is greatest, the steps do not overshoot.
    factors: NDArray[np.float64] = np.zeros_like(_USUAL)
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-terms @ factors))
        slope = terms.T @ (wins - chances) - _PRIOR * (factors - _USUAL)
        curvature = (terms.T * (chances * (1 - chances))) @ terms + _PRIOR * np.eye(len(factors))
        factors += np.linalg.solve(curvature, slope)
    return factors
