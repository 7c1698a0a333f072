"""Runs a player's job in the solver's queue, within their share of its time."""

import asyncio
import threading
import time
from contextlib import suppress
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from woodwave.service import limits
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.service.solver_process import Job
from woodwave.service.solver_queue import Priority, Ticket

T = TypeVar("T")

# About what a question's allowance of nodes takes.
MOST_SECONDS = 15.0

# The reviews that nobody asked for may use a third of the share, so that most is left for those that are.
BACKLOG_MS = limits.Allowance(
    "backlog",
    limits.SOLVER_MS.per_player // 3,
    limits.SOLVER_MS.per_address // 3,
    "You have used this hour's share of reviews.",
)


def submit(
    site: Site,
    player: Player,
    job: Job[T],
    priority: Priority,
    game_id: str = "",
    *,
    most_seconds: float = MOST_SECONDS,
) -> Ticket[T]:
    """Time counts whether or not the player waits for the answer. A run that was interrupted is free."""
    allowances = [limits.SOLVER_MS, BACKLOG_MS] if priority is Priority.BACKLOG else [limits.SOLVER_MS]
    for allowance in allowances:
        site.limits.check(player, allowance)
    ticket = site.solver.submit(player, job, priority, game_id)

    def count(seconds: float) -> None:
        for allowance in allowances:
            with suppress(limits.LimitError, SQLAlchemyError):
                site.limits.spend(player, allowance, round(1000 * seconds))

    def when_settled(_outcome: object) -> None:
        if ticket.started is not None:
            # Anything past the job's limit went on compiling, which is not the player's doing.
            seconds = min(time.monotonic() - ticket.started, most_seconds)
            # The queue's lock must not wait for the database.
            threading.Thread(target=count, args=[seconds]).start()

    ticket.outcome.add_done_callback(when_settled)
    return ticket


async def run(site: Site, player: Player, job: Job[T], priority: Priority, game_id: str = "") -> T:
    """Waits for the job without holding a thread. Cancelling the wait stops the search."""
    ticket = await asyncio.to_thread(submit, site, player, job, priority, game_id)
    # Not ``wrap_future``, which would cancel the ticket's future behind the queue's back.
    loop, done = asyncio.get_running_loop(), asyncio.Event()
    ticket.outcome.add_done_callback(lambda _: loop.call_soon_threadsafe(done.set))
    try:
        await done.wait()
        return ticket.outcome.result()
    finally:
        site.solver.drop(ticket)
