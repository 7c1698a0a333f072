"""Starts a search again with other weights and more room whenever it runs out.

A deal that misleads one set of weights seldom misleads the next, and an easy deal pays for no large table.
"""

import numpy as np

from woodwave.rules.cards import PACK
from woodwave.solving.budget import NODES_USED
from woodwave.solving.kernel.bits import bit_length
from woodwave.solving.kernel.budget import UNKNOWN, WON, Meter
from woodwave.solving.kernel.compiler import compiled, plain
from woodwave.solving.kernel.shuffle import deal_in_rows, shuffle_into
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.best_first import (
    FAILED,
    STATE_WORDS,
    STEP_FIELDS,
    Tree,
    depth_of,
    search,
    trace,
)
from woodwave.solving.searches.freecell.cards import CARDS, NO_CARD, NUMBER_OF
from woodwave.solving.searches.freecell.encoding import COLUMNS_SHAPE, load
from woodwave.solving.searches.freecell.moves import MOST_MOVES, Variant
from woodwave.solving.searches.freecell.scoring import COSTS_SHAPE, CROWDS_SHAPE
from woodwave.solving.searches.freecell.state import START_SHAPE
from woodwave.solving.searches.freecell.weights import weights_in

_NUMBER_OF_PACK = np.array([NUMBER_OF[card] for card in PACK])


@compiled
def solve(
    columns: Words, cells: int, variant: Variant, plan: Words, weights: Words, meter: Meter
) -> tuple[int, Words]:
    """The outcome and a win's steps. The attempts take the rows of ``weights`` in turn."""
    start, costs = np.zeros(START_SHAPE, np.int64), np.empty(COSTS_SHAPE, np.int64)
    moves = np.empty(MOST_MOVES, np.int64)
    root = load(columns, cells, start)
    for attempt in range(len(plan)):
        room, thorough = plan[attempt, 0], plan[attempt, 1] != 0
        slots = np.zeros(1 << bit_length(room + room // 2), np.int32)
        states = np.empty((room, STATE_WORDS), np.int64)
        tree = Tree(
            states,
            np.empty(room, np.int64),
            slots,
            np.empty(room, np.int64),
            np.zeros(CROWDS_SHAPE, np.int32),
        )
        chosen = weights_in(weights[attempt % len(weights)])
        outcome, last = search(root, variant, thorough, start, chosen, costs, moves, tree, meter)
        if outcome != FAILED:
            steps = np.empty((depth_of(tree.links[last]) + 1 if outcome == WON else 0, STEP_FIELDS), np.int64)
            if outcome == WON:
                trace(tree, last, steps)
            return outcome, steps
    return UNKNOWN, np.empty((plain(0), STEP_FIELDS), np.int64)


@compiled
def sweep(numbers: Words, variant: Variant, plan: Words, weights: Words, meter: Meter, found: Words) -> None:
    """Deals and decides each number. ``found`` gets its outcome, its nodes and the length of its line."""
    drawn, pack = np.empty(CARDS, np.int8), np.empty(CARDS, np.int8)
    columns = np.full(COLUMNS_SHAPE, NO_CARD)
    for index in range(len(numbers)):
        shuffle_into(drawn, pack, numbers[index])
        deal_in_rows(columns, drawn, _NUMBER_OF_PACK)
        before = meter[NODES_USED]
        outcome, steps = solve(columns, plain(0), variant, plan, weights, meter)
        found[0, index], found[1, index], found[2, index] = outcome, meter[NODES_USED] - before, len(steps)
