"""Streams any number of deals through an executor, in order and in bounded memory."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from typing import TypeVar

from woodwave.solving.interrupts import wait_for_any

T = TypeVar("T")

# Long enough that handing a batch over costs little; short enough for steady progress and an even finish.
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 8192
_RUNNING_PER_JOB = 2
# How far the others may get ahead of one slow batch.
_WAITING_PER_JOB = 64


def in_batches(
    work: Callable[[list[int]], T], numbers: Iterable[int], executor: Executor, jobs: int
) -> Iterator[T]:
    """The work's results, on batches whose size follows its speed. ``jobs`` is how many can run at once."""
    remaining = iter(numbers)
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


def _timed(work: Callable[[list[int]], T], batch: list[int]) -> tuple[T, int]:
    """The result, and a size for later batches. It grows by steps, as a few quick deals prove little."""
    started = time.perf_counter()
    result = work(batch)
    fitting = len(batch) * _BATCH_SECONDS / max(time.perf_counter() - started, 1e-6)
    return result, max(1, min(int(fitting), 2 * len(batch), _LARGEST_BATCH))
