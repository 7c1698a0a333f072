"""Writes a network's file within a size."""

import gzip
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.weights import NETWORK, Weights, read_network

_LARGEST = 127
_BISECTIONS = 9


def save(weights: Weights, frequencies: NDArray[np.float64], path: Path, most_bytes: int) -> None:
    """Rounds the first layer, which is nearly all of it, as finely as fits: rare features more coarsely."""
    first = weights.first * (frequencies[:, None] > 0)
    network, rest = np.zeros(1, NETWORK)[0], weights.effort._asdict() | {"calibrations": weights.calibration}
    rest |= {name: getattr(weights, name) for name in ("features", "real_shares", "second", "output")}
    fine, coarse = 1e-4, 1.0

    def packed(scale: float) -> bytes:
        least = np.abs(first).max(axis=1, keepdims=True) / _LARGEST
        steps = np.maximum(scale * (frequencies[:, None] + 1e-4) ** -0.35, least * 1.001)
        # Few distinct steps compress well.
        steps = (2 ** (np.ceil(4 * np.log2(steps)) / 4)).astype(np.float16)
        network["first"][: len(first)], network["steps"][: len(first)] = np.round(first / steps), steps[:, 0]
        return _archive(network, **rest)

    for _ in range(_BISECTIONS):
        middle = math.sqrt(fine * coarse)
        fine, coarse = (fine, middle) if len(packed(middle)) <= most_bytes else (middle, coarse)
    path.write_bytes(packed(coarse))


def amend(path: Path, **changes: Any) -> None:
    """Replaces some of a file's fields, and leaves the layers as they are."""
    path.write_bytes(_archive(read_network(path), **changes))


def _archive(network: Any, **fields: Any) -> bytes:
    for name in fields:
        network[name] = fields[name]
    return gzip.compress(network.tobytes(), mtime=0)
