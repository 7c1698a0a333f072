"""How long the seeded tests of routes and commands run."""

import os
from collections.abc import Iterator
from random import Random


def rounds(usual: int, subject: object) -> Iterator[Random]:
    """A seeded source for each example. ``WOODWAVE_FUZZ=20`` gives twenty times the usual number."""
    for number in range(usual * int(os.environ.get("WOODWAVE_FUZZ", "1"))):
        yield Random(f"{subject} {number}")
