"""Runs any number of deals in batches, in order and in bounded memory: here, or in one process a core."""

import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Barrier
from typing import Any, TypeVar

from woodwave.solving.child_processes import deaf_children, follow_parent, wait_for_any

T = TypeVar("T")
Task = TypeVar("Task")

MOST_JOBS = 61 if os.name == "nt" else 1024
# Long enough that handing a batch over costs little; short enough for steady progress and an even finish.
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 8192
_RUNNING_PER_JOB = 2
# How far the others may get ahead of one slow batch.
_WAITING_PER_JOB = 64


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
    follow_parent(lifeline.recv)
    load()
    all_ready.wait()


def in_batches(
    work: Callable[[list[Task]], T], tasks: Iterable[Task], executor: Executor, jobs: int
) -> Iterator[T]:
    """The work's results, on batches whose size follows its speed. ``jobs`` is how many can run at once."""
    remaining = iter(tasks)
    pending: deque[Future[tuple[T, int]]] = deque()
    size = 1
    while True:
        running = [future for future in pending if not future.done()]
        has_room = len(running) < _RUNNING_PER_JOB * jobs and len(pending) < _WAITING_PER_JOB * jobs
        if pending and pending[0].done():
            result, size = pending.popleft().result()
            yield result
        elif has_room and (batch := list(islice(remaining, size))):
            pending.append(executor.submit(_timed, work, batch))
        elif pending:
            wait_for_any(running)
        else:
            return


def _timed(work: Callable[[list[Task]], T], batch: list[Task]) -> tuple[T, int]:
    """The result, and a size for later batches. It grows by steps, as a few quick deals prove little."""
    started = time.perf_counter()
    result = work(batch)
    fitting = len(batch) * _BATCH_SECONDS / max(time.perf_counter() - started, 1e-6)
    return result, max(1, min(int(fitting), 2 * len(batch), _LARGEST_BATCH))
