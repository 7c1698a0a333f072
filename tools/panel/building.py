"""Automatic building at the panel's table, as in ``rules/automatic.py``."""

from typing import NamedTuple

import numpy as np

from tools.panel.table import NOWHERE, Table, carry, height_of, holds, place_for, top, wanted_on
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.piles import Kind
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.words import Words

_PRECEDENCE = {Kind.RESERVE: -2, Kind.WASTE: -1}
_RED_SUITS = 0b0110


class Building(NamedTuple):
    """What goes up by itself in a game's default mode."""

    foundations: int
    always: bool
    sources: Words
    """For each pile that a card may leave: its number, and below 0 if it goes before the columns."""


def building_in(game: Game) -> Building:
    """The game's own building."""
    piles = ()
    sources = np.array([(game.index[pile], _PRECEDENCE.get(pile.kind, 0)) for pile in piles], np.int64)
    return Building(len(game.foundations), game.default_mode is Mode.ALWAYS, sources.reshape(-1, 2))


@helper
def build_one(table: Table, building: Building) -> int:
    """Sends up the card that is due, and returns the pile that it left, or ``NOWHERE``."""
    foundations = (0, building.foundations)
    wanted = wanted_on(table, table.goes_up_on, foundations)
    source, best = plain(NOWHERE), 0
    for row in range(len(building.sources)):
        pile = building.sources[row, 0]
        card = top(table, pile)
        if holds(wanted, card) and (building.always or _is_safe(table, building.foundations, card)):
            order = (
                building.sources[row, 1]
                or (2 * height_of(card) + 1 - _is_red(card)) * 128 + table.sizes[pile]
            )
            if source == NOWHERE or order < best:
                source, best = pile, order
    if source != NOWHERE:
        carry(table, source, place_for(table, table.goes_up_on, foundations, top(table, source)), plain(1))
    return source


@helper
def _is_red(card: int) -> int:
    return _RED_SUITS >> (card & 3) & 1


@helper
def _is_safe(table: Table, foundations: int, card: int) -> bool:
    level = height_of(card)
    if level == 0 or (level == 1 and foundations == 4):
        return True
    builders_up = 0
    for pile in range(foundations):
        builders_up += table.sizes[pile] >= level and _is_red(table.cards[pile, level - 1]) != _is_red(card)
    return 2 * builders_up == foundations
