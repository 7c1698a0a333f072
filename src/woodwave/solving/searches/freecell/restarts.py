"""Starts a search again with other weights and more room whenever it runs out.

A deal that misleads one set of weights seldom misleads the next, and an easy deal pays for no large table.
"""

import numpy as np

from woodwave.rules.cards import PACK
from woodwave.solving.budget import NODES_USED
from woodwave.solving.kernel.bits import bit_length
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter
from woodwave.solving.kernel.compiler import compiled, plain
from woodwave.solving.kernel.shuffle import shuffle_into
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
from woodwave.solving.searches.freecell.encoding import load
from woodwave.solving.searches.freecell.moves import MOST_MOVES
from woodwave.solving.searches.freecell.scoring import COSTS_SHAPE, CROWDS_SHAPE
from woodwave.solving.searches.freecell.state import START_SHAPE, settle
from woodwave.solving.searches.freecell.variant import Variant
from woodwave.solving.searches.freecell.weights import weights_in

_NUMBER_OF_PACK = np.array([NUMBER_OF[card] for card in PACK])


@compiled
def solve(
    columns: Words, cells: int, variant: Variant, dealt: bool, plan: Words, weights: Words, meter: Meter
) -> tuple[int, Words]:
    """The outcome and a win's steps. The attempts take the rows of ``weights`` in turn.

    Forced building waits for the player's first move, unless the cards have just been ``dealt``.
    """
    start, costs = np.zeros(START_SHAPE, np.int64), np.empty(COSTS_SHAPE, np.int64)
    moves = np.empty(MOST_MOVES, np.int64)
    root = load(columns, cells, variant.colour, start)
    if dealt or not variant.forced:
        root = settle(root, variant, start)
    needs_every_move = False
    for attempt in range(len(plan)):
        room, thorough = plan[attempt, 0], plan[attempt, 1] != 0
        if needs_every_move and not thorough:
            continue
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
        if outcome == LOST and not thorough:
            needs_every_move = True
        elif outcome != FAILED:
            steps = np.empty((depth_of(tree.links[last]) + 1 if outcome == WON else 0, STEP_FIELDS), np.int64)
            if outcome == WON:
                trace(tree, last, steps)
            return outcome, steps
    return UNKNOWN, np.empty((plain(0), STEP_FIELDS), np.int64)


@compiled
def sweep(
    numbers: Words,
    draws: tuple[Words, int],
    variant: Variant,
    plan: Words,
    weights: Words,
    meter: Meter,
    found: Words,
) -> None:
    """Deals and decides each number. ``found`` gets its outcome, its nodes and the length of its line.

    ``draws`` is an encoded deal that has, in place of each card, how many are drawn before it.
    """
    drawn, pack = np.empty(CARDS, np.int8), np.empty(CARDS, np.int8)
    to_columns, to_cells = draws
    columns = np.full(to_columns.shape, NO_CARD)
    for index in range(len(numbers)):
        shuffle_into(drawn, pack, numbers[index])
        for column in range(len(columns)):
            row = 0
            while to_columns[column, row] != NO_CARD:
                columns[column, row] = _NUMBER_OF_PACK[drawn[to_columns[column, row]]]
                row += 1
        cells = plain(0)
        for draw in range(CARDS):
            cells |= (to_cells >> draw & 1) << _NUMBER_OF_PACK[drawn[draw]]
        before = meter[NODES_USED]
        outcome, steps = solve(columns, cells, variant, plain(1) != 0, plan, weights, meter)
        found[0, index], found[1, index], found[2, index] = outcome, meter[NODES_USED] - before, len(steps)
