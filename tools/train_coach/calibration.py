"""Fits the correction from the network's figure to the share of games that the coach then wins."""

import math
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching import estimates, proofs
from woodwave.coaching.advice import next_move
from woodwave.coaching.planning.weights import UNCALIBRATED
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, Outcome, play_out
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move

_NEWTON_STEPS = 20
# Pulls the factors toward no correction, as a game or two would, in case these leave one undecided.
_PRIOR = 100.0
_USUAL = UNCALIBRATED[0]


def coached_game(
    game: Game, mode: Mode, number: int, on_estimate: Callable[[Sight, Move | None], object]
) -> Outcome:
    """The coach's game of a deal. It stops once the result is proved, since the coach keeps a proved win."""
    proved: list[float] = []

    def coach(sight: Sight) -> Move | None:
        if sight.is_known and (chance := proofs.chance(sight)) is not None:
            proved.append(chance)
            return None
        move = next_move(sight)
        if not sight.is_known:
            on_estimate(sight, move)
        return move

    outcome = play_out(coach, deal(game, number), mode)
    return outcome._replace(ending=Ending.WON) if any(proved) else outcome


def calibrate(game: Game, mode: Mode, deals: Iterable[int]) -> NDArray[np.float64]:
    """A row of ``Weights.calibration``, from games of the coach as it is on disk."""
    terms: list[list[float]] = []
    wins: list[bool] = []

    def note(sight: Sight, move: Move | None) -> None:
        if move and math.isfinite(sum(weighed := estimates.terms_after(sight, move))):
            terms.append(weighed)

    for number in deals:
        won = coached_game(game, mode, number, note).won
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
