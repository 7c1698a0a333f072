"""A network on disk, with how far its coach searches and the correction that gives its chance."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.features.notes import KINDS
from woodwave.coaching.planning.memory import COACH, Coach
from woodwave.engine.encoding import MODES, encode
from woodwave.engine.playing import SAFE
from woodwave.engine.suits import by_colour, suits_never_matter
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode

Floats = NDArray[np.float32]

UNCALIBRATED = np.array([[0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]] * 2)
_CACHE_LINE = 64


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

    @classmethod
    def load(cls, path: Path) -> "Weights":
        """In the file, each row of the first layer is whole multiples of its step."""
        with np.load(path) as arrays:
            first = arrays["first"] * arrays["steps"].astype(np.float32)
            layers = first, arrays["second"], arrays["output"]
            *counts, neatness, step_cost = arrays["effort"].tolist()
            turn, contenders, reply = map(int, counts)
            effort = Effort(turn, contenders, reply, neatness, step_cost)
            return cls(int(arrays["features"]), effort, *layers, arrays["calibration"])


def new_coach(game: Game, mode: Mode, weights: Weights) -> Coach:
    """A coach for one thread."""
    memory = np.zeros(COACH.itemsize + _CACHE_LINE, np.uint8)
    coach = memory[-memory.ctypes.data % _CACHE_LINE :][: COACH.itemsize].view(COACH).view(np.recarray)[0]
    coach.first[: len(weights.first)], coach.second, coach.output = (
        weights.first,
        weights.second,
        weights.output,
    )
    coach.calibration = weights.calibration[int(mode is Mode.ALWAYS and game.has_modes)]
    coach.turn, coach.contenders, coach.reply, coach.neatness, coach.step_cost = weights.effort
    coach.features, coach.ignores_suits = weights.features, suits_never_matter(game.description)
    coach.mode, coach.by_hand = SAFE if mode is Mode.OFF else MODES[mode], mode is Mode.OFF
    pack = encode(deal(game, 1))["cards"][: len(game.pack)].tolist()
    pack = [by_colour(card) for card in pack] if coach.ignores_suits else pack
    coach["notes"]["copies"] = np.bincount(pack, minlength=KINDS)
    coach["notes"]["pack"] = sum(1 << card for card in set(pack))
    return coach
