"""Each model is a copy of the rules, so it is held equal to them at every step of random games."""

import random

import numba
import numpy as np
import pytest

from woodwave.coaching.estimates import planner_for
from woodwave.coaching.models import has_model, model_for
from woodwave.coaching.planning.state import DRAWS, KINDS, UNSEEN, steps_of
from woodwave.coaching.planning.turns import draw
from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode

CASES = [
    (game, mode)
    for game in GAMES.values()
    if has_model(game)
    for mode in ((Mode.ALWAYS, Mode.SAFE) if game.has_foundations else (Mode.SAFE,))
]


def random_steps(game, mode):
    """Each sight, a legal move, and the sight after it."""
    generator = random.Random(1)
    for number in range(1, 13):
        position, seen = build(deal(game, number), mode)[0], False
        for _ in range(250):
            if not (moves := position.legal_moves()):
                break
            before, move = Sight.of(position, mode, stock_seen=seen), generator.choice(moves)
            position = play_turn(position, move, mode)[0]
            seen = has_seen_stock(position, seen)
            yield before, move, Sight.of(position, mode, stock_seen=seen)


@numba.njit
def drawn(rules, state, kind):
    draw(rules, state, kind)


def can_become(rules, state, wanted):
    """Whether drawing the cards that did show, in some order, gives the wanted state."""
    if not state[DRAWS]:
        return state == wanted
    for kind in range(KINDS):
        if state[UNSEEN + kind] > wanted[UNSEEN + kind]:
            after = np.frombuffer(bytearray(state), np.uint8)
            drawn(rules, after, kind)
            if can_become(rules, after.tobytes(), wanted):
                return True
    return False


@pytest.mark.parametrize(("game", "mode"), CASES, ids=str)
def test_the_model_plays_as_the_rules_do(game, mode):
    model, planner = model_for(game), planner_for(game, mode)
    for before, move, after in random_steps(game, mode):
        state = bytes(model.encode(before))
        legal = {model.step(before.stand_in, each) for each in before.legal_moves()}
        assert {steps_of(listed)[0] for listed in planner.moves(state)} <= legal, str(before)
        played, _ = planner.play(state, model.step(before.stand_in, move))
        assert can_become(model.rules, played, bytes(model.encode(after))), f"{move} in\n{before}"
