"""Starts a search again with other weights and more room whenever it runs out.

A deal that misleads one set of weights seldom misleads the next, and an easy deal pays for no large table.
"""

import numpy as np

from woodwave.engine import state as engine
from woodwave.solving.budget import NODES_USED
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter
from woodwave.solving.kernel.compiler import compiled, helper, plain
from woodwave.solving.kernel.memory import (
    copy_record,
    local_array,
    local_record,
    memory_mark,
    new_array,
    release_to,
)
from woodwave.solving.kernel.shuffle import shuffle_into
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.best_first import (
    FAILED,
    STEP_FIELDS,
    Scratch,
    Tree,
    emptied,
    new_scratch,
    new_tree,
    room_for,
    search,
    trace,
)
from woodwave.solving.searches.freecell.cards import CARDS
from woodwave.solving.searches.freecell.encoding import load
from woodwave.solving.searches.freecell.state import State, settle
from woodwave.solving.searches.freecell.variant import Variant, variant_of
from woodwave.solving.searches.freecell.weights import QUICK, weights_in


@helper
def follow_plan(
    plan: Words,
    weights: Words,
    steps: Words,
    root: State,
    variant: Variant,
    scratch: Scratch,
    shared: Tree,
    more_room: int,
    meter: Meter,
) -> tuple[int, int]:
    """The outcome, and how many steps a win has. It is written into ``steps`` only if it fits there.

    The attempts take the rows of ``weights`` in turn. One that outgrows the ``shared`` tree has its own,
    of at most ``more_room`` positions.
    """
    needs_every_move = False
    for attempt in range(len(plan)):
        room, thorough = plan[attempt, 0], plan[attempt, 1] != 0
        if not room or (needs_every_move and not thorough):
            continue
        room = room_for(min(room, max(more_room, len(shared.links))), meter)
        outgrows = room > len(shared.links)
        mark = memory_mark() if outgrows else 0
        tree = emptied(new_tree(room) if outgrows else shared, room)
        chosen = weights_in(weights[attempt % len(weights)])
        outcome, last = search(root, variant, thorough, scratch, chosen, tree, meter)
        length = trace(tree, last, steps) if outcome == WON else 0
        if outgrows:
            release_to(mark)
        if outcome == LOST and not thorough:
            needs_every_move = True
        elif outcome != FAILED:
            return outcome, length
    return UNKNOWN, 0


@compiled
def sweep(
    numbers: Words,
    rules: engine.Rules,
    draws: engine.State,
    mode: int,
    plan: Words,
    meter: Meter,
    found: Words,
) -> None:
    """Deals and decides each number. ``found`` gets its outcome and its nodes.

    ``draws`` is a deal that has, in place of each card, how many are drawn before it. The plan's last
    attempt is its largest.
    """
    drawn, pack, deal = local_array(CARDS, np.int8), local_array(CARDS, np.int8), local_record(engine.STATE)
    variant, scratch, tree = variant_of(rules, mode), new_scratch(), new_tree(plan[-1, 0])
    no_steps = new_array((0, STEP_FIELDS), np.int64)
    copy_record(deal, draws)
    for index in range(len(numbers)):
        shuffle_into(drawn, pack, numbers[index])
        for place in range(CARDS):
            deal.cards[place] = drawn[draws.cards[place]]
        root = settle(load(rules, deal, variant.colour, scratch.start), variant, scratch.start)
        before = meter[NODES_USED]
        found[index, 0] = follow_plan(plan, QUICK, no_steps, root, variant, scratch, tree, plain(0), meter)[0]
        found[index, 1] = meter[NODES_USED] - before
