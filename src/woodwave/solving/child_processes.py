"""Child processes that leave Ctrl+C to their parent, and never outlive it."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from typing import Any

_SECONDS_BETWEEN_LOOKS = 0.1
# Even in the middle of a search, or of compiling.
_EXIT_AT_ONCE = partial(os._exit, 0)


def follow_parent(read: Callable[[], object], then: Callable[[], object] = _EXIT_AT_ONCE) -> None:
    """Keeps reading a pipe from the parent, in the background, and exits or does ``then`` when it closes.

    Every system closes the pipes of a process that ends, even by SIGKILL.
    """

    def follow() -> None:
        try:
            with suppress(EOFError, OSError):
                while True:
                    read()
        finally:
            then()

    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def deaf_children() -> Iterator[None]:
    """A process that starts meanwhile never hears Ctrl+C, even while it loads.

    This one hears it after the block, but on Windows it is lost. So do no more here than start them.
    """
    if sys.platform == "win32":
        ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler
        ignore_ctrl_c(None, 1)
        try:
            yield
        finally:
            ignore_ctrl_c(None, 0)
    else:
        # It would otherwise start with the first child, and unblock the signal.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def wait_for_any(futures: Iterable[Future[Any]]) -> None:
    """Waits in short spells, since on Windows Ctrl+C does not end a wait for a lock."""
    pending = set(futures)
    while pending and not wait(pending, _SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED).done:
        pass
