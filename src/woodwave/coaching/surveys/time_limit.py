"""Stops a player that never answers."""

import _thread
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NoReturn

from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Player, PlayerFault
from woodwave.rules.moves import Move

# An alarm of 0 never rings, and one of infinity is refused.
_SOONEST, _LATEST = 1e-6, min(1e8, threading.TIMEOUT_MAX)


def limited(player: Player, seconds: float) -> Player:
    """The same player, which fails if one move takes longer than this."""

    def too_late(*_: object) -> NoReturn:
        raise PlayerFault(f"no answer within {seconds:g} s")

    def in_time(sight: Sight) -> Move | str | None:
        started = time.monotonic()
        with _interrupted_after(min(max(seconds, _SOONEST), _LATEST), too_late):
            answer = player(sight)
        if time.monotonic() - started > seconds:
            too_late()
        return answer

    return in_time


def _interrupted_after(seconds: float, ring: Callable[..., None]) -> AbstractContextManager[None]:
    """A cluster's threads hear no signal: there a late answer is only refused."""
    if threading.current_thread() is not threading.main_thread():
        return nullcontext()
    return (_alarm if hasattr(signal, "setitimer") else _timer)(seconds, ring)


@contextmanager
def _timer(seconds: float, ring: Callable[..., None]) -> Iterator[None]:
    """Windows has no alarms, and never sends SIGTERM. This ends a loop, though not a wait."""
    timer = threading.Timer(seconds, _thread.interrupt_main, [signal.SIGTERM])
    earlier_handler = signal.signal(signal.SIGTERM, ring)
    try:
        timer.start()
        yield
    finally:
        try:
            timer.cancel()
            timer.join()
        finally:
            signal.signal(signal.SIGTERM, earlier_handler)


@contextmanager
def _alarm(seconds: float, ring: Callable[..., None]) -> Iterator[None]:
    earlier_timer = signal.getitimer(signal.ITIMER_REAL)
    earlier_handler = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
    finally:
        try:
            signal.setitimer(signal.ITIMER_REAL, *earlier_timer)
        finally:
            signal.signal(signal.SIGALRM, earlier_handler)
