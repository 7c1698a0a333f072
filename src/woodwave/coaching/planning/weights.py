"""A network on disk, with the correction that turns its figure into the coach's chance."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.network import Floats

_BYTE = 127
UNCALIBRATED = np.array([[0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]] * 2)


def calibration_terms(log_odds: float, hidden: int, needs_take_back: bool) -> tuple[float, ...]:
    """The coach outplays the self-play that the network describes, and by more while more is hidden."""
    depth = (hidden / 80) ** 0.5
    # Two terms bend the curve at even odds, or the many good positions would set it for the few bad ones.
    behind = min(log_odds, 0.0)
    # The network underrates a reserve that only a take-back can clear, and would skew the rest.
    apart = float(needs_take_back)
    return 1.0, log_odds, depth, log_odds * depth, behind, behind * depth, apart, apart * log_odds


@dataclass(frozen=True)
class Weights:
    """The layers of a ``Network``."""

    first: Floats
    second: Floats
    output: Floats
    calibration: NDArray[np.float64]
    """A factor for each of the ``calibration_terms``: one row for ``safe``, and one for ``always``."""

    @classmethod
    def load(cls, path: Path) -> "Weights":
        """Reads what ``save`` wrote."""
        with np.load(path) as arrays:
            first = arrays["first"] * arrays["scales"]
            return cls(first.astype(np.float32), arrays["second"], arrays["output"], arrays["calibration"])

    def save(self, path: Path) -> None:
        """The first layer is nearly all of it, so its weights are rounded to a byte, row by row."""
        scales = np.maximum(np.abs(self.first).max(axis=1, keepdims=True), np.float32(1e-9)) / _BYTE
        np.savez_compressed(
            path,
            first=np.round(self.first / scales).astype(np.int8),
            scales=scales,
            second=self.second,
            output=self.output,
            calibration=self.calibration,
        )
