"""The numbered shuffle in compiled code, for sweeps over many deals. A test holds it to ``rules.shuffle``."""

import numpy as np
from numpy.typing import NDArray

from woodwave.rules.shuffle import INCREMENT, MULTIPLIER
from woodwave.solving.kernel.compiler import helper, inlined

PACK_SIZE = 52


@inlined
def next_random(number: int, state: int) -> tuple[int, int]:
    """The generator's next state, and the value that picks a card. The state starts as the deal's number."""
    state = (MULTIPLIER * state + INCREMENT) & 0xFFFFFFFF
    value = state >> 16
    if number < 1 << 31:
        value &= 0x7FFF
    elif number < 1 << 32:
        value |= 0x8000
    else:
        value += 1
    return state, value


@helper
def shuffle_into(drawn: NDArray[np.int8], pack: NDArray[np.int8], number: int) -> None:
    """Fills ``drawn`` with places in ``rules.cards.PACK``: four times the rank from 0, plus the suit.

    ``pack`` is scratch space of the same length.
    """
    for place in range(len(pack)):
        pack[place] = place % PACK_SIZE
    state = number
    for draw in range(len(pack)):
        state, value = next_random(number, state)
        left = len(pack) - draw
        drawn[draw] = pack[value % left]
        pack[value % left] = pack[left - 1]
