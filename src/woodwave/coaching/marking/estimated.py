"""Marks a move that was made while a card was hidden, by the coach's chances."""

from woodwave.coaching import grades
from woodwave.coaching.advising import CHANCE
from woodwave.coaching.marking.record import Marking
from woodwave.coaching.marking.turns import ask_coach, say_why_lost, shows_a_card, stand_in
from woodwave.coaching.marking.waiting_moves import has_way_back
from woodwave.coaching.planning.answers import CHANCE_AFTER, answer
from woodwave.coaching.planning.memory import COACH
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.playing import play_turn
from woodwave.engine.state import STATE
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record, record_at

_falls_short = helper(grades.falls_short)


@helper
def is_mistake(marking: Marking, move: int) -> bool:
    """It sets both chances, and remarks on any deadlock: one that was there, or one that a mistake makes."""
    seen, after = marking.sight.seen, local_record(STATE)
    best, chance = ask_coach(marking, seen, plain(CHANCE)), _chance_after(marking, move)
    shows = shows_a_card(marking, move, after)
    # A search sees only so far, so a move that loses nothing may still put a good plan out of its sight.
    if _falls_short(best, chance) and not shows:
        is_undone = _can_be_taken_back(marking, move)
        chance = best if is_undone else max(chance, ask_coach(marking, after, plain(CHANCE)))
    marking.before, marking.chance = max(best, chance), chance
    if say_why_lost(marking, seen, plain(NO_MOVE), False) or not _falls_short(best, chance):
        return False
    if not shows:
        say_why_lost(marking, after, plain(NO_MOVE), False)
    return True


@helper
def _chance_after(marking: Marking, move: int) -> float:
    coach = record_at(marking.sight.coach, COACH)
    copy_record(coach.asked, marking.sight.seen)
    coach.question, coach.move = CHANCE_AFTER, move
    answer(coach)
    return float(coach.options.each[0].chance)


@helper
def _can_be_taken_back(marking: Marking, move: int) -> bool:
    rules, mode = marking.sight.solver.rules, marking.sight.mode
    before, after = local_record(STATE), local_record(STATE)
    stand_in(marking, before)
    copy_record(after, before)
    play_turn(rules, after, move, mode)
    return has_way_back(rules, before, after, mode, True)
