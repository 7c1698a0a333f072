"""Tells a database that has fallen silent from one that is at work on a long statement.

No timeout can: a paused server's kernel still acknowledges every packet. So when a wait grows long, the
watch asks on a connection of its own. While nothing answers, all waits end and no new one begins, which
empties every queue of threads behind them too.
"""

import math
import threading
import time
from collections.abc import Callable

import psycopg

_SECONDS_BEFORE_ASKING = 0.5
_SECONDS_BETWEEN_QUESTIONS = 1.0


class SilenceError(psycopg.OperationalError):
    """No answer came."""


class Watch:
    """``ask`` returns once the database answers or refuses, and raises ``SilenceError`` if it gives up."""

    def __init__(self, ask: Callable[[], None], seconds_to_answer: float) -> None:
        self.is_on = True
        self.seconds_to_answer = seconds_to_answer
        self.heard_at = -math.inf
        """When any connection last had a reply."""
        self._ask = ask
        self._asking_since = math.inf
        self._answered_at = -math.inf
        self._asking = threading.Lock()

    def check(self, waited: float = 0) -> None:
        """For before a wait, and again and again during it. Raises ``SilenceError`` to end it."""
        now = time.monotonic()
        if now - max(self._asking_since, self.heard_at) > self.seconds_to_answer:
            raise SilenceError("it has fallen silent")
        is_due = waited > _SECONDS_BEFORE_ASKING and now - self._answered_at > _SECONDS_BETWEEN_QUESTIONS
        if is_due and self.is_on and self._asking.acquire(blocking=False):
            self._asking_since = now
            threading.Thread(target=self._ask_until_answered, daemon=True).start()

    def _ask_until_answered(self) -> None:
        try:
            while self.is_on:
                try:
                    self._ask()
                except SilenceError:
                    continue
                return
        finally:
            self._asking_since, self._answered_at = math.inf, time.monotonic()
            self._asking.release()
