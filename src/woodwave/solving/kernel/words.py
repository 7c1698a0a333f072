"""The array that compiled searches keep nearly everything in."""

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.int64]
"""Signed 64-bit words, in any number of dimensions."""
