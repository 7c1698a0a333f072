"""What sets the panel's players apart: how far they look, what they like, and how much they overlook."""

from random import Random

import numpy as np

from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.words import Words

PLAYERS = 24

# A player is a row of numbers. First come its tastes, each in hundredths of the usual liking.
BUILDING_UP, JOINING, UNCOVERING, GAPS, HIGH_CARDS, CAUTION = _TASTES = range(6)
# Then how far it looks ahead, the most that a whim adds, the moves in 1,024 that it overlooks, and its dice.
LOOK_AHEAD, WHIM, SLIPS, DICE = range(6, 10)


def draw_players(seed: int) -> Words:
    """A player in each row. They take turns to look ahead none, one and two moves."""
    chance = Random(seed)
    players = np.zeros((PLAYERS, DICE + 1), np.int64)
    for place, player in enumerate(players):
        player[: len(_TASTES)] = [50 + int(101 * chance.random()) for _ in _TASTES]
        player[LOOK_AHEAD] = place % 3
        player[WHIM] = 1 + int(16 * chance.random())
        player[SLIPS] = int(12 * chance.random() * chance.random())
        player[DICE] = int(2**31 * chance.random())
    return players


@inlined
def liking(taste: int, usual: int) -> int:
    """What something is worth to a player with this taste, given what it is worth to most."""
    return usual * taste // 100


@helper
def roll(player: Words, sides: int) -> int:
    """A throw of the player's dice, from 0 up."""
    player[DICE] = (player[DICE] * 1_103_515_245 + 12_345) & (2**31 - 1)
    return int(player[DICE] >> 12) % sides
