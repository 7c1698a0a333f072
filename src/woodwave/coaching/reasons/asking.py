"""Puts a question to the compiled code, and reads its answer."""

import numpy as np

from woodwave.coaching.choices import Choice
from woodwave.coaching.options import UNDECIDED
from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.facts import Fact, Spot
from woodwave.coaching.reasons.finding import find_facts
from woodwave.coaching.reasons.finding.case import CASE, MOST_STEPS, NOTHING, Case
from woodwave.coaching.seen import seen_state
from woodwave.coaching.sight import Sight
from woodwave.engine.encoding import MODES, engine_move, rules_of
from woodwave.rules.piles import STOCK


def ask(sight: Sight, choice: Choice | None, rival: float = 0.0, *, is_proved: bool = False) -> list[Fact]:
    """The facts about a choice, or about having none."""
    game, case = sight.game, np.zeros(1, CASE)[0]
    case["rules"], case["mode"], case["start"] = rules_of(game), MODES[sight.mode], seen_state(sight)
    if choice:
        plan = [engine_move(game, move) for move in choice.plan[:MOST_STEPS]]
        case["plan"][: len(plan)], case["planned"] = plan, len(plan)
        case["chance"], case["rival"] = UNDECIDED if choice.chance is None else choice.chance, rival
        case["equals"], case["is_proved"] = len(choice.equals), is_proved
    find_facts(case)
    return facts_in(case, sight)


def facts_in(case: Case, sight: Sight) -> list[Fact]:
    """Those of a case that has been answered."""
    spots, piles = _spots(sight), {NOTHING: None, **dict(enumerate(sight.game.piles))}
    return [
        Fact(Claim(claim), spots.get(card), spots.get(other), piles[pile], number, bool(case["by_colour"]))
        for claim, card, other, pile, number in case["facts"][: case["found"]].tolist()
    ]


def _spots(sight: Sight) -> dict[int, Spot]:
    """The cards that can be seen, by their places in a state."""
    places = [
        (pile, depth)
        for pile, seen in zip(sight.game.piles, sight.piles, strict=True)
        for depth in range(len(seen))[:: -1 if pile == STOCK else 1]
    ]
    return {
        place: Spot(card, pile, depth)
        for place, (pile, depth) in enumerate(places)
        if (card := sight[pile][depth])
    }
