"""A line of play as compiled code holds it. Like ``Line``, it grows only by legal moves."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.moves import MOST_MOVES, NO_MOVE, USE_STOCK, list_moves, source_of, target_of
from woodwave.engine.playing import apply_move, next_automatic_move
from woodwave.engine.state import RULES, STATE, Rules, State
from woodwave.solving.job import LONGEST_LINE, Job
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_array

Turns: TypeAlias = Any
"""A record of type ``TURNS``."""

_STEP = np.dtype(
    [
        ("key", np.int64),
        ("move", np.int64),
        ("built", np.int64),  # How many automatic moves followed.
        ("built_piles", np.int64),  # A bit for each pile that they touched.
        ("state", STATE),
    ],
    align=True,
)
TURNS = np.dtype(
    [("rules", RULES), ("mode", np.int64), ("length", np.int64), ("steps", _STEP, LONGEST_LINE + 1)],
    align=True,
)
"""Step 0 is the start. Each later one is a move of the player's, and the position after its building.

Make one with ``new_array(1, TURNS)[0]``, which touches no memory, and ``begin``.
"""


@helper
def position_key(rules: Rules, state: State, mode: int) -> int:
    """A hash of the whole position and the mode. Unlike ``digest``, it minds the order of the piles."""
    key = mix(mode, plain(state.base))
    for pile in range(rules.stock + 1):
        key = mix(key, state.starts[pile] << 8 | state.hidden[pile])
    for place in range(0, rules.cards, 2):
        key = mix(key, state.cards[place] << 8 | state.cards[place + 1])
    return key


@helper
def begin(line: Turns, rules: Rules, start: State, mode: int) -> None:
    """Makes it an empty line from that position."""
    copy_record(line.rules, rules)
    copy_record(line.steps[0].state, start)
    # A position that is built by hand need not hold the whole pack.
    line.rules.cards = start.starts[rules.stock + 1]
    line.mode, line.length = mode, 0
    line.steps[0].key = position_key(line.rules, start, mode)


@helper
def extend(line: Turns, move: int) -> bool:
    """Adds a player's move, with the building that follows it. False if it is illegal or there is no room."""
    rules, last = line.rules, line.steps[line.length]
    legal = local_array(MOST_MOVES, np.int32)
    place = list_moves(rules, last.state, legal, False) - 1
    while place >= 0 and legal[place] != move:
        place -= 1
    if place < 0 or line.length == LONGEST_LINE:
        return False
    line.length += 1
    step = line.steps[line.length]
    copy_record(step.state, last.state)
    step.move, step.built, step.built_piles = move, 0, 0
    apply_move(rules, step.state, move)
    # Nothing is built straight after a take-back.
    while move == USE_STOCK or source_of(move) >= rules.first_cell:
        automatic = next_automatic_move(rules, step.state, line.mode)
        if automatic == NO_MOVE:
            break
        apply_move(rules, step.state, automatic)
        step.built += 1
        step.built_piles |= 1 << source_of(automatic) | 1 << target_of(automatic)
    step.key = position_key(rules, step.state, line.mode)
    return True


@helper
def replay(line: Turns, job: Job) -> bool:
    """Makes it the job's line. False if that has an illegal move."""
    begin(line, job.solver.rules, job.start, job.mode)
    turn = 0
    while turn < job.length and extend(line, plain(job.moves[turn])):
        turn += 1
    return bool(turn == job.length)


@helper
def write_moves(line: Turns, job: Job) -> None:
    """Makes the job's line this one."""
    job.length = line.length
    for turn in range(line.length):
        job.moves[turn] = line.steps[turn + 1].move


@helper
def last_visit(line: Turns, key: int) -> int:
    """The last step with that key, or -1."""
    step: int = line.length
    while step >= 0 and line.steps[step].key != key:
        step -= 1
    return step
