"""What the planner knows of any game's states and moves. The rest is up to the game's model."""

import numpy as np
from numpy.typing import NDArray

from woodwave.rules.modes import Mode
from woodwave.solving.kernel.compiler import helper, inlined

State = NDArray[np.uint8]
"""What a player sees, in ``SIZE`` bytes. There is no room in it for where a hidden card lies."""

SIZE = 224
DRAWS = 0
"""How many hidden cards are about to show. A state with any is an *exit*: the player's turn is over."""
HIDDEN = 1
BUILDS_ALWAYS = 2
"""Otherwise building is ``safe``. Under ``off`` the coach makes the safe moves by hand."""
UNSEEN = 4
"""From here, the hidden copies of each kind of card. The model says what the kinds are."""
KINDS = 52
OWN = UNSEEN + KINDS
"""Where the model's own bytes start."""

# A move is one *step* that the rules know. It may have a lead-in: another step, made so many times first.
STEP_BITS = 16
STEP_MASK = (1 << STEP_BITS) - 1
NO_MOVE = -1
MOST_MOVES = 128


def new_state(mode: Mode, unseen_kinds: list[int]) -> bytearray:
    """A state with the planner's bytes filled in."""
    state = bytearray(SIZE)
    state[HIDDEN] = len(unseen_kinds)
    state[BUILDS_ALWAYS] = mode is Mode.ALWAYS
    for kind in unseen_kinds:
        state[UNSEEN + kind] += 1
    return state


def steps_of(move: int) -> list[int]:
    """The steps of a move, in order."""
    return [move >> STEP_BITS & STEP_MASK] * (move >> 2 * STEP_BITS) + [move & STEP_MASK]


@helper
def with_lead_in(step: int, lead_in: int, times: int) -> int:
    """The move that makes another step first."""
    return step | (lead_in << STEP_BITS | times << 2 * STEP_BITS if times else 0)


@inlined
def at(state: State, place: int) -> int:
    """One byte, as a signed number: Numba would make arithmetic on the byte itself unsigned."""
    return np.int64(state[place])  # type: ignore[return-value]


@inlined
def copy_state(target: State, source: State) -> None:
    """Quicker than Numba's slice assignment."""
    for place in range(SIZE):
        target[place] = source[place]
