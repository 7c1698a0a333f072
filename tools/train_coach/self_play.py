"""Games of the network against the cards, and what each exit on the way turned out to be worth."""

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.model import Rules
from woodwave.coaching.planning.network import Network, chance_of
from woodwave.coaching.planning.state import DRAWS, HIDDEN, UNSEEN, State, at, copy_state
from woodwave.coaching.planning.turns import NO_EXIT, ROOT, Tree, draw, search_turn
from woodwave.solving.kernel.compiler import helper

MOST_EXITS = 104
# TD(λ): how much of an exit's target comes from beyond the next exit.
_LAMBDA = 0.7
# Most games that are as good as decided stop early. The rest show whether they really were.
_DECIDED = 0.004
_PLAYED_OUT = 0.15


def play_games(
    rules: Rules,
    network: Network,
    tree: Tree,
    starts: State,
    positions: int,
    seed: int,
    exits: State,
    targets: NDArray[np.float64],
) -> tuple[int, float]:
    """Fills ``exits`` and their ``targets``. Returns how many there are, and the games won."""
    np.random.seed(seed)
    count, won, root = 0, 0.0, tree.states[ROOT]
    for game in range(len(starts)):
        copy_state(root, starts[game])
        first, stops_early = count, np.random.random() > _PLAYED_OUT
        while True:
            best = search_turn(rules, network, tree, positions)
            outcome = 0.0 if best == NO_EXIT else chance_of(tree.values[best])
            if best == NO_EXIT or not root[HIDDEN]:
                break
            if stops_early and count > first and not _DECIDED < outcome < 1 - _DECIDED:
                break
            copy_state(exits[count], tree.states[best])
            copy_state(root, exits[count])
            targets[count], count = outcome, count + 1
            for _ in range(at(root, DRAWS)):
                draw(rules, root, _hidden_kind(root, np.random.random()))
        won += outcome
        target = outcome
        for place in range(count - 1, first - 1, -1):
            targets[place], target = target, (1 - _LAMBDA) * targets[place] + _LAMBDA * target
    return count, won


@helper
def _hidden_kind(state: State, share: float) -> int:
    """The kind of the hidden card that lies that share of the way through them all."""
    kind, left = 0, int(share * at(state, HIDDEN))
    while left >= state[UNSEEN + kind]:
        kind, left = kind + 1, left - at(state, UNSEEN + kind)
    return kind
