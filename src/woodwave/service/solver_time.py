"""Puts a player's job in the solver's queue, within their share of its time."""

import threading
import time
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from woodwave.play.analysis import MOST_SECONDS
from woodwave.service.limits import SOLVER_MS, LimitError
from woodwave.service.player import Player
from woodwave.service.solver_process import Job
from woodwave.service.solver_queue import SolverQueue, Ticket


def submit(solver: SolverQueue, player: Player, game_id: str, job: Job, *, lane: str = "") -> Ticket:
    """Time counts whether or not the player waits for the answer. A job replaces only one in its own lane."""
    player.spend(SOLVER_MS, 0)
    ticket = solver.submit(player.id + lane, game_id, job, player.address)

    def count(seconds: float) -> None:
        with suppress(LimitError, SQLAlchemyError):
            player.spend(SOLVER_MS, round(1000 * seconds))

    def when_settled(_outcome: object) -> None:
        # This is called under the queue's lock, which must not wait for the database.
        if ticket.started is not None:
            # Anything past a question's limit went on compiling, which is not the player's doing.
            threading.Thread(
                target=count, args=[min(time.monotonic() - ticket.started, MOST_SECONDS)]
            ).start()

    ticket.outcome.add_done_callback(when_settled)
    return ticket
