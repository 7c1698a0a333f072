"""Positions for tests: built by hand from a few piles, or reached by seeded random play."""

from random import Random

import woodwave
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.cards import CARDS_BY_CODE, RANKS
from woodwave.rules.games import find_game
from woodwave.rules.modes import Mode
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position


def arranged(game, base="A", **piles):
    """A position with just these cards. The rules of a move do not ask where the others are."""
    hidden = [piles.get(str(column), "").count("<") for column in find_game(game).columns]
    cards = {
        Pile.named(name): [CARDS_BY_CODE[code.strip("<>")] for code in text.split()]
        for name, text in piles.items()
    }
    return Position.of(find_game(game), cards, RANKS.index(base) + 1, hidden)


def codes(cards):
    return " ".join(map(str, cards))


def random_walk(game, number, mode=Mode.OFF, length=120):
    """The positions of one random game. Pointless shuffles are rare, so that it gets somewhere."""
    random = Random(f"{game} {number} {mode}")
    position, _ = build(woodwave.deal(game, number), mode)
    for _ in range(length):
        yield position
        moves = position.legal_moves()
        if not moves:
            return
        weights = [1 if move.source.kind in "tf" and move.target.kind == "t" else 8 for move in moves]
        position, _ = play_turn(position, random.choices(moves, weights)[0], mode)
