"""Standard output and standard error, which may be full, closed, or short of a character."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, BinaryIO, TextIO


class OutputError(Exception):
    """Standard output cannot be written. It is no ``OSError``, lest it be blamed on some other file."""


@contextmanager
def guarded_streams() -> Iterator[None]:
    """A result that is lost raises ``OutputError``. A lost note on standard error stops no work."""
    with ExitStack() as stack:
        out, err = (stream or stack.enter_context(_nowhere()) for stream in (sys.stdout, sys.stderr))
        stack.enter_context(redirect_stdout(_guarded(out, must_arrive=True)))
        stack.enter_context(redirect_stderr(_guarded(err, must_arrive=False)))
        yield


def _nowhere() -> TextIO:
    """For a stream that the caller closed. It takes the free descriptor, so that no data file does."""
    stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    os.set_inheritable(stream.fileno(), True)
    return stream


def _guarded(stream: TextIO, *, must_arrive: bool) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    outlet: Any = _Outlet(stream.buffer, must_arrive=must_arrive)
    return io.TextIOWrapper(outlet, stream.encoding, "backslashreplace", write_through=True)


class _Outlet(io.BufferedIOBase):
    def __init__(self, stream: BinaryIO, *, must_arrive: bool) -> None:
        self._stream, self._must_arrive = stream, must_arrive

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return not self._stream.closed and self._stream.isatty()

    def write(self, data: Any) -> int:
        left = memoryview(data)
        try:
            # With PYTHONUNBUFFERED, a disk that fills takes part of a write and raises nothing.
            while left and not self._stream.closed:
                left = left[self._stream.write(left) :]
                self._stream.flush()
        except OSError as error:
            # Left open, it would fail again as Python exits.
            with suppress(OSError):
                self._stream.close()
            if self._must_arrive:
                raise OutputError(f"Standard output cannot be written: {reason(error)}.") from error
        return len(data)


def reason(error: OSError) -> str:
    """The system's words, to follow a colon."""
    return (error.strerror or str(error)).lower()
