"""Lets short jobs that are waiting for a SQLite file share one commit.

SQLite has one writer, who waits for the disk at every commit while the others sleep and try again.
PostgreSQL groups commits by itself.
"""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import Any, NamedTuple, TypeVar

from woodwave.storage.database import Database

T = TypeVar("T")

# A group keeps other writers out, and none of its jobs is answered before the last.
MOST_IN_A_GROUP = 50


class _Job(NamedTuple):
    run: Callable[[], Any]
    outcome: Future[Any]


class GroupCommit:
    """Runs jobs in order, in one thread. None is held back to fill a group."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[_Job] = deque()
        self._thread = ThreadPoolExecutor(1, "group commit")

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """The outcome comes once the job's writes are on the disk. If the database fails, its group does."""
        outcome: Future[T] = Future()
        self._waiting.append(_Job(job, outcome))
        self._thread.submit(self._run_next_group)
        return outcome

    def _run_next_group(self) -> None:
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), MOST_IN_A_GROUP))]
        group = [job for job in taken if job.outcome.set_running_or_notify_cancel()]
        try:
            answers = self._run(group)
        except Exception as error:  # noqa: BLE001 (each caller gets it)
            answers = [partial(job.outcome.set_exception, error) for job in group]
        for answer in answers:
            answer()

    def _run(self, group: Sequence[_Job]) -> list[Callable[[], None]]:
        answers: list[Callable[[], None]] = []
        with self._database.sharing_a_commit() if len(group) > 1 else nullcontext() as shared:
            for job in group:
                try:
                    answers.append(partial(job.outcome.set_result, job.run()))
                except Exception as error:  # noqa: BLE001 (its caller gets it)
                    answers.append(partial(job.outcome.set_exception, error))
                # Each of the others would wait as long, for the same answer.
                if shared:
                    shared.raise_any_failure()
        return answers
