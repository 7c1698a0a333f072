"""Has one player play many numbered deals."""

import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import NamedTuple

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


@dataclass(frozen=True, slots=True)
class PlayerSurvey:
    """A player to try on many deals. It is all that a worker needs, and can be pickled."""

    game: Game
    mode: Mode
    player: str
    seconds: float = SECONDS_FOR_A_MOVE
    """The limit for each move. Our own players have none, so that they play alike on every machine."""

    def check(self) -> None:
        """Raises unless there is such a player."""
        # What a player prints must not mix with the results.
        with redirect_stdout(sys.stderr):
            find_player(self.player)

    def load(self) -> None:
        """Imports or compiles all that the player needs."""
        self.check()
        if self.player == "coach":
            from woodwave.coaching import estimates

            search_for(self.game)
            if estimates.serves(self.game):
                estimates.warm_up(self.game)

    def run(self, numbers: Iterable[int], executor: Executor, jobs: int) -> Iterator[list[PlayedRow]]:
        """The deals' rows, batch by batch, in the order given."""
        return in_batches(self.play, numbers, executor, jobs)

    def play(self, numbers: list[int]) -> list[PlayedRow]:
        """One batch."""
        with redirect_stdout(sys.stderr):
            player = find_player(self.player)
            if self.player not in BUILT_IN:
                player = limited(player, self.seconds)
            return [self._row(player, number) for number in numbers]

    def _row(self, player: Player, number: int) -> PlayedRow:
        ending, moves, fault = play_out(player, deal(self.game, number), self.mode)
        return PlayedRow(number, ending, len(moves), fault)
