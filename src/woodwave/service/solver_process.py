"""A process that searches, so that neither a search nor the compiler ever holds the server's GIL.

It reads pickled jobs from its parent, writes a pickled outcome for each, and exits when its parent does.
Both go through pipes that nothing else in the process can touch: see ``_take_pipes``.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, TypeVar

from woodwave.rules.errors import WoodwaveError
from woodwave.solving.budget import Cancel
from woodwave.solving.child_processes import follow_parent

T = TypeVar("T")
Job = Callable[[Cancel], T]
"""It must pickle: a function of a module, or a ``partial`` of one."""

_CANCEL = None
_NICENESS = 10
# Windows takes a priority and a process group as flags.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _CREATION_FLAGS = 0

_to_parent: IO[bytes]


class SolverFailedError(RuntimeError):
    """A job raised an error that is no fault of the player's, or its process died."""


class _Progress(NamedTuple):
    done: int


class SolverProcess:
    """The parent's end."""

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-c", f"from {__name__} import work; work()"]
        # In a group of its own it hears no Ctrl+C, even while it loads.
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
            creationflags=_CREATION_FLAGS,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._jobs, self._outcomes = self._process.stdin, self._process.stdout

    @property
    def alive(self) -> bool:
        """Whether it can take a job."""
        return self._process.poll() is None

    def begin(self, job: Job[Any]) -> None:
        """Starts a job. If the process has died, ``outcome`` says so."""
        with suppress(OSError):
            _send(self._jobs, job)

    def cancel(self) -> None:
        """Asks the running job to stop early. It still has an outcome."""
        with suppress(OSError):
            _send(self._jobs, _CANCEL)

    def outcome(self, on_progress: Callable[[int], None] = lambda _: None) -> Any:
        """Waits for what the job returns, or raises what it raised."""
        try:
            while isinstance(value := pickle.load(self._outcomes), _Progress):
                on_progress(value.done)
        except (EOFError, pickle.UnpicklingError) as error:
            raise SolverFailedError(
                f"The solver's process ended with status {self._process.wait()}."
            ) from error
        if isinstance(value, Exception):
            raise value
        return value

    def kill(self) -> None:
        """Ends the process, whatever it is doing."""
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """Ends the process and frees its pipes."""
        with suppress(OSError), self._process:
            self.kill()


def compile_advisers(cancel: Cancel) -> None:
    """A job that fills the disk cache, so that no later question waits for the compiler."""
    # It loads Numba, which the server's own process must not.
    from woodwave.coaching.every_unit import every_unit

    for unit in every_unit().values():
        if not cancel.is_set():
            unit.load()


def report_progress(done: int) -> None:
    """For a job to call, in the solver's process: tells its ticket how far it has come."""
    _send(_to_parent, _Progress(done))


def _send(pipe: IO[bytes], value: object) -> None:
    pickle.dump(value, pipe)
    pipe.flush()


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the parent's pipes to private descriptors. Standard input is left empty, and output is logged.

    On Windows, loading NumPy's libraries inspects standard input, and hangs while a thread is reading it.
    Anywhere, a library that printed would garble an outcome.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def work() -> None:
    """The child's end."""
    global _to_parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    from_parent, _to_parent = _take_pipes()
    jobs: SimpleQueue[tuple[Job[Any], Cancel]] = SimpleQueue()
    latest = threading.Event()

    def take_order() -> None:
        nonlocal latest
        if (job := pickle.load(from_parent)) is _CANCEL:
            latest.set()
        else:
            latest = threading.Event()
            jobs.put((job, latest))

    follow_parent(take_order)
    while True:
        job, cancel = jobs.get()
        try:
            outcome = job(cancel)
        except WoodwaveError as error:
            outcome = WoodwaveError(str(error))
        except Exception:  # noqa: BLE001 (the parent raises it again)
            outcome = SolverFailedError(traceback.format_exc())
        _send(_to_parent, outcome)
