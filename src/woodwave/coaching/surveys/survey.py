"""Has one player, or several, play many numbered deals."""

import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import NamedTuple

from woodwave.coaching.models import has_model
from woodwave.coaching.surveys.named_players import BUILT_IN, find_player
from woodwave.coaching.surveys.play_out import Ending, Player, play_out
from woodwave.coaching.surveys.time_limit import limited
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.solving.searches import search_for
from woodwave.solving.surveys.workers import in_batches

SECONDS_FOR_A_MOVE = 60.0


class PlayedRow(NamedTuple):
    """How one deal went."""

    deal: int
    result: Ending
    moves: int
    fault: str


class Turn(NamedTuple):
    """A deal for one player to play."""

    deal: int
    place: int
    """The player's, among those of the survey."""


@dataclass(frozen=True, slots=True)
class PlayerSurvey:
    """Players to try on the same deals. It is all that a worker needs, and can be pickled."""

    game: Game
    mode: Mode
    players: tuple[str, ...]
    seconds: float = SECONDS_FOR_A_MOVE
    """The limit for each move. Our own players have none, so that they play alike on every machine."""

    @property
    def labels(self) -> list[str]:
        """What the results call each player. The second of one name is ``NAME#2``."""
        return [
            f"{name}#{earlier + 1}" if (earlier := self.players[:place].count(name)) else name
            for place, name in enumerate(self.players)
        ]

    def check(self) -> None:
        """Raises unless there are such players."""
        # What a player prints must not mix with the results.
        with redirect_stdout(sys.stderr):
            for name in self.players:
                find_player(name)

    def load(self) -> None:
        """Imports or compiles all that the players need."""
        self.check()
        if "coach" in self.players:
            from woodwave.coaching import estimates

            search_for(self.game)
            if has_model(self.game):
                estimates.warm_up()

    def run(
        self, turns: Iterable[Turn], executor: Executor, jobs: int
    ) -> Iterator[tuple[int, list[PlayedRow]]]:
        """Each turn's place and its one row, in the order given."""
        for batch in in_batches(self.play, turns, executor, jobs):
            yield from ((place, [row]) for place, row in batch)

    def play(self, turns: list[Turn]) -> list[tuple[int, PlayedRow]]:
        """One batch."""
        with redirect_stdout(sys.stderr):
            players = [self._player(name) for name in self.players]
            return [(place, self._row(players[place], number)) for number, place in turns]

    def _player(self, name: str) -> Player:
        player = find_player(name)
        return player if name in BUILT_IN else limited(player, self.seconds)

    def _row(self, player: Player, number: int) -> PlayedRow:
        ending, moves, fault = play_out(player, deal(self.game, number), self.mode)
        return PlayedRow(number, ending, len(moves), fault)
