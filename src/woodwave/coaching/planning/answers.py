"""The coach's move, and the chance after any move, from a seen state alone."""

import math

from woodwave.coaching import grades
from woodwave.coaching.options import LINE_ROOM
from woodwave.coaching.planning.memory import CALIBRATION_TERMS, COACH, WOOD_FEATURES, Coach
from woodwave.coaching.planning.network import chance_of
from woodwave.coaching.planning.plans import Plan, plan_for, plan_within
from woodwave.coaching.planning.setting_up import set_up
from woodwave.coaching.planning.steps import (
    list_steps,
    move_in,
    pass_may_be_idle,
    rewind,
    take_step,
    waste_for,
)
from woodwave.coaching.planning.turns import count_unseen
from woodwave.coaching.proofs.progress import work_left
from woodwave.coaching.reserve_deadlock import NOT_LOCKED, reserve_deadlock
from woodwave.coaching.seen import is_showing, play_seen
from woodwave.engine.hashing import digest
from woodwave.engine.moves import NO_MOVE, USE_STOCK, count_of, list_moves, source_of, target_of
from woodwave.engine.playing import ALWAYS, apply_move, next_automatic_move
from woodwave.engine.state import Rules, State, cards_in, size
from woodwave.engine.suits import forget_suits
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.units import unit

SET_UP, BEST_MOVE, CHANCE_AFTER, EVERY_OPTION = range(4)

# Gaps can give a position a hundred moves, so the other options share a number of positions to search.
_ALL_RIVALS, _LEAST_FOR_A_RIVAL = 12_000, 150
# The places in ``Coach.spare``.
_REWOUND, _AFTER, _ON_THE_LINE = range(3)

real_chance = helper(grades.real_chance)


@unit("coach", COACH)
def answer(coach: Coach) -> None:
    """Leaves its answer in ``coach.options``. For ``CHANCE_AFTER``, the one option is ``coach.move``.

    That one is rated as if it were the coach's, so all of any drop is in its chance.
    """
    if coach.question == SET_UP:
        set_up(coach)
    else:
        coach.options.count = _list_options(coach.rules, coach, coach.question, coach.move)


@helper
def _list_options(rules: Rules, coach: Coach, question: int, move: int) -> int:
    asked = coach.asked
    if coach.ignores_suits:
        forget_suits(rules, asked)
    first = coach.options.each[0]
    first.move = move if question == CHANCE_AFTER else _choose(rules, coach, asked)
    if first.move == NO_MOVE or question == BEST_MOVE:
        return int(first.move != NO_MOVE)
    count = 1
    for place in range(list_moves(rules, asked, coach.moves, False) if question == EVERY_OPTION else 0):
        coach.options.each[count].move = coach.moves[place]
        count += coach.moves[place] != first.move
    _weigh(rules, coach, asked, count)
    return count


@helper
def _choose(rules: Rules, coach: Coach, state: State) -> int:
    """Following it cannot circle: a step either gains for good, or leads to a plan with a better score."""
    safe = next_automatic_move(rules, state, coach.mode)
    if coach.by_hand and safe != NO_MOVE:
        return safe
    coach.spare[_REWOUND] = state
    start = coach.spare[_REWOUND]
    rewind(rules, coach, start)
    if not rules.over_gaps and size(start, rules.stock) and _leads_nowhere(rules, coach, start):
        return _toward_the_deal(rules, coach, start)
    step = _next_step(rules, coach, start)
    if step == NO_MOVE or not waste_for(step):
        return step
    if waste_for(step) == size(state, rules.waste):
        return move_in(step)
    score = plan_for(rules, coach, start).score
    # The card on the waste is not passed by if playing it first does as well.
    for place in range(list_moves(rules, state, coach.moves, True)):
        move = plain(coach.moves[place])
        if source_of(move) == rules.waste:
            _gains(rules, coach, state, move)
            if plan_for(rules, coach, coach.spare[_AFTER]).score > score:
                return move
    return USE_STOCK


@helper
def _next_step(rules: Rules, coach: Coach, state: State) -> int:
    plan = plan_for(rules, coach, state)
    score, step = plan.score, plain(plan.steps[0] if plan.length else NO_MOVE)
    if step != NO_MOVE and (
        _gains(rules, coach, state, step) or _score_after(rules, coach, state, score) > score
    ):
        return step
    return _second_thought(rules, coach, state, score)


@helper
def _leads_nowhere(rules: Rules, coach: Coach, state: State) -> bool:
    """Whether following ever better plans would end before any gain, where no step has a better one."""
    coach.spare[_ON_THE_LINE] = state
    now = coach.spare[_ON_THE_LINE]
    while True:
        step = _next_step(rules, coach, now)
        if step == NO_MOVE or _gains(rules, coach, now, step):
            return step == NO_MOVE
        coach.spare[_ON_THE_LINE] = coach.spare[_AFTER]


@helper
def _toward_the_deal(rules: Rules, coach: Coach, state: State) -> int:
    """The stock, or else the best step that leaves a gap fewer."""
    best, best_score = plain(NO_MOVE), -math.inf
    for place in range(list_steps(rules, coach, state, True, coach.moves)):
        step = plain(coach.moves[place])
        if step == USE_STOCK:
            return step
        if not size(state, target_of(step)) and count_of(step) < size(state, source_of(step)):
            _gains(rules, coach, state, step)
            after = plan_for(rules, coach, coach.spare[_AFTER]).score
            if after >= best_score:
                best, best_score = step, after
    return best


@helper
def _gains(rules: Rules, coach: Coach, state: State, step: int) -> bool:
    """Whether the step gains what no move can undo. It leaves the state after it in ``coach.spare``."""
    coach.spare[_AFTER] = state
    after = coach.spare[_AFTER]
    take_step(rules, coach, after, step)
    return is_showing(rules, after) or work_left(rules, after) < work_left(rules, state)


@helper
def _score_after(rules: Rules, coach: Coach, state: State, score: float) -> float:
    """The plan's score after a step that gained nothing, if that beats ``score``. Else minus infinity."""
    plan = plan_for(rules, coach, coach.spare[_AFTER])
    is_for_nothing = plan.length > 0 and plan.steps[0] == USE_STOCK and pass_may_be_idle(rules, state)
    return float(plan.score) if plan.score > score and not is_for_nothing else -math.inf


@helper
def _second_thought(rules: Rules, coach: Coach, state: State, score: float) -> int:
    """The best step that cannot circle. A search sees only so far, so the plan's own may not be one."""
    best, best_score = plain(NO_MOVE), -math.inf
    for place in range(list_steps(rules, coach, state, True, coach.moves)):
        step = plain(coach.moves[place])
        if _gains(rules, coach, state, step):
            after = plan_for(rules, coach, coach.spare[_AFTER]).score
            best = step if best == NO_MOVE else best
        else:
            after = _score_after(rules, coach, state, score)
        if after > best_score:
            best, best_score = step, after
    return best


@helper
def _weigh(rules: Rules, coach: Coach, state: State, count: int) -> None:
    """Gives each option its chance and its line, or else the earlier one that it is the ``same_as``."""
    _set_scene(rules, coach, state)
    end, rival_budget = plain(0), min(coach.turn, max(_ALL_RIVALS // count, _LEAST_FOR_A_RIVAL))
    for place in range(count):
        option = coach.options.each[place]
        coach.spare[_AFTER] = state
        after = coach.spare[_AFTER]
        play_seen(rules, after, option.move, coach.mode)
        option.digest, option.same_as = digest(rules, after), 0
        while coach.options.each[option.same_as].digest != option.digest:
            option.same_as += 1
        if option.same_as == place:
            if place:
                plan = plan_within(rules, coach, after, rival_budget, min(coach.contenders, 1))
            else:
                plan = plan_for(rules, coach, after)
            option.chance = _chance(coach, plan.value)
            if place:
                # The coach's own move got the closer look, so a rival that seems better is only as good.
                best = coach.options.each[0].chance
                option.chance = real_chance(best, min(option.chance, best), coach.real_share)
            option.line_start, end = end, _write_line(rules, coach, state, option.move, plan, end)
            option.line_end = end


@inlined
def _set_scene(rules: Rules, coach: Coach, state: State) -> None:
    """Sets the calibration's terms that depend on the position alone."""
    # The coach outplays the self-play that the network describes, and by more while more is hidden.
    coach.terms[0], coach.terms[2] = 1.0, math.sqrt(count_unseen(rules, coach, state) / 80)
    # Wood's network underrates a reserve that only a take-back can clear, which would skew the rest.
    can_take_back = coach.features == WOOD_FEATURES and rules.take_back and coach.mode != ALWAYS
    coach.terms[6] = can_take_back and reserve_deadlock(rules, state)[0] != NOT_LOCKED


@inlined
def _chance(coach: Coach, value: float) -> float:
    """That the coach wins, from a plan's value. It leaves what the calibration weighs in ``coach.terms``."""
    terms = coach.terms
    # Two terms bend the curve at even odds, or the many good positions would set it for the few bad ones.
    terms[1], terms[3], terms[7] = value, value * terms[2], value * terms[6]
    terms[4], terms[5] = min(value, 0.0), min(value, 0.0) * terms[2]
    log_odds = 0.0
    for term in range(CALIBRATION_TERMS):
        log_odds += terms[term] * coach.calibration[term]
    return chance_of(log_odds) if value > -math.inf else 0.0


@helper
def _write_line(rules: Rules, coach: Coach, state: State, move: int, plan: Plan, end: int) -> int:
    """Adds a move and the plan after it to the options' lines, as the player's moves. Returns the new end."""
    coach.spare[_ON_THE_LINE] = state
    now = coach.spare[_ON_THE_LINE]
    end = _play_on(rules, coach, now, move, end)
    for place in range(plan.length):
        step, talon = plain(plan.steps[place]), _talon(rules, now)
        is_a_turn, before = waste_for(step) > 0, end
        while is_a_turn and waste_for(step) != size(now, rules.waste) and _talon(rules, now) == talon:
            if end > before + 2 * talon + 1:
                return before
            end = _play_on(rules, coach, now, plain(USE_STOCK), end)
        # The plan knows only the rewound stock, so the real one may send a card up out of turn.
        if is_a_turn and move_in(step) == USE_STOCK and _talon(rules, now) < talon:
            continue
        if (
            _talon(rules, now) < talon
            or end > LINE_ROOM // 2
            or not _is_legal(rules, coach, now, move_in(step))
        ):
            break
        end = _play_on(rules, coach, now, move_in(step), end)
    return end


@inlined
def _talon(rules: Rules, state: State) -> int:
    return cards_in(state, rules.waste, rules.stock + 1)


@inlined
def _is_legal(rules: Rules, coach: Coach, state: State, move: int) -> bool:
    is_legal = False
    for place in range(0 if is_showing(rules, state) else list_moves(rules, state, coach.steps, False)):
        is_legal |= coach.steps[place] == move
    return is_legal


@helper
def _play_on(rules: Rules, coach: Coach, state: State, move: int, end: int) -> int:
    """Building that is done by hand is part of the line."""
    builds, is_players = move == USE_STOCK or source_of(move) >= rules.first_cell, True
    while move != NO_MOVE:
        coach.options.lines[end] = move
        end += is_players
        apply_move(rules, state, move)
        is_over = not builds or is_showing(rules, state)
        move, is_players = (
            NO_MOVE if is_over else next_automatic_move(rules, state, coach.mode),
            coach.by_hand != 0,
        )
    return end
