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
    line: tuple[Move, ...] = ()
    """To be watched: the whole idea that ``best`` begins, or how play runs out after a wrong answer."""
    is_best: bool = False
    """Whether a right answer is the coach's own, or keeps a win. If not, it is about as good."""
    goes_on: bool = False
    """Whether a right answer has spent a build pile, so that the question lasts until that is won back."""


def mark_answer(sight: Sight, moves: Sequence[Move], played: Move | None = None) -> Marking:
    """Marks the last of the moves. Those before it must have left the question open.

    An answer that is no clear gain on ``played``, the move made in the game, is wrong if that cost anything.
    """
    return _ask(sight, played, moves)


def show_answer(sight: Sight, played: Move | None) -> Marking:
    """The better move that the review gave for what was played, or else the coach's."""
    return _ask(sight, played, ())


def _ask(sight: Sight, played: Move | None, moves: Sequence[Move]) -> Marking:
    # These load Numba, which the server's own process does without.
    from woodwave.coaching.marking.record import PRACTISE, REFUSED
    from woodwave.coaching.reviews.asking import ask, best_in, best_line_in, reason_in, remarks_in_words
    from woodwave.engine.encoding import move_of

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
    finding, best = [*Finding][found["finding"]], best_in(found, sight)
    runs_out = found["remarks"]["line"][: found["remarks"]["line_length"]] if finding is Finding.WRONG else ()
    line = best_line_in(found, sight) or tuple(move_of(sight.game, code) for code in runs_out)
    reason = " ".join(filter(None, words))
    return Marking(finding, reason, best, line, bool(found["is_best"]), bool(found["goes_on"]))
