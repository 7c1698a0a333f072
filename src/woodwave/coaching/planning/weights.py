"""A network on disk, with how far its coach searches and the correction that gives its chance."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.answers import SET_UP, answer
from woodwave.coaching.planning.memory import COACH, FEATURE_COUNTS, Coach
from woodwave.engine.encoding import MODES, rules_of
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.kernel.units import ALIGNMENT

Floats = NDArray[np.float32]

UNCALIBRATED = np.array([[0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]] * 2)
WHOLE_DROPS = (1.0, 1.0)

_AS_IN_A_COACH = "features turn contenders reply neatness step_cost calibrations real_shares second output"
NETWORK = np.dtype(
    [
        *((name, COACH[name]) for name in _AS_IN_A_COACH.split()),
        ("steps", np.float32, max(FEATURE_COUNTS)),
        ("first", np.int8, COACH["first"].shape),
    ]
)
"""A network's file is this record, gzipped. Each row of ``first`` is whole multiples of its step."""


class Effort(NamedTuple):
    """How far a coach searches."""

    turn: int
    """How many positions of the turn at hand."""
    contenders: int = 0
    """How many of its exits get a look at the next card."""
    reply: int = 0
    """How many positions of the turn after each card that could show. With none, the network judges that."""
    neatness: float = 0.0
    """What tidiness adds to a score. It settles the small choices that the network is too rough for."""
    step_cost: float = 0.015
    """In log-odds. It keeps the coach from shuffling cards for a gain that is only the network's noise."""


@dataclass(frozen=True)
class Weights:
    """All that makes one game's coach."""

    features: int
    effort: Effort
    first: Floats
    second: Floats
    output: Floats
    calibration: NDArray[np.float64]
    """A factor for each term of the calibration: one row for ``safe``, and one for ``always``."""
    real_shares: tuple[float, ...] = WHOLE_DROPS
    """For each of those, how much is real of an estimated drop from the coach's move to another."""

    @classmethod
    def load(cls, path: Path) -> "Weights":
        """From a network's file."""
        file = read_network(path)
        rows, effort = (
            FEATURE_COUNTS[file["features"]],
            Effort(*(file[name].item() for name in Effort._fields)),
        )
        layers = (file["first"] * file["steps"][:, None])[:rows], file["second"], file["output"]
        return cls(int(file["features"]), effort, *layers, file["calibrations"], tuple(file["real_shares"]))


def read_network(path: Path) -> Any:
    """A record of type ``NETWORK``."""
    return np.frombuffer(bytearray(gzip.decompress(path.read_bytes())), NETWORK)[0]


class LoadedCoach(NamedTuple):
    """A coach for one thread."""

    record: Coach
    address: int


def new_coach(game: Game, mode: Mode, weights: Weights) -> LoadedCoach:
    """It is ready to be asked."""
    memory = np.zeros(COACH.itemsize + ALIGNMENT, np.uint8)
    memory = memory[-memory.ctypes.data % ALIGNMENT :][: COACH.itemsize]
    coach = memory.view(COACH).view(np.recarray)[0]
    coach.first[: len(weights.first)] = weights.first
    coach.second, coach.output, coach.calibrations = weights.second, weights.output, weights.calibration
    coach.real_shares = weights.real_shares
    coach.turn, coach.contenders, coach.reply, coach.neatness, coach.step_cost = weights.effort
    coach.features, coach.mode, coach["rules"] = weights.features, MODES[mode], rules_of(game)
    coach.question = SET_UP
    answer(coach)
    return LoadedCoach(coach, memory.ctypes.data)
