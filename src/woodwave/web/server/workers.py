"""Runs the site on a listening socket: in this process, or in several that share it."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import NamedTuple

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from woodwave.rules.errors import WoodwaveError
from woodwave.service.site import Site
from woodwave.service.solver_queue import SolverQueue, default_processes
from woodwave.solving.child_processes import deaf_children, follow_parent
from woodwave.storage.database import Database
from woodwave.web.app import create_app
from woodwave.web.server.sockets import for_workers

_SECONDS_TO_STOP = 5
# Longer than most pauses between moves, and than most proxies keep a connection.
_KEEP_ALIVE_SECONDS = 75
# A worker that is silent for so long is replaced. A busy machine takes a while to start one.
_SECONDS_TO_ANSWER = 30
# After a restart every open table sends at once. That needs the processor more than the solver does.
_SECONDS_BEFORE_COMPILING = 10
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_LOOP = "woodwave.web.server.windows_loop:new_loop" if sys.platform == "win32" else "auto"


@dataclass(frozen=True, slots=True)
class Settings:
    """What every worker needs to know."""

    database: str | None
    workers: int
    proxies: tuple[str, ...]
    most_bytes: int
    access_log: bool
    hosts: frozenset[str]


class _Pipes(NamedTuple):
    """A worker stops in good order when the first closes, and at once when the second does."""

    keep_serving: Connection
    lifeline: Connection


def run(listener: socket.socket, settings: Settings) -> None:
    """Serves until SIGTERM or Ctrl+C, then finishes the requests in hand."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if settings.workers == 1:
            uvicorn.Server(_config(settings)).run([listener])
        else:
            _supervise(settings, listener)


def _config(settings: Settings, pipes: _Pipes | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_start_worker, settings, pipes),
        factory=True,
        loop=_LOOP,
        workers=settings.workers,
        log_level="info" if settings.access_log else "warning",
        access_log=settings.access_log,
        server_header=False,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=list(settings.proxies),
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_SECONDS_TO_STOP,
        timeout_worker_healthcheck=_SECONDS_TO_ANSWER,
    )


def _supervise(settings: Settings, listener: socket.socket) -> None:
    # The workers share the disk cache, so the searches are compiled once, here.
    def compile_once() -> None:
        compiler.warm_up().outcome.add_done_callback(
            lambda _: threading.Thread(target=compiler.close).start()
        )

    with closing(SolverQueue(processes=1)) as compiler, _after_the_first_rush(compile_once):
        _Supervisor(settings, [for_workers(listener)]).run()


@contextmanager
def _after_the_first_rush(warm_up: Callable[[], object]) -> Iterator[None]:
    timer = threading.Timer(_SECONDS_BEFORE_COMPILING, warm_up)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


class _Supervisor(Multiprocess):
    def __init__(self, settings: Settings, sockets: list[socket.socket]) -> None:
        keep_serving, self._keep_serving = multiprocessing.Pipe(duplex=False)
        lifeline, self._lifeline = multiprocessing.Pipe(duplex=False)
        # Uvicorn would take the closing of its terminal as an order to restart the workers.
        on_hangup = {number: signal.getsignal(number) for number in signal.Signals if number.name == "SIGHUP"}
        super().__init__(_config(settings, _Pipes(keep_serving, lifeline)), sockets)
        for number, handler in on_hangup.items():
            signal.signal(number, handler)

    def init_processes(self) -> None:
        with deaf_children():
            super().init_processes()

    def keep_subprocess_alive(self) -> None:
        # On Windows a Ctrl+C meanwhile is lost, so there it is risked only when a worker has to be started.
        are_all_alive = all(process.exitcode is None for process in self.processes)
        with nullcontext() if are_all_alive and os.name == "nt" else deaf_children():
            super().keep_subprocess_alive()

    def terminate_all(self) -> None:
        """Uvicorn would send a signal, but Windows cannot aim one at a single process."""
        self._keep_serving.close()


def _start_worker(settings: Settings, pipes: _Pipes | None) -> FastAPI:
    if pipes:
        follow_parent(pipes.keep_serving.recv, then=partial(signal.raise_signal, signal.SIGTERM))
        follow_parent(pipes.lifeline.recv)
    try:
        database = Database(settings.database)
    except WoodwaveError as error:
        sys.exit(f"woodwave: {error}")
    solver = SolverQueue(max(1, default_processes() // settings.workers))

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        # The collector would otherwise walk every loaded module now and then, and stall all requests.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        warming_up = _after_the_first_rush(solver.warm_up) if settings.workers == 1 else nullcontext()
        with database, closing(solver), warming_up:
            yield

    return create_app(Site(database, solver, settings.most_bytes), lifespan, hosts=settings.hosts)
