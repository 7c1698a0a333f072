"""Runs the site on a listening socket: in this process, or in several that share it."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import uvicorn

from woodwave.rules.errors import WoodwaveError
from woodwave.service.solver_queue import SolverQueue, default_processes
from woodwave.storage.database import open_database
from woodwave.web.app import create_app
from woodwave.web.listening import one_each

_SECONDS_TO_STOP = 5
# Longer than most pauses between moves, and than most proxies keep a connection.
_KEEP_ALIVE_SECONDS = 75
_SECONDS_BEFORE_REPLACING = 1
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


@dataclass(frozen=True, slots=True)
class Settings:
    """What every worker needs to know."""

    database: str | None
    workers: int
    proxies: tuple[str, ...]
    most_bytes: int
    access_log: bool


def run(listener: socket.socket, settings: Settings) -> None:
    """Serves until SIGTERM or Ctrl+C, then finishes the requests in hand."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if settings.workers == 1:
            _serve(listener, settings, 0)
        else:
            _supervise(listener, settings)


def _serve(listener: socket.socket, settings: Settings, number: int) -> None:
    engine = open_database(settings.database)
    with closing(SolverQueue(max(1, default_processes() // settings.workers))) as solver:
        config = uvicorn.Config(
            create_app(engine, solver, settings.most_bytes),
            log_level="info" if settings.access_log else "warning",
            access_log=settings.access_log,
            server_header=False,
            proxy_headers=bool(settings.proxies),
            forwarded_allow_ips=list(settings.proxies),
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
        )
        # The collector would otherwise walk every loaded module now and then, and stall all requests.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        if number == 0:
            solver.warm_up()
        try:
            uvicorn.Server(config).run([listener])
        finally:
            engine.dispose()


def _supervise(listener: socket.socket, settings: Settings) -> None:
    """Replaces a worker that dies. Uvicorn's own supervisor leaves its workers behind after a SIGKILL."""
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    listeners = one_each(listener, settings.workers)
    workers: dict[int, BaseProcess] = {}
    with lifeline, our_end:
        try:
            while True:
                for number in range(settings.workers):
                    if number not in workers or not workers[number].is_alive():
                        workers[number] = context.Process(
                            target=_work, args=(listeners[number], settings, number, lifeline)
                        )
                        workers[number].start()
                wait([worker.sentinel for worker in workers.values()])
                time.sleep(_SECONDS_BEFORE_REPLACING)
        finally:
            for each in listeners:
                each.close()
            running = [worker for worker in workers.values() if worker.is_alive()]
            for worker in running:
                worker.terminate()
            for worker in running:
                worker.join(2 * _SECONDS_TO_STOP)


def _work(listener: socket.socket, settings: Settings, number: int, lifeline: Connection) -> None:
    def leave_with_the_supervisor() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(1)

    threading.Thread(target=leave_with_the_supervisor, daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            _serve(listener, settings, number)
    except WoodwaveError as error:
        sys.exit(f"woodwave: {error}")
