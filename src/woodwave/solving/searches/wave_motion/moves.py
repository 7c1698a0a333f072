"""Turns the order in which cards leave the reserves into moves, as a person would make them."""

from woodwave.engine.state import STATE, State, size, top
from woodwave.solving.job import Job
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.suit_bits import carry, gaps, join_or_start, place_at, place_of


@helper
def play_in_order(job: Job, order: Words, starters: int) -> None:
    """Plays the cards, and joins runs at once for as long as more empty piles will be needed.

    The ``starters`` are the cards that will have nothing to lie on.
    """
    state = local_record(STATE)
    copy_record(state, job.start)
    for card in order:
        while count_bits(starters) > count_bits(gaps(job.solver.rules, state)) and _join(job, state):
            pass
        join_or_start(job, state, card, not starters >> card & 1)
        starters &= ~(1 << card)


@helper
def _join(job: Job, state: State) -> bool:
    """False if no two runs can be joined."""
    rules = job.solver.rules
    for source in range(rules.first_column, rules.waste):
        if size(state, source):
            head = place_at(state, source, plain(0))
            for target in range(rules.first_column, rules.waste):
                if size(state, target) and place_of(top(state, target)) == head + 1:
                    carry(job, state, head, target)
                    return True
    return False
