"""What a game's search provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from woodwave.rules.automatic import build
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.line import Line
from woodwave.solving.verdicts import Verdict


class Search(ABC):
    """A search keeps nothing between runs, so threads can share one."""

    quick_nodes: ClassVar[int]
    """A budget that takes about a tenth of a second. A catalogue holds only deals that are won within it."""

    @abstractmethod
    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides ``line.start`` under ``line.mode``, and plays the player's moves of a win on the line.

        It is the player's turn even if automatic moves are due, as they are straight after a take-back.
        ``LOST`` is only for a complete search in which every reduction is sound.
        """

    def shorter_lines(self, line: Line, budget: Budget) -> Iterator[Line]:
        """Other wins from the start of a winning line, if the game has a search for short ones.

        The caller puts each that is shorter into ``line`` before it asks for the next.
        """
        return iter(())

    def sweep(
        self, game: Game, numbers: Sequence[int], mode: Mode, budget: Budget
    ) -> list[tuple[Verdict, int]] | None:
        """Many deals' verdicts and node counts from one compiled call, without Python's costs.

        A hard deal may be left unknown: a survey gives it to ``run``. None if there is no such call.
        """
        return None

    def warm_up(self, game: Game) -> None:
        """Compiles the search, or loads it from the disk cache, so that no time limit pays for that."""
        for mode in Mode:
            self.run(Line(build(deal(game, 1), mode)[0], mode), Budget(nodes=1))
        self.sweep(game, [1], game.default_mode, Budget(nodes=1))

    def warm_up_shortening(self, game: Game) -> None:  # noqa: B027 (most games have nothing to compile)
        """The same for ``shorter_lines``."""
