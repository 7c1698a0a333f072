"""What a stored review is known by, so that none outlives the coach that made it."""

import hashlib
from functools import cache

from woodwave.play.record import Record
from woodwave.rules.games import FOLDER

REVIEW_VERSION = 4
"""Raise it with any change to what a review says. ``tests/service/reviews/test_versions.py`` notices most."""


@cache
def coach_version() -> str:
    """A digest of that number and of the coach's weights."""
    digest = hashlib.sha256(str(REVIEW_VERSION).encode())
    for file in sorted(FOLDER.glob("*/coach*.gz"), key=lambda file: file.parts):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def review_id(record: Record) -> str:
    """The same for the same moves on the same cards, in whichever game or link."""
    named = (coach_version(), record.game, record.start, record.played)
    return hashlib.sha256(repr(named).encode()).hexdigest()
