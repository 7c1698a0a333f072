"""All that the search makes of a description, as a record that its unit reads."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.encoding import MODES
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.beam_search import suits_beam
from woodwave.solving.beam_search import weights as beam_weights
from woodwave.solving.beam_search.costs import APPRAISAL, new_appraisal
from woodwave.solving.general_search.attempts import MOST_ATTEMPTS, Attempt
from woodwave.solving.general_search.reductions import Reductions
from woodwave.solving.general_search.weights import Weights, varied, weights_for

Tuning: TypeAlias = Any
"""A record of type ``TUNING``."""
PackedAttempt: TypeAlias = Any
"""A record of type ``ATTEMPT``."""

_NO_LIMIT = 2**31 - 1

ATTEMPT_FIELDS = [
    ("mode", np.int64),
    *((name, np.int32) for name in ("turn", "most_positions", "question", *Weights._fields)),
    *((name, np.bool_) for name in ("proves_win", "proves_loss", *Reductions._fields)),
]
ATTEMPT = np.dtype(ATTEMPT_FIELDS, align=True)
"""``turn`` is the stock's, in the attempt's own game. Attempts that differ only in their weights and their
limit have one ``question``, so once one of them has finished, the others could tell no more."""

TUNING = np.dtype(
    [
        ("suits_beam", np.int64),
        ("appraisal", APPRAISAL),
        ("attempt_counts", np.int64, len(MODES)),
        ("attempts", ATTEMPT, (len(MODES), MOST_ATTEMPTS)),
    ],
    align=True,
)


def new_tuning(game: Game, attempts: Mapping[Mode, Sequence[Attempt]]) -> Tuning:
    """For a search that makes those attempts in each mode."""
    tuning = np.zeros(1, TUNING)[0]
    tuning["suits_beam"] = suits_beam(game.description)
    tuning["appraisal"] = new_appraisal(beam_weights.weights_for(game.description))
    for mode, listed in attempts.items():
        questions = [attempt._replace(most_positions=None, variation=0) for attempt in listed]
        tuning["attempt_counts"][MODES[mode]] = len(listed)
        for number, attempt in enumerate(listed):
            _pack(tuning["attempts"][MODES[mode], number], attempt, questions.index(questions[number]))
    return tuning


def _pack(packed: PackedAttempt, attempt: Attempt, question: int) -> None:
    fields = {
        "mode": MODES[attempt.mode],
        "turn": attempt.game.description.stock.turn,
        "most_positions": attempt.most_positions or _NO_LIMIT,
        "question": question,
        "proves_win": attempt.proves_win,
        "proves_loss": attempt.proves_loss,
        **varied(weights_for(attempt.game, attempt.mode), attempt.variation)._asdict(),
        **attempt.reductions._asdict(),
    }
    for name, value in fields.items():
        packed[name] = value
