"""Games played by the coach's advice, through the public interface alone."""

from dataclasses import replace
from itertools import count
from random import Random

import woodwave
from tests.support.descriptions import random_game
from woodwave.rules.game import Game

MOST_MOVES = 1000


def coached_game(position, mode, *, remembers=True, build_first=True):
    """Each position of the game with its advice. The last advice has no move."""
    position, seen = _built(position, mode), False
    for _ in range(MOST_MOVES):
        advice = woodwave.coach(position, mode, build_first=build_first, stock_seen=seen)
        yield position, advice
        if advice.move is None:
            return
        assert advice.move in position.legal_moves()
        position = position.play(advice.move)
        # One who builds first also sends straight up again a card that was taken back.
        if build_first or not advice.move.is_take_back:
            position = _built(position, mode)
        seen = remembers and position.game.redeals and (seen or not position["s"])
    raise AssertionError(f"The advice has not ended the game under {mode}:\n{position}")


def open_games():
    """Random games with nothing face down, and no stock."""
    for seed in count():
        rules = random_game(Random(seed)).description
        columns = replace(rules.columns, face_down=(0,) * len(rules.columns.cards))
        if not rules.stock_size:
            yield Game(
                f"open-{seed}",
                replace(rules, columns=columns, reserves=replace(rules.reserves, face_down=False)),
            )


def _built(position, mode):
    for move in position.automatic_moves(mode):
        position = position.play(move)
    return position
