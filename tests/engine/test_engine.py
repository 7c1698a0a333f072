"""The compiled engine plays exactly as the rules do."""

from random import Random

import numpy as np
import pytest

from tests.engine.calls import look, make_deal, play
from tests.support.descriptions import random_game
from woodwave.engine.encoding import MODES, decode, encode, move_of, rules_of
from woodwave.engine.moves import MOST_MOVES
from woodwave.rules.automatic import play_turn
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.rules.shuffle import LAST_DEAL


def play_side_by_side(position, random, turns):
    game, state = position.game, encode(position)
    rules, moves = rules_of(game), np.empty(MOST_MOVES, np.int32)
    mode = random.choice(list(Mode))
    for _ in range(turns):
        count, won, _ = look(rules, state, moves, False)
        legal = {move_of(game, move): move for move in moves[:count].tolist()}
        assert (count, set(legal), won) == (len(legal), set(position.legal_moves()), position.won), position
        if not legal:
            return
        # Sources are equally likely, or the many moves to empty piles would crowd out the rest.
        source = random.choice(sorted({move.source for move in legal}))
        move = random.choice([move for move in legal if move.source == source])
        mode = random.choice(list(Mode)) if random.random() < 0.05 else mode
        play(rules, state, legal[move], MODES[mode])
        before, (position, _) = position, play_turn(position, move, mode)
        assert decode(game, state) == position, f"{move} under {mode} from\n{before}"


def deal_side_by_side(game, random):
    number = random.randint(1, random.choice([32_000, 2**32, LAST_DEAL]))
    state = encode(deal(game, 1))
    make_deal(rules_of(game), state, number)
    assert decode(game, state) == deal(game, number)
    return deal(game, number)


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_game_plays_as_by_the_rules(name):
    random = Random(name)
    for _ in range(3):
        play_side_by_side(deal_side_by_side(GAMES[name], random), random, turns=120)


def test_random_descriptions_play_as_by_the_rules():
    for seed in range(200):
        random = Random(seed)
        play_side_by_side(deal_side_by_side(random_game(random), random), random, turns=60)


def test_a_digest_ignores_which_cell_holds_a_card_but_not_which_card():
    start, moves = deal("freecell", 1), np.empty(MOST_MOVES, np.int32)
    first, second, other = (
        look(rules_of(start.game), encode(start.play(move)), moves, False)[2]
        for move in ("t1-c1", "t1-c2", "t2-c1")
    )
    assert first == second != other
