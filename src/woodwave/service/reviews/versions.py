"""What a stored review is known by, so that none outlives the coach that made it."""

import hashlib
from functools import cache
from pathlib import Path

import woodwave
from woodwave.play.record import Record

_MAKERS = ("rules", "solving", "coaching", "service/reviews")
_SUFFIXES = (".py", ".npz", ".json")


@cache
def coach_version() -> str:
    """A digest of the code and the weights that make a review."""
    root, digest = Path(woodwave.__file__).parent, hashlib.sha256()
    for folder in _MAKERS:
        for file in sorted(each for each in (root / folder).rglob("*") if each.suffix in _SUFFIXES):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def review_id(record: Record) -> str:
    """The same for the same moves on the same cards, in whichever game or link."""
    named = (coach_version(), record.game, record.start, record.played)
    return hashlib.sha256(repr(named).encode()).hexdigest()
