"""Verdicts and winning lines, as Python asks for them. Each depends on the position alone."""

from typing import NamedTuple

from woodwave.coaching.choices import Choice
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.solving.verdicts import Verdict

_VERDICTS = {1.0: Verdict.WINNABLE, None: Verdict.UNKNOWN, 0.0: Verdict.LOST}
_GLANCING_EFFORT = 0.2


class Proof(NamedTuple):
    """A verdict, and the player's moves of a win."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


def search_within(position: Position, mode: Mode, effort: float) -> Proof:
    """One search, of so many times the quick budget. Its line wins, but following it afresh may circle."""
    from woodwave.coaching.proofs import asking, record

    return _proof_of(*asking.ask(record.SEARCH, position, mode, effort))


def glance(position: Position, mode: Mode) -> Proof:
    """A search as short as those that weigh the moves which are not the coach's."""
    return search_within(position, mode, _GLANCING_EFFORT)


def distinct_moves(position: Position, mode: Mode) -> list[list[Move]]:
    """The legal moves, in groups that come to the same thing."""
    from woodwave.coaching.proofs import asking, record

    _, choices = asking.ask(record.DISTINCT_MOVES, position, mode)
    return [[choice.move, *choice.equals] for choice in choices]


def _proof_of(chance: float | None, choices: list[Choice]) -> Proof:
    return Proof(_VERDICTS[chance], choices[0].plan if choices else ())
