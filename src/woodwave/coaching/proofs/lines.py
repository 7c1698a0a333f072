"""Verdicts and winning lines. Each depends on the position alone, so the caches change no answer."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from woodwave.coaching.proofs.gains import may_circle, outline, work_left
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.rules.automatic import play_turn
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.verdicts import Verdict

# Multiples of a search's quick budget, which is about a tenth of a second.
_FULL_EFFORT = 3.0
_GLANCING_EFFORT = 0.2


class Proof(NamedTuple):
    """A verdict, and the player's moves of a win."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


@lru_cache(maxsize=512)
def finish(position: Position, mode: Mode) -> tuple[Move, ...]:
    """The moves to the win if obvious ones alone get there, or else none."""
    return tuple(finishing_moves(Moment(0, position, mode, 0, ())))


@lru_cache(maxsize=512)
def prove(position: Position, mode: Mode) -> Proof:
    """The coach's verdict. Up to its first gain, the line has no move that may circle, or it is left out."""
    proof = search_within(position, mode, _FULL_EFFORT)
    if proof.verdict is Verdict.UNKNOWN:
        proof = _by_each_move(position, mode)
    return proof._replace(moves=_straightened(position, mode, proof.moves))


@lru_cache(maxsize=512)
def glance(position: Position, mode: Mode) -> Proof:
    """A shorter search, for the many positions that lie one move away."""
    return search_within(position, mode, _GLANCING_EFFORT)


def distinct_moves(position: Position, mode: Mode) -> list[list[Move]]:
    """The legal moves, in groups that come to the same thing."""
    groups: dict[Hashable, list[Move]] = {}
    for move in position.legal_moves():
        groups.setdefault(outline(play_turn(position, move, mode)[0]), []).append(move)
    return list(groups.values())


def search_within(position: Position, mode: Mode, effort: float) -> Proof:
    """One search, of so many times the quick budget. Its line wins, but following it afresh may circle."""
    if (moves := finish(position, mode)) or position.won:
        return Proof(Verdict.WINNABLE, moves)
    budget = Budget(nodes=int(effort * search_for(position.game).quick_nodes))
    verdict, line = find_line(position, mode, budget)
    return Proof(verdict, tuple(turn.move for turn in line.turns))


def _by_each_move(position: Position, mode: Mode) -> Proof:
    """A search that is lost in one branch may have missed an easy win in another."""
    verdict = Verdict.LOST
    for move, *_ in distinct_moves(position, mode):
        after = glance(play_turn(position, move, mode)[0], mode)
        if after.verdict is Verdict.WINNABLE:
            return Proof(Verdict.WINNABLE, (move, *after.moves))
        if after.verdict is Verdict.UNKNOWN:
            verdict = Verdict.UNKNOWN
    return Proof(verdict)


def _straightened(position: Position, mode: Mode, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The line, with the moves that make room for a card of the next pass brought before the redeal."""
    left = work_left(position)
    for number in range(len(moves)):
        if may_circle(position, moves[number], mode):
            if not (rest := _table_move_first(position, mode, moves[number:])):
                return ()
            moves = moves[:number] + rest
        position, _ = play_turn(position, moves[number], mode)
        if work_left(position) < left:
            break
    return moves


def _table_move_first(position: Position, mode: Mode, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The line with its opening turns of the stock put off by one move, if it still wins."""
    if not (turns := next((number for number, move in enumerate(moves) if not move.uses_stock), 0)):
        return ()
    changed = (moves[turns], *moves[:turns], *moves[turns + 1 :])
    trial = Line(position, mode)
    try:
        for move in changed:
            trial.play(move)
    except IllegalMoveError:
        return ()
    return changed if trial.position.won else ()
