"""Marks an answer as a review would mark the move. It is given a sight, and nothing else of the game."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from woodwave.coaching.practice.waiting_moves import turn_at
from woodwave.coaching.sight import Sight
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.moves import Move


class Finding(StrEnum):
    """What came of an answer. ``waiting`` and ``undecided`` count neither way."""

    RIGHT = "right"
    WRONG = "wrong"
    WAITING = "waiting"
    UNDECIDED = "undecided"
    SHOWN = "shown"


class Marking(NamedTuple):
    """A finding, and why."""

    finding: Finding
    reason: str
    best: Move | None = None
    """Only when the answer was asked for, and there is one."""


def mark_answer(sight: Sight, moves: Sequence[Move]) -> Marking:
    """Marks the last of the moves. Any before it must be waiting moves."""
    return _ask(sight, None, moves)


def show_answer(sight: Sight, played: Move | None) -> Marking:
    """The better move that the review gave for what was played, or else the coach's."""
    return _ask(sight, played, ())


def _ask(sight: Sight, played: Move | None, moves: Sequence[Move]) -> Marking:
    # These load Numba, which the server's own process does without.
    from woodwave.coaching.marking.record import PRACTISE, REFUSED
    from woodwave.coaching.reviews.asking import ask, best_in, reason_in, remarks_in_words

    # The rules refuse an illegal move here, in their own words.
    sights = list(accumulate(moves, lambda before, move: turn_at(before, move).after, initial=sight))
    if played:
        turn_at(sight, played)
    found = ask(sight, PRACTISE, played, moves)
    if found["finding"] == REFUSED:
        raise IllegalMoveError(
            f"No move can follow {moves[found['waited']]}, which already answers the question."
        )
    words = reason_in(found, sights[found["waited"]]), remarks_in_words(found["remarks"], sight)
    return Marking([*Finding][found["finding"]], " ".join(filter(None, words)), best_in(found, sight))
