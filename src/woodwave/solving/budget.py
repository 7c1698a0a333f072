"""How much a search may do, and how it is stopped."""

import math
import threading
import time
from array import array
from collections.abc import Callable
from concurrent.futures import Future
from numbers import Real
from typing import Protocol, TypeVar

from woodwave.rules.errors import WoodwaveError, quoted

# The cells of a meter, which compiled code reads and writes while it runs.
NODES_USED, NODE_LIMIT, STOP_ADDRESS = range(3)
METER_CELLS = 3
# The word at that address. It lies after the cells, and every search that this budget starts shares it.
_STOPPED = METER_CELLS

_NO_LIMIT = 2**62
_WATCH_SECONDS = 0.01

T = TypeVar("T")


class Cancel(Protocol):
    """Anything like ``threading.Event``."""

    def is_set(self) -> bool:
        """Whether the answer is no longer wanted."""


def check_seconds(seconds: object) -> float:
    """The time limit, if it is one."""
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) >= 0:
        raise WoodwaveError(f"{quoted(seconds)} is not a time limit. Give a number of seconds, such as 2.")
    return float(seconds)


class Budget:
    """A limit in seconds, or in nodes where a result must be the same on every machine."""

    def __init__(
        self, seconds: float = math.inf, *, nodes: int | None = None, cancel: Cancel | None = None
    ) -> None:
        self.seconds = seconds
        self.meter = array("q", [0, _NO_LIMIT if nodes is None else nodes, 0, False])
        self.meter[STOP_ADDRESS] = self.meter.buffer_info()[0] + _STOPPED * self.meter.itemsize
        self._cancel = cancel

    @property
    def nodes_used(self) -> int:
        """How many positions have been looked at so far."""
        return self.meter[NODES_USED]

    @property
    def nodes_left(self) -> int:
        """How many more it allows."""
        return self.meter[NODE_LIMIT] - self.meter[NODES_USED]

    def spend(self, nodes: int) -> None:
        """Counts work that was done outside compiled code."""
        self.meter[NODES_USED] += nodes

    @property
    def spent(self) -> bool:
        """Whether the search must stop."""
        return bool(self.meter[_STOPPED]) or self.meter[NODES_USED] > self.meter[NODE_LIMIT]

    def watch(self, work: Callable[[], T]) -> T:
        """Runs the work, and stops it when time is up, on cancellation, or on Ctrl+C.

        Compiled code hears no signal and reads no clock, so it runs on a second thread, and this watches.
        """
        deadline = time.monotonic() + self.seconds
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:  # noqa: BLE001 (it is raised again on the watching thread)
                outcome.set_exception(error)

        def time_left() -> float:
            return 0 if self._cancel and self._cancel.is_set() else deadline - time.monotonic()

        self.meter[_STOPPED] = time_left() <= 0
        worker = threading.Thread(target=run, name="woodwave search", daemon=True)
        worker.start()
        try:
            while worker.is_alive() and (left := time_left()) > 0:
                worker.join(min(left, _WATCH_SECONDS))
        finally:
            self.meter[_STOPPED] = True
        return outcome.result()
