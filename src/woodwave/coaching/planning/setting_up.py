"""Fits a coach, whose network and rules are in place, to its game and its mode."""

from woodwave.coaching.planning.memory import CALIBRATION_TERMS, Coach
from woodwave.engine.dealing import deal_into
from woodwave.engine.playing import ALWAYS, OFF, SAFE
from woodwave.engine.state import ALTERNATING, GOAL_COLUMNS, IN_SUIT, LIFT_SUIT_RUN, STATE
from woodwave.engine.suits import forget_suits
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import local_record


@helper
def set_up(coach: Coach) -> None:
    """Once, before the first question."""
    rules, pack = coach.rules, local_record(STATE)
    goes_by_colour = rules.goal == GOAL_COLUMNS or rules.foundation_order == ALTERNATING
    coach.ignores_suits = goes_by_colour and rules.column_order != IN_SUIT and rules.lift != LIFT_SUIT_RUN
    row = int(coach.mode == ALWAYS and rules.takes_cards)
    for term in range(CALIBRATION_TERMS):
        coach.calibration[term] = coach.calibrations[row, term]
    coach.real_share = coach.real_shares[row]
    coach.by_hand = coach.mode == OFF
    if coach.by_hand:
        coach.mode = SAFE
    deal_into(rules, pack, plain(1))
    if coach.ignores_suits:
        forget_suits(rules, pack)
    for place in range(rules.cards):
        coach.notes.copies[pack.cards[place]] += 1
        coach.notes.pack |= 1 << plain(pack.cards[place])
