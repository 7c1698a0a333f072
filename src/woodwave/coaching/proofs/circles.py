"""Follows the solver with no memory, and still never goes round in a circle.

The first move of a fresh search can undo the first move of the last one. So the coach looks at where such
first moves lead. If they reach a gain, it plays them. If they run into a circle, every position that leads
there finds the same circle, and so can agree on one winning line out of it: those that lie on the line
follow it, and the rest carry on to the circle. That line may lead into another circle, and that one's line
back; then the two make a larger circle, which is left in the same way. Each round merges circles, so the
rounds end.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.proofs.finish import count_obvious_moves
from woodwave.coaching.proofs.outlines import is_same
from woodwave.coaching.proofs.progress import way_to_progress, work_left
from woodwave.coaching.proofs.record import Proof
from woodwave.coaching.proofs.searching import finish, play_into, prove_line
from woodwave.engine.moves import NO_MOVE, Moves, is_won
from woodwave.engine.playing import SAFE, next_automatic_move
from woodwave.engine.state import STATE, State
from woodwave.solving.job import LONGEST_LINE, Job
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_array, local_record, new_array, new_zeros
from woodwave.solving.kernel.words import Words

_Way: TypeAlias = Any

# Far more than any game needs. Beyond them, the ways count as ending.
_MOST_PLACES = 1024
_MOST_ROUNDS = 16
_MOST_MOVES = 2**18

_END, _UNSETTLED = -1, -2
_PLACES, _MOVES = range(2)
_WAY = np.dtype([("start", np.int32), ("length", np.int32), ("wins", np.int32), ("leads_to", np.int32)])


class _Map(NamedTuple):
    """The *places*: positions with the same work left as the first, and the ways on from them."""

    states: NDArray[Any]
    ways: NDArray[Any]
    """For each place, its way after each number of rounds. It leads to the place after its first move."""
    moves: Moves
    used: Words


@helper
def way_on(proof: Proof, job: Job) -> None:
    """The coach's move and those meant to follow it. None if the game is won or no move gets anywhere."""
    if finish(proof, job, proof.start):
        return
    known = _Map(
        new_array(_MOST_PLACES, STATE),
        new_array((_MOST_PLACES, _MOST_ROUNDS), _WAY),
        new_array(_MOST_MOVES, np.int32),
        new_zeros(2, np.int64),
    )
    first, rounds = _place_of(proof, known, proof.start), plain(0)
    while True:
        place = _follow(known, first, rounds)
        if place != _END and known.ways[place, rounds].leads_to == _UNSETTLED:
            _settle(proof, job, known, place, rounds)
        elif place != _END and rounds + 1 < _MOST_ROUNDS:
            rounds += 1
        else:
            break
    way = known.ways[first, rounds]
    job.length = way.length
    for number in range(way.length):
        job.moves[number] = known.moves[way.start + number]


@helper
def _place_of(proof: Proof, known: _Map, state: State) -> int:
    count: int = known.used[_PLACES]
    for place in range(count):
        if is_same(proof.solver.rules, known.states[place], state):
            return place
    if count == _MOST_PLACES or known.used[_MOVES] + LONGEST_LINE > _MOST_MOVES:
        return _END
    copy_record(known.states[count], state)
    for rounds in range(_MOST_ROUNDS):
        known.ways[count, rounds].leads_to = _UNSETTLED
    known.used[_PLACES] += 1
    return count


@helper
def _follow(known: _Map, place: int, rounds: int) -> int:
    """Where the ways lead: to the end, to a place whose way is not settled, or to one on a circle."""
    for _ in range(known.used[_PLACES]):
        if place == _END or known.ways[place, rounds].leads_to == _UNSETTLED:
            break
        place = plain(known.ways[place, rounds].leads_to)
    return place


@helper
def _settle(proof: Proof, job: Job, known: _Map, place: int, last_round: int) -> None:
    """A way rests on those of the round before, which are settled first."""
    waiting, rounds = local_array(_MOST_ROUNDS, np.int64), last_round
    waiting[rounds] = place
    while rounds <= last_round:
        place = waiting[rounds]
        way = known.ways[place, rounds]
        if rounds:
            reached = _follow(known, place, rounds - 1)
            if reached != _END and known.ways[reached, rounds - 1].leads_to == _UNSETTLED:
                rounds -= 1
                waiting[rounds] = reached
                continue
            copy_record(way, known.ways[place, rounds - 1])
            if reached != _END:
                _leave_circle(proof, known, place, _exit_of(known, reached, rounds - 1), rounds)
        else:
            way.wins = _first_thought(proof, job, known.states[place])
            way.start, way.length = known.used[_MOVES], job.length
            for number in range(job.length):
                known.moves[way.start + number] = job.moves[number]
            known.used[_MOVES] += job.length
        way.leads_to = _place_after(proof, known, place, way)
        rounds += 1


@helper
def _place_after(proof: Proof, known: _Map, place: int, way: _Way) -> int:
    if not way.length:
        return _END
    after = local_record(STATE)
    play_into(proof, after, known.states[place], plain(known.moves[way.start]))
    return _END if _is_past_circling(proof, after) else _place_of(proof, known, after)


@helper
def _is_past_circling(proof: Proof, state: State) -> bool:
    rules = proof.solver.rules
    has_gained = work_left(rules, state) < work_left(rules, proof.start)
    return has_gained or is_won(rules, state) or count_obvious_moves(rules, state, proof.mode) > 0


@helper
def _first_thought(proof: Proof, job: Job, state: State) -> bool:
    """Leaves a way in the job, and returns whether it is a winning line."""
    rules, after = proof.solver.rules, local_record(STATE)
    prove_line(proof, job, state)
    # A player expects a card that nothing could need to go up first. Under some rules that can lose:
    # it may take the foundation that its twin needed, or empty a column that is then refilled.
    safe = next_automatic_move(rules, state, plain(SAFE))
    if safe != NO_MOVE:
        play_into(proof, after, state, safe)
        is_harmless = not job.length or is_won(rules, after)
        if not is_harmless:
            prove_line(proof, job, after)
        if is_harmless or job.length:
            job.moves[0], job.length = safe, 1
            return False
        prove_line(proof, job, state)
    if job.length:
        return True
    job.length = way_to_progress(rules, state, proof.mode, job.moves)
    return False


@helper
def _exit_of(known: _Map, on_circle: int, rounds: int) -> int:
    """The place on the circle with the shortest winning line.

    There is one, since safe moves and ways to progress cannot circle by themselves.
    """
    best, place = on_circle, plain(known.ways[on_circle, rounds].leads_to)
    while place != on_circle:
        way, other = known.ways[place, rounds], known.ways[best, rounds]
        if way.wins != other.wins:
            is_better = way.wins > other.wins
        elif way.length != other.length:
            is_better = way.length < other.length
        else:
            is_better = _comes_before(known.states[place], known.states[best])
        best, place = place if is_better else best, plain(way.leads_to)
    return best


@helper
def _comes_before(one: State, other: State) -> bool:
    """Any order will do that is the same from wherever the circle was reached."""
    for pile in range(len(one.hidden)):
        if one.starts[pile] != other.starts[pile]:
            return bool(one.starts[pile] < other.starts[pile])
    for place in range(len(one.cards)):
        if one.cards[place] != other.cards[place]:
            return bool(one.cards[place] < other.cards[place])
    return False


@helper
def _leave_circle(proof: Proof, known: _Map, place: int, way_out: int, rounds: int) -> None:
    """If the place lies on the line out of the circle, its way becomes the rest of that line."""
    line, way, now = known.ways[way_out, rounds - 1], known.ways[place, rounds], local_record(STATE)
    copy_record(now, known.states[way_out])
    for number in range(line.length):
        if is_same(proof.solver.rules, now, known.states[place]):
            way.start, way.length, way.wins = line.start + number, line.length - number, line.wins
        play_into(proof, now, now, plain(known.moves[line.start + number]))
        if _is_past_circling(proof, now):
            return
