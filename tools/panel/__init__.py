"""The panel: human-like players, whose wins rate a deal. See docs/levels.md.

They are compiled, since rating the catalogues takes millions of games.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import cast

import numba
import numpy as np

from tools.panel.building import Building, build_one, building_in
from tools.panel.minds import APPEAL, COUNT, DICE, SOURCE, TARGET, minds
from tools.panel.table import NOWHERE, Table, carry, lay_out
from woodwave.rules.game import Game
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.position import Position
from woodwave.solving.kernel.words import Words

MOST_MOVES = 500
# Twice through a stock that comes round again.
_MOST_IDLE_TURNS = 26


class Panel:
    """The players of one seed at one game, in its default mode."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._minds = minds(seed)
        self._building = building_in(game)
        self._play = _compiled_for(game)
        self._log = np.zeros((MOST_MOVES, 3), np.int64)

    def wins(self, start: Position, luck: int) -> int:
        """How many of the players win. ``luck`` varies their whims and slips from deal to deal."""
        return self._play(lay_out(start), self._building, self._minds, luck, self._log)

    def game_of(self, start: Position, player: int, luck: int) -> tuple[bool, list[Move]]:
        """Whether one player wins, and the moves that they make."""
        self._log[:] = NOWHERE
        won = self._play(lay_out(start), self._building, self._minds[player : player + 1], luck, self._log)
        piles = self._game.piles
        made = [row for row in self._log.tolist() if row[0] != NOWHERE]
        return bool(won), [Move(piles[a], piles[b], count) if count else USE_STOCK for a, b, count in made]


_Play = Callable[[Table, Building, Words, int, Words], int]


@cache
def _compiled_for(game: Game) -> _Play:
    """Joins the loop of play to the three functions in the game's module."""
    module = import_module(f"{__name__}.games.{game.slug.replace('-', '_')}")
    think, follow_up, is_won = module.think, module.follow_up, module.is_won
    most_idle_turns = _MOST_IDLE_TURNS if game.redeals else MOST_MOVES

    def play(start: Table, building: Building, players: Words, luck: int, log: Words) -> int:
        wins = 0
        for player in range(len(players)):
            table = Table(start.cards.copy(), start.sizes.copy(), start.builds_on, start.goes_up_on)
            mind, idle_turns = players[player].copy(), 0
            mind[DICE] = (mind[DICE] + luck * 1_000_003) & (2**31 - 1)
            for turn in range(MOST_MOVES):
                while True:
                    source = build_one(table, building)
                    if source == NOWHERE:
                        break
                    follow_up(table, source)
                if is_won(table):
                    wins += 1
                    break
                mind[APPEAL] = 0
                think(table, mind)
                idle_turns = 0 if mind[COUNT] else idle_turns + 1
                if not mind[APPEAL] or idle_turns > most_idle_turns:
                    break
                log[turn, 0], log[turn, 1], log[turn, 2] = mind[SOURCE], mind[TARGET], mind[COUNT]
                if mind[COUNT]:
                    carry(table, mind[SOURCE], mind[TARGET], mind[COUNT])
                follow_up(table, mind[SOURCE])
        return wins

    return cast("_Play", numba.njit(error_model="numpy")(play))
