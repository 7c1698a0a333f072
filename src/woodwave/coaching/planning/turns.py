"""The search of one *turn*: all that a player can do before the next hidden card shows."""

import math

from woodwave.coaching.planning.features.notes import KINDS
from woodwave.coaching.planning.memory import MOST_NODES, SLOTS, Coach
from woodwave.coaching.planning.network import chance_of, evaluate
from woodwave.coaching.planning.steps import list_steps, pass_may_be_idle, rewind, take_step
from woodwave.coaching.proofs.progress import work_left
from woodwave.coaching.seen import UNKNOWN, build_seen, is_showing
from woodwave.engine.hashing import digest
from woodwave.engine.moves import USE_STOCK, empty_piles, target_of
from woodwave.engine.state import Rules, State, size, top
from woodwave.rules.description import MOST_COLUMNS
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push

ROOT = 0
NO_NODE = -1

# Giving up is so costly that a search with no exit yet may go this many times past its budget.
_PERSISTENCE = 8
# Once the budget is spent, so many of the best positions left still get to use the stock.
_LAST_CHANCES = 4
_HURRY = 100
_COST_SCALE = -100_000


@inlined
def _judge(rules: Rules, coach: Coach, node: int) -> None:
    judged = coach.nodes[node]
    judged.value = evaluate(rules, coach, coach.states[node])
    judged.score = judged.value + coach.neatness * coach.tidiness - coach.step_cost * judged.steps


@inlined
def start_tree(rules: Rules, coach: Coach) -> None:
    """Leaves the tree with only its root, which is ``coach.states[ROOT]``."""
    coach.node_count, coach.searches = 1, coach.searches + 1
    coach.nodes[ROOT].steps, coach.nodes[ROOT].parent = 0, NO_NODE
    _is_new(rules, coach, coach.states[ROOT])


@helper
def add_child(rules: Rules, coach: Coach, parent: int, step: int) -> int:
    """The node that the step leads to, or ``NO_NODE`` if that has been met or the tree is full."""
    node = coach.node_count
    if node == MOST_NODES:
        return NO_NODE
    coach.states[node] = coach.states[parent]
    take_step(rules, coach, coach.states[node], step)
    if not _is_new(rules, coach, coach.states[node]):
        return NO_NODE
    coach.node_count += 1
    coach.nodes[node].parent, coach.nodes[node].step = parent, step
    coach.nodes[node].steps = coach.nodes[parent].steps + 1
    return int(node)


@helper
def search_turn(rules: Rules, coach: Coach, budget: int) -> int:
    """The node of the best exit from the root, or ``NO_NODE``. It goes best first, for ``budget`` nodes."""
    start_tree(rules, coach)
    if is_showing(rules, coach.states[ROOT]):
        _judge(rules, coach, plain(ROOT))
        return ROOT
    best, parent, waiting = plain(NO_NODE), plain(ROOT), plain(0)
    last_chances = _LAST_CHANCES if rules.over_gaps else 2 * _LAST_CHANCES
    while True:
        state, is_late = coach.states[parent], parent != ROOT and coach.node_count > budget
        is_spent, gaps = is_late and best != NO_NODE, _gaps_to_fill(rules, state) if is_late else 0
        last_chances -= is_spent
        for place in range(list_steps(rules, coach, state, _may_turn(rules, coach, parent), coach.steps)):
            step = plain(coach.steps[place])
            if is_spent and step != USE_STOCK and not (gaps and not size(state, target_of(step))):
                continue
            node = add_child(rules, coach, parent, step)
            if node == NO_NODE:
                continue
            _judge(rules, coach, node)
            if not is_showing(rules, coach.states[node]):
                # Filling a gap never looks good, so at the last it is hurried on toward the deal.
                left = _gaps_to_fill(rules, coach.states[node]) if gaps else 0
                hurry = _HURRY * (MOST_COLUMNS - left) if left < gaps else 0
                heap_push(coach.heap, waiting, int(_COST_SCALE * (coach.nodes[node].score + hurry)), node)
                waiting += 1
            elif best == NO_NODE or coach.nodes[node].score > coach.nodes[best].score:
                best = node
        if not (waiting and last_chances) or coach.node_count > min(_PERSISTENCE * budget, MOST_NODES - 1):
            return best
        parent, waiting = heap_pop(coach.heap, waiting), waiting - 1


@inlined
def _gaps_to_fill(rules: Rules, state: State) -> int:
    """Before the stock can be used."""
    if rules.over_gaps or not size(state, rules.stock):
        return 0
    return count_bits(empty_piles(state, rules.first_column, rules.waste))


@inlined
def _may_turn(rules: Rules, coach: Coach, node: int) -> bool:
    """A pass that may be idle makes no move for nothing, which one who sees the stock could undo."""
    if node == ROOT or not pass_may_be_idle(rules, coach.states[node]):
        return True
    return work_left(rules, coach.states[node]) < work_left(rules, coach.states[coach.nodes[node].parent])


@helper
def count_unseen(rules: Rules, coach: Coach, state: State) -> int:
    """How many cards are hidden. It leaves the count of each kind in ``coach.notes.unseen``."""
    unseen = coach.notes.unseen
    for kind in range(KINDS):
        unseen[kind] = coach.notes.copies[kind]
    for place in range(rules.cards):
        unseen[state.cards[place]] -= 1
    return -plain(unseen[UNKNOWN])


@helper
def showing_place(rules: Rules, state: State, skipped: int) -> int:
    """Where in ``state.cards`` a card is coming to light, after so many others. Negative if none is."""
    for pile in range(rules.first_cell, rules.stock):
        if top(state, pile) == UNKNOWN:
            face_up = 1 if pile < rules.first_column else size(state, pile) - state.hidden[pile]
            for place in range(state.starts[pile + 1] - face_up, state.starts[pile + 1]):
                skipped -= state.cards[place] == UNKNOWN
                if skipped < 0:
                    return place
    return -1


@helper
def settle(rules: Rules, coach: Coach, state: State) -> None:
    """Does what follows once the cards that came to light are known."""
    build_seen(rules, state, coach.mode)
    rewind(rules, coach, state)


@helper
def look_ahead(rules: Rules, coach: Coach, way_out: State) -> float:
    """The log-odds from an exit that shows one card: the next turn's, averaged over what could show."""
    place, hidden = showing_place(rules, way_out, plain(0)), count_unseen(rules, coach, way_out)
    for kind in range(KINDS):
        coach.could_show[kind] = coach.notes.unseen[kind]
    wins = 0.0
    for kind in range(UNKNOWN):
        if coach.could_show[kind]:
            coach.states[ROOT] = way_out
            coach.states[ROOT].cards[place] = kind
            settle(rules, coach, coach.states[ROOT])
            wins += coach.could_show[kind] * _reply(rules, coach)
    return math.log(max(wins, 1e-5) / (hidden - wins))


@inlined
def _reply(rules: Rules, coach: Coach) -> float:
    if not coach.reply:
        return chance_of(evaluate(rules, coach, coach.states[ROOT]))
    best = search_turn(rules, coach, coach.reply)
    return 0.0 if best == NO_NODE else chance_of(coach.nodes[best].value)


@inlined
def _is_new(rules: Rules, coach: Coach, state: State) -> bool:
    """States are told apart by a 64-bit hash alone: a collision would only hide one of them."""
    key = digest(rules, state)
    slot = key >> 20 & SLOTS - 1
    while coach.slots[slot, 1] == coach.searches:
        if coach.slots[slot, 0] == key:
            return False
        slot = slot + 1 & SLOTS - 1
    coach.slots[slot, 0], coach.slots[slot, 1] = key, coach.searches
    return True
