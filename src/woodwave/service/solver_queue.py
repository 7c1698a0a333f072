"""Bounds the solver's work: one job a player, a short queue, and a few processes."""

import os
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from woodwave.service.errors import QuestionDroppedError, SolverBusyError
from woodwave.service.solver_process import Job, SolverFailedError, SolverProcess, compile_searches

MOST_WAITING = 32
_MOST_WAITING_FROM_ONE_ADDRESS = 8

# Long enough for a slow machine to compile every search. A process that takes longer has hung.
_PATIENCE_SECONDS = 900.0
_WARM_UP = "the server"


def default_processes() -> int:
    """A core is left for moves, but two processes at least, so that one long search holds nobody up."""
    return max(2, min(4, (os.cpu_count() or 1) - 1))


@dataclass(eq=False)
class Ticket:
    """One job's place in the queue."""

    player: str
    game_id: str
    job: Job
    address: str = ""
    started: float | None = None
    outcome: Future[Any] = field(default_factory=Future)
    process: SolverProcess | None = None
    """Set while the job runs."""


class SolverQueue:
    """First come, first served. It holds only work in progress, which a restart may safely lose."""

    def __init__(
        self,
        processes: int | None = None,
        most_waiting: int = MOST_WAITING,
        patience: float = _PATIENCE_SECONDS,
    ) -> None:
        self._most_running = processes or default_processes()
        self._most_waiting = most_waiting
        self._patience = patience
        self._lock = threading.RLock()
        self._waiting: list[Ticket] = []
        self._running: dict[Ticket, threading.Thread] = {}
        self._idle: list[SolverProcess] = []

    def warm_up(self) -> None:
        """Starts compiling every search in the background."""
        self.submit(_WARM_UP, "", compile_searches)

    def submit(self, player: str, game_id: str, job: Job, address: str = "") -> Ticket:
        """Queues a job in place of any that the player already has."""
        with self._lock:
            self.drop_for(player)
            neighbours = sum(ticket.address == address for ticket in self._waiting) if address else 0
            if len(self._waiting) >= self._most_waiting or neighbours >= _MOST_WAITING_FROM_ONE_ADDRESS:
                raise SolverBusyError
            ticket = Ticket(player, game_id, job, address)
            self._waiting.append(ticket)
            self._dispatch()
            return ticket

    def drop_for(self, player: str, game_id: str | None = None) -> None:
        """Drops the player's job, or only one about that game."""
        with self._lock:
            for ticket in [*self._waiting, *self._running]:
                if ticket.player == player and game_id in (None, ticket.game_id):
                    self.drop(ticket)

    def drop(self, ticket: Ticket) -> None:
        """Ends the wait for a job at once, and stops its search."""
        with self._lock:
            if ticket.outcome.done():
                return
            ticket.outcome.set_exception(QuestionDroppedError())
            if ticket.process:
                ticket.process.cancel()
            else:
                self._waiting.remove(ticket)

    def close(self) -> None:
        """Drops every job and ends every process."""
        with self._lock:
            running = dict(self._running)
            for ticket in [*self._waiting, *running]:
                self.drop(ticket)
                if ticket.process:
                    ticket.process.kill()
        for thread in running.values():
            thread.join()
        while self._idle:
            self._idle.pop().close()

    def _dispatch(self) -> None:
        while len(self._running) < self._most_running:
            # A dropped job can take a while to stop. Until it has, its player gets no second process.
            served = {ticket.player for ticket in self._running}
            busy = {ticket.address for ticket in self._running}
            ready = [each for each in self._waiting if each.player not in served]
            # An address that has a process already waits behind those that have none.
            ticket = min(ready, key=lambda each: each.address in busy, default=None)
            if ticket is None:
                return
            self._waiting.remove(ticket)
            try:
                ticket.process = process = self._free_process()
            except OSError as error:
                ticket.outcome.set_exception(SolverFailedError(f"No process could be started: {error}"))
                continue
            ticket.started = time.monotonic()
            process.begin(ticket.job)
            self._running[ticket] = threading.Thread(
                target=self._collect, args=[ticket, process], daemon=True
            )
            self._running[ticket].start()

    def _free_process(self) -> SolverProcess:
        while self._idle:
            if (process := self._idle.pop()).alive:
                return process
            process.close()
        return SolverProcess()

    def _collect(self, ticket: Ticket, process: SolverProcess) -> None:
        value = failure = None
        deadline = threading.Timer(self._patience, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            value = process.outcome()
        except Exception as error:  # noqa: BLE001 (whoever waits for the job raises it)
            failure = error
        deadline.cancel()
        with self._lock:
            del self._running[ticket]
            self._idle.append(process)
            if not ticket.outcome.done():
                ticket.outcome.set_exception(failure) if failure else ticket.outcome.set_result(value)
            self._dispatch()
