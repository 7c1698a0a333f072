"""Marks a move that was made while a card was hidden, by the coach's chances."""

import numpy as np

from woodwave.coaching import grades
from woodwave.coaching.advising import CHANCE
from woodwave.coaching.marking.record import Marking
from woodwave.coaching.marking.turns import ask_coach, say_why_lost, shows_a_card, stand_in
from woodwave.coaching.marking.waiting_moves import has_way_back
from woodwave.coaching.options import UNDECIDED
from woodwave.coaching.planning.answers import CHANCE_AFTER, answer, real_chance
from woodwave.coaching.planning.memory import COACH
from woodwave.coaching.planning.turns import showing_place
from woodwave.coaching.seen import UNKNOWN, build_seen, fill_in, is_showing
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.playing import play_turn
from woodwave.engine.state import STATE, State
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_array, local_record, record_at

_falls_short = helper(grades.falls_short)
_MOST_CARDS = STATE["cards"].shape[0]
# It takes a search for each hidden card.
_WORTH_EVERY_CARD = 0.005


@helper
def is_mistake(marking: Marking, move: int) -> bool:
    """It sets both chances, and remarks on any deadlock: one that was there, or one that a mistake makes."""
    seen, after = marking.sight.seen, local_record(STATE)
    best, chance = ask_coach(marking, seen, plain(CHANCE)), chance_after(marking, move)
    shows = shows_a_card(marking, move, after)
    if shows and best - chance >= _WORTH_EVERY_CARD and record_at(marking.sight.coach, COACH).contenders:
        chance = min(best, _over_every_card(marking, after, chance))
    # A search sees only so far, so a move that loses nothing may still put a good plan out of its sight.
    elif chance < best and not shows:
        is_undone = _can_be_taken_back(marking, move)
        chance = best if is_undone else max(chance, ask_coach(marking, after, plain(CHANCE)))
    marking.before = max(best, chance)
    marking.chance = real_chance(best, chance, record_at(marking.sight.coach, COACH).real_share)
    if say_why_lost(marking, seen, plain(NO_MOVE), False) or not _falls_short(best, chance):
        return False
    # A deadlock is certain, so all of that drop is real.
    if not shows and say_why_lost(marking, after, plain(NO_MOVE), False):
        marking.chance = chance
    return _falls_short(best, marking.chance)


@helper
def chance_after(marking: Marking, move: int) -> float:
    """By the coach's first look, which leaves the move's line in the coach's own options."""
    coach = record_at(marking.sight.coach, COACH)
    copy_record(coach.asked, marking.sight.seen)
    coach.question, coach.move = CHANCE_AFTER, move
    answer(coach)
    return float(coach.options.each[0].chance)


@helper
def _over_every_card(marking: Marking, showing: State, otherwise: float) -> float:
    """The mean of the coach's chance once the card is known. Of several, each card shows once in each place.

    The first look does not search beyond the card, so it blames a move for plays that are only put off.
    """
    rules, state, unseen = marking.sight.solver.rules, local_record(STATE), local_array(_MOST_CARDS, np.int64)
    copy_record(state, showing)
    fill_in(rules, state)
    count = 0
    for place in range(rules.cards):
        if showing.cards[place] == UNKNOWN:
            # Shuffled, or cards that show together would be of one rank.
            other = (mix(plain(1), count) & 0xFFFF) % (count + 1)
            unseen[count] = state.cards[place]
            unseen[count], unseen[other] = unseen[other], unseen[count]
            count += 1
    total = 0.0
    for first in range(count):
        copy_record(state, showing)
        shown = first
        while is_showing(rules, state):
            state.cards[showing_place(rules, state, plain(0))] = unseen[shown % count]
            shown += 1
            if not is_showing(rules, state):
                build_seen(rules, state, marking.sight.mode)
        chance = ask_coach(marking, state, plain(CHANCE))
        total += otherwise if chance == UNDECIDED else chance
    return total / count


@helper
def _can_be_taken_back(marking: Marking, move: int) -> bool:
    rules, mode = marking.sight.solver.rules, marking.sight.mode
    before, after = local_record(STATE), local_record(STATE)
    stand_in(marking, before)
    copy_record(after, before)
    play_turn(rules, after, move, mode)
    return has_way_back(rules, before, after, mode, True)
