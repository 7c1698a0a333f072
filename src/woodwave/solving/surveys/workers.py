"""Where batches of searches run: in this process, or in one process a core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Barrier
from typing import Any, TypeVar

from woodwave.solving.interrupts import deaf_children, wait_for_any

T = TypeVar("T")

MOST_JOBS = 61 if os.name == "nt" else 1024


def core_count() -> int:
    """How many cores this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_JOBS)


class InProcess(Executor):
    """Does each piece of work as it is submitted."""

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """Returns a future that is already done. An error is raised at once."""
        future: Future[T] = Future()
        future.set_result(work(*args, **kwargs))
        return future


@contextmanager
def local_workers(load: Callable[[], object], jobs: int) -> Iterator[Executor]:
    """Workers that have each called ``load``. They end at once with the block, or with this process."""
    load()  # What is compiled once here is on disk for them all.
    if jobs == 1:
        yield InProcess()
        return
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (load, lifeline, context.Barrier(jobs)))
    # Our end closes first, so the pool never waits for a search.
    with pool, lifeline, closing(our_end):
        with deaf_children():
            started = [pool.submit(os.getpid) for _ in range(jobs)]
        for future in started:
            wait_for_any([future])
        yield pool


def _start_worker(load: Callable[[], object], lifeline: Connection, all_ready: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=[lifeline], daemon=True).start()
    load()
    all_ready.wait()


def _exit_when_cut(lifeline: Connection) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)
