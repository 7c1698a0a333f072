"""The panel: human-like players, whose wins rate a deal. See docs/contribute/levels.md.

They play any description on the compiled engine, since rating the catalogues takes a million games.
"""

from collections.abc import Iterator

import numpy as np

from tools.panel.playing import MOST_TURNS, WON, play_game
from tools.panel.tastes import draw_players
from woodwave.engine.encoding import MODES, encode, move_of, rules_of
from woodwave.engine.moves import NO_MOVE
from woodwave.rules.game import Game
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


class Panel:
    """The players of one seed at one game, in its default mode."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._rules = rules_of(game)
        self._mode = MODES[game.default_mode]
        self._players = draw_players(seed)
        self._log = np.zeros(MOST_TURNS, np.int64)

    def results(self, start: Position, luck: int) -> Iterator[bool]:
        """Whether each player wins, played as it is asked for. ``luck`` varies their whims and slips."""
        return (score >= WON for score in self.scores(start, luck))

    def scores(self, start: Position, luck: int) -> Iterator[int]:
        """How far each player gets, and if they win, how soon."""
        state = encode(start)
        return (
            play_game(self._rules, state, self._mode, player, luck, self._log) for player in self._players
        )

    def game_of(self, start: Position, player: int, luck: int) -> tuple[bool, list[Move]]:
        """Whether one player wins, and the moves that they make."""
        self._log[:] = NO_MOVE
        score = play_game(self._rules, encode(start), self._mode, self._players[player], luck, self._log)
        return score >= WON, [move_of(self._game, move) for move in self._log.tolist() if move != NO_MOVE]
