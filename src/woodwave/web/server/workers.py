"""Runs the site on a listening socket: in this process, or in several that share it."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from woodwave.rules.errors import WoodwaveError
from woodwave.service.site import Site
from woodwave.service.solver.queue import SolverQueue, default_processes
from woodwave.storage.database import Database
from woodwave.web.app import create_app
from woodwave.web.server.sockets import for_workers

_SECONDS_TO_STOP = 5
# Longer than most pauses between moves, and than most proxies keep a connection.
_KEEP_ALIVE_SECONDS = 75
# A worker that is silent for so long is replaced. A busy machine takes a while to start one.
_SECONDS_TO_ANSWER = 30
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


@dataclass(frozen=True, slots=True)
class Settings:
    """What every worker needs to know."""

    database: str | None
    workers: int
    proxies: tuple[str, ...]
    most_bytes: int
    access_log: bool
    hosts: frozenset[str] | None = None


def run(listener: socket.socket, settings: Settings) -> None:
    """Serves until SIGTERM or Ctrl+C, then finishes the requests in hand."""
    config = uvicorn.Config(
        partial(_start_worker, settings),
        factory=True,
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
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            _supervise(config, listener)


def _supervise(config: uvicorn.Config, listener: socket.socket) -> None:
    # The workers share the disk cache, so the searches are compiled once, here.
    with closing(SolverQueue(processes=1)) as compiler:
        compiler.warm_up().outcome.add_done_callback(
            lambda _: threading.Thread(target=compiler.close).start()
        )
        _Supervisor(config, [for_workers(listener)]).run()


class _Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        # Uvicorn would take the closing of its terminal as an order to restart the workers.
        on_hangup = {number: signal.getsignal(number) for number in signal.Signals if number.name == "SIGHUP"}
        super().__init__(config, sockets)
        for number, handler in on_hangup.items():
            signal.signal(number, handler)


def _start_worker(settings: Settings) -> FastAPI:
    _leave_with_the_supervisor()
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
        with database, closing(solver):
            if settings.workers == 1:
                solver.warm_up()
            yield

    return create_app(Site(database, solver, settings.most_bytes), lifespan, hosts=settings.hosts)


def _leave_with_the_supervisor() -> None:
    """Uvicorn leaves its workers behind when its supervisor gets a SIGKILL."""
    if supervisor := multiprocessing.parent_process():

        def wait_and_leave() -> None:
            supervisor.join()
            os._exit(1)

        threading.Thread(target=wait_and_leave, daemon=True).start()
