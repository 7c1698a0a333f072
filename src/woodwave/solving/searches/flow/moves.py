"""Turns the search's choices into moves, as a person would make them."""

from woodwave.engine.state import STATE, cards_in
from woodwave.solving.job import Job
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.memory import copy_record, local_record
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.flow.state import joinable, lift
from woodwave.solving.searches.suit_bits import column_bottoms, join_or_start


@helper
def play_win(job: Job, opened: int, tops: int, beneath: Words, choices: Words) -> None:
    """Plays the choices with the joins between them."""
    rules, state = job.solver.rules, local_record(STATE)
    copy_record(state, job.start)
    chosen = 0
    while cards_in(state, rules.first_reserve, rules.first_column):
        # Build piles are joined last, since the game may be over before that is needed.
        joins = joinable(opened, tops) or joinable(opened, column_bottoms(rules, state))
        if joins:
            head = lowest_bit(joins)
        else:
            # After the last choice, the kings that are left in the reserves bring their suits down.
            head = choices[chosen] if chosen < len(choices) else lowest_bit(tops)
            chosen += 1
        join_or_start(job, state, head, joins != 0)
        if tops >> head & 1:
            opened, tops = lift(opened, tops, head, beneath)
