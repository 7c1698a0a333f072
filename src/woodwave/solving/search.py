"""A game's search as Python sees it, and how Python puts a job to a unit."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from woodwave.engine.encoding import MODES, encode, engine_move, move_of, rules_of
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.budget import METER_CELLS, NODES_USED, STOP_ADDRESS, Budget
from woodwave.solving.job import JOB, LONGEST_LINE, SOLVER, Job, Solver
from woodwave.solving.kernel.budget import UNKNOWN, VERDICTS, WON
from woodwave.solving.kernel.units import Unit
from woodwave.solving.line import Line
from woodwave.solving.verdicts import Verdict

ROOM_TO_SOLVE = 260_000_000
ROOM_TO_ADVISE = 60_000_000
"""What a phone can spare. The server's advice keeps to it too, so that both give the same answers."""


class Search:
    """A search keeps nothing between runs, so threads can share one."""

    unit: ClassVar[Unit]
    """It takes a ``JOB``."""
    quick_nodes: ClassVar[int]
    """A budget that takes about a tenth of a second. A catalogue holds only deals that are won within it."""

    def __init__(self) -> None:
        self._solvers: dict[Game, Solver] = {}

    def tuning(self, game: Game) -> Any:
        """A record of all that the unit needs from the description, beyond the engine's rules."""
        return np.zeros(0)

    def solver(self, game: Game) -> Solver:
        """The game's ``SOLVER`` record, with room to advise. It is shared, so copy it."""
        if game not in self._solvers:
            solver = np.zeros(1, SOLVER)[0]
            solver["rules"], solver["quick_nodes"] = rules_of(game), self.quick_nodes
            solver["search"] = self.unit.number
            solver["room"] = ROOM_TO_ADVISE
            tuning = np.frombuffer(self.tuning(game).tobytes(), np.uint8)
            solver["tuning"].view(np.uint8)[: len(tuning)] = tuning
            self._solvers[game] = solver
        return self._solvers[game]

    def new_job(self, line: Line, budget: Budget) -> Job:
        """About the start of the line, with room to solve. It holds the line's moves. Keep the budget."""
        game, job = line.start.game, np.zeros(1, JOB)[0]
        job["solver"], job["start"], job["mode"] = self.solver(game), encode(line.start), MODES[line.mode]
        job["solver"]["room"], job["solver"]["stop_address"] = ROOM_TO_SOLVE, budget.meter[STOP_ADDRESS]
        job["meter"], job["outcome"], job["length"] = budget.meter[:METER_CELLS], UNKNOWN, len(line.turns)
        job["moves"][: len(line.turns)] = [engine_move(game, turn.move) for turn in line.turns]
        return job

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides ``line.start``, and plays a win on the empty line."""
        job = self.new_job(line, budget)
        self.unit(job)
        budget.meter[NODES_USED] = job["meter"][NODES_USED]
        if job["length"] > LONGEST_LINE:
            return Verdict.UNKNOWN
        for move in job["moves"][: job["length"] * (job["outcome"] == WON)].tolist():
            line.play(move_of(line.start.game, move))
        return VERDICTS[int(job["outcome"])]

    def sweep(
        self, game: Game, numbers: Sequence[int], mode: Mode, budget: Budget
    ) -> list[tuple[Verdict, int]] | None:
        """Many deals' verdicts and node counts from one compiled call, without Python's costs.

        A hard deal may be left unknown: a survey gives it to ``run``. None if there is no such call.
        """
        return None

    def warm_up(self) -> None:
        """Compiles the search, or loads it from the disk cache, so that no time limit pays for that."""
        self.unit.load()
