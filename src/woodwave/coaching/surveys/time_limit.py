"""Stops a player that never answers."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Player, PlayerFault
from woodwave.rules.moves import Move

# An alarm of 0 never rings, and one of infinity is refused.
_SOONEST, _LATEST = 1e-6, 1e8


def limited(player: Player, seconds: float) -> Player:
    """The same player, which fails if one move takes longer than this."""

    def too_late(*_: object) -> NoReturn:
        raise PlayerFault(f"no answer within {seconds:g} s")

    def in_time(sight: Sight) -> Move | str | None:
        started = time.monotonic()
        with _alarm(seconds, too_late):
            answer = player(sight)
        if time.monotonic() - started > seconds:
            too_late()
        return answer

    return in_time


@contextmanager
def _alarm(seconds: float, ring: Callable[..., None]) -> Iterator[None]:
    """Windows has no alarms, and a cluster's threads hear none: there a late answer is only refused."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier_timer = signal.getitimer(signal.ITIMER_REAL)
    earlier_handler = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, min(max(seconds, _SOONEST), _LATEST))
        yield
    finally:
        try:
            signal.setitimer(signal.ITIMER_REAL, *earlier_timer)
        finally:
            signal.signal(signal.SIGALRM, earlier_handler)
