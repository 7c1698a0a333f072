"""The one queue for the solver's work. A player's question goes before background work, and interrupts it."""

import os
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, TypeVar

from woodwave.service.errors import QuestionDroppedError, SolverBusyError
from woodwave.service.player import Player
from woodwave.service.solver_process import Job, SolverFailedError, SolverProcess, compile_advisers

# For each priority, so that background work cannot crowd a question out.
MOST_WAITING = 32
_MOST_WAITING_FROM_ONE_ADDRESS = 8

# Long enough for a slow machine to compile every search. A process that takes longer has hung.
_PATIENCE_SECONDS = 900.0
# A search stops well within this. The compiler cannot be stopped, so its process is ended.
_SECONDS_TO_GIVE_WAY = 0.25
_SERVER = Player("the server")

T = TypeVar("T")


class Priority(IntEnum):
    """The lowest goes first, and interrupts any other."""

    QUESTION = 0
    REVIEW = 1
    """A review that a player is waiting for."""
    BACKGROUND = 2
    BACKLOG = 3
    """The review of a finished game that nobody has asked for."""


def default_processes() -> int:
    """A core is left for moves, but two processes at least, so that one long search holds nobody up."""
    return max(2, min(4, (os.cpu_count() or 1) - 1))


@dataclass(eq=False)
class Ticket(Generic[T]):
    """One job's place in the queue. Its outcome's callbacks run under the queue's lock."""

    player: Player
    job: Job[T]
    priority: Priority
    game_id: str
    outcome: Future[T] = field(default_factory=Future)
    started: float | None = None
    """When its latest run began, unless that was interrupted."""
    done: int = 0
    """The furthest that its job has reported coming, in any run."""

    def advance(self, done: int) -> None:
        """A run that starts again does not take progress back."""
        self.done = max(self.done, done)

    @property
    def lane(self) -> tuple[str, Priority]:
        """A player has one job of each priority."""
        return self.player.id, self.priority


@dataclass(eq=False)
class _Run:
    """A job in a process."""

    process: SolverProcess
    is_interrupted: bool = False
    ended: threading.Event = field(default_factory=threading.Event)


class SolverQueue:
    """By priority, then first come, first served. A restart may safely lose all that it holds."""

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
        self._waiting: list[Ticket[Any]] = []
        self._running: dict[Ticket[Any], _Run] = {}
        self._idle: list[SolverProcess] = []

    def warm_up(self) -> Ticket[None]:
        """Starts compiling every search, and every model of the coach, in the background."""
        return self.submit(_SERVER, compile_advisers, Priority.BACKGROUND)

    def submit(self, player: Player, job: Job[T], priority: Priority, game_id: str = "") -> Ticket[T]:
        """Queues a job, in place of any of that priority that the player already has."""
        ticket = Ticket(player, job, priority, game_id)
        with self._lock:
            for earlier in [*self._waiting, *self._running]:
                if earlier.lane == ticket.lane:
                    self.drop(earlier)
            peers = [each.player.address for each in self._waiting if each.priority is priority]
            neighbours = peers.count(player.address) if player.address else 0
            if len(peers) >= self._most_waiting or neighbours >= _MOST_WAITING_FROM_ONE_ADDRESS:
                raise SolverBusyError
            self._waiting.append(ticket)
            self._dispatch()
        return ticket

    def has_job(self, player_id: str, priority: Priority) -> bool:
        """Whether a new job of that priority would take another's place."""
        with self._lock:
            tickets = [*self._waiting, *self._running]
            return any(each.lane == (player_id, priority) and not each.outcome.done() for each in tickets)

    def promote(self, ticket: Ticket[Any], priority: Priority) -> None:
        """Moves a job up, unless the player has one of that priority already."""
        with self._lock:
            if priority < ticket.priority and not self.has_job(ticket.player.id, priority):
                ticket.priority = priority
                self._dispatch()

    def drop_for(self, player_id: str, game_id: str) -> None:
        """Drops the player's job about that game."""
        with self._lock:
            for ticket in [*self._waiting, *self._running]:
                if (ticket.player.id, ticket.game_id) == (player_id, game_id):
                    self.drop(ticket)

    def drop_all_for(self, player_id: str) -> None:
        """Drops every job of the player's."""
        with self._lock:
            for ticket in [*self._waiting, *self._running]:
                if ticket.player.id == player_id:
                    self.drop(ticket)

    def drop(self, ticket: Ticket[Any]) -> None:
        """Ends the wait for a job at once, and stops its search."""
        with self._lock:
            if ticket.outcome.done():
                return
            ticket.outcome.set_exception(QuestionDroppedError())
            if ticket in self._running:
                self._running[ticket].process.cancel()
            else:
                self._waiting.remove(ticket)

    def close(self) -> None:
        """Drops every job and ends every process."""
        with self._lock:
            runs = list(self._running.values())
            for ticket in [*self._waiting, *self._running]:
                self.drop(ticket)
        for run in runs:
            run.process.kill()
            run.ended.wait()
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _dispatch(self) -> None:
        while len(self._running) < self._most_running and (ready := self._ready()):
            self._start(ready[0])
        # Runs that are already giving way will serve the first of those who wait.
        holding = [ticket for ticket, run in self._running.items() if not run.is_interrupted]
        holding.sort(key=lambda ticket: ticket.priority, reverse=True)
        for waiting, running in zip(
            self._ready()[len(self._running) - len(holding) :], holding, strict=False
        ):
            if waiting.priority < running.priority:
                self._interrupt(self._running[running])

    def _ready(self) -> list[Ticket[Any]]:
        """The jobs that could start, in their order."""
        # A dropped job can take a while to stop. Until it has, its lane gets no second process.
        served = {ticket.lane for ticket in self._running}
        # An address that has a process already waits behind those that have none.
        busy = {(ticket.player.address, ticket.priority) for ticket in self._running}
        # The backlog has no end, so it never has more than one process.
        has_backlog = any(ticket.priority is Priority.BACKLOG for ticket in self._running)
        waiting = [each for each in self._waiting if not (has_backlog and each.priority is Priority.BACKLOG)]
        return sorted(
            (ticket for ticket in waiting if ticket.lane not in served),
            key=lambda ticket: (ticket.priority, (ticket.player.address, ticket.priority) in busy),
        )

    def _start(self, ticket: Ticket[Any]) -> None:
        self._waiting.remove(ticket)
        try:
            run = self._running[ticket] = _Run(self._free_process())
        except OSError as error:
            ticket.outcome.set_exception(SolverFailedError(f"No process could be started: {error}"))
            return
        ticket.started = time.monotonic()
        run.process.begin(ticket.job)
        self._kill_after(run, self._patience)
        threading.Thread(target=self._collect, args=[ticket, run], daemon=True).start()

    def _interrupt(self, run: _Run) -> None:
        run.is_interrupted = True
        run.process.cancel()
        self._kill_after(run, _SECONDS_TO_GIVE_WAY)

    def _kill_after(self, run: _Run, seconds: float) -> None:
        def wait_and_kill() -> None:
            run.ended.wait(seconds)
            # Under the lock, or the process could pass to the next job just as it is killed.
            with self._lock:
                if not run.ended.is_set():
                    run.process.kill()

        threading.Thread(target=wait_and_kill, daemon=True).start()

    def _free_process(self) -> SolverProcess:
        while self._idle:
            if (process := self._idle.pop()).alive:
                return process
            process.close()
        return SolverProcess()

    def _collect(self, ticket: Ticket[Any], run: _Run) -> None:
        value = failure = None
        try:
            value = run.process.outcome(ticket.advance)
        except Exception as error:  # noqa: BLE001 (whoever waits for the job raises it)
            failure = error
        with self._lock:
            run.ended.set()
            del self._running[ticket]
            self._idle.append(run.process)
            if not ticket.outcome.done():
                self._settle(ticket, run, value, failure)
            self._dispatch()

    def _settle(self, ticket: Ticket[T], run: _Run, value: T, failure: Exception | None) -> None:
        if run.is_interrupted:
            ticket.started = None
            self._waiting.insert(0, ticket)
        elif failure:
            ticket.outcome.set_exception(failure)
        else:
            ticket.outcome.set_result(value)
