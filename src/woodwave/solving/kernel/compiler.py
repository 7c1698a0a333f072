"""Numba, set up one way for every search."""

import inspect
import logging
import pickle
import threading
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import event, serialize
from numba.extending import register_jitable

from woodwave.solving.kernel.fingerprint import fingerprint
from woodwave.solving.kernel.parts import PartCompiler

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
# Numba takes a cache's folder from a global setting.
_CHOOSING_A_FOLDER = threading.Lock()

# Makes a constant an ordinary integer. Numba compiles a helper afresh for each constant passed to it.
plain = cast("Callable[[int], int]", numba.int64)


def compiled(function: F, *, makes_arrays: bool = True) -> F:
    """For a function that Python calls. It releases the GIL and is cached on disk."""
    options = {**_OPTIONS, "_nrt": makes_arrays}
    # Numba notices a change only to the function's own file, not to the helpers compiled into it.
    # So each state of the sources gets a cache folder of its own.
    name = fingerprint(Path(inspect.getfile(function)).parent)
    with _CHOOSING_A_FOLDER:
        for place in _cache_places():
            if dispatcher := _cached_in(place / name, function, options):
                return dispatcher
        _warn_of_no_cache()
    return cast("F", numba.njit(**options)(function))


def _cache_places() -> list[Path]:
    chosen = cast("Any", numba.config).CACHE_DIR
    usual = [Path(__file__).parent / "__pycache__", platformdirs.user_cache_path("woodwave", appauthor=False)]
    return [Path(chosen), *usual] if chosen else usual


def _cached_in(folder: Path, function: F, options: dict[str, Any]) -> F | None:
    """Nothing if the folder cannot be written. Numba would then raise, or use one with no fingerprint."""
    config: Any = numba.config
    chosen, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        with suppress(RuntimeError):
            dispatcher: Any = numba.njit(cache=True, **options)(function)
            if Path(dispatcher.stats.cache_path).is_relative_to(folder):
                dispatcher._cache._cache_file = _CheckedFiles(dispatcher._cache._cache_file)
                return cast("F", dispatcher)
        return None
    finally:
        config.CACHE_DIR = chosen


class _CheckedFiles:
    """Numba's files for one function. One that is damaged is compiled again, and never run."""

    def __init__(self, files: Any) -> None:
        self._files = files
        self.flush = files.flush

    def load(self, key: object) -> object:
        try:
            packed = self._files.load(key)
            return packed and pickle.loads(zlib.decompress(packed))
        except Exception:  # noqa: BLE001  Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save(self, key: object, code: object) -> None:
        try:
            # Compressed for the sake of the checksum.
            self._files.save(key, zlib.compress(cast("Any", serialize).dumps(code)))
        except OSError:
            _warn_of_no_cache()


@cache
def _warn_of_no_cache() -> None:
    logging.getLogger(__name__).warning(
        "Compiled code cannot be saved for the next start. Set NUMBA_CACHE_DIR to a writable folder."
    )


class _OnStart(event.Listener):
    def __init__(self, tell: Callable[[], object]) -> None:
        self._tell = cache(tell)

    def on_start(self, event: object) -> None:
        self._tell()

    def on_end(self, event: object) -> None:
        pass


def on_compiling(tell: Callable[[], object]) -> AbstractContextManager[object]:
    """Calls ``tell``, once, if anything has to be compiled inside the block."""
    listening: AbstractContextManager[object] = cast("Any", event).install_listener(
        "numba:compile", _OnStart(tell)
    )
    return listening


def helper(function: F) -> F:
    """For a function that only compiled code calls.

    It counts no references to the arrays that it is passed, which would cost more than most helpers' work.
    """
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast("F", numba.njit(error_model="numpy", pipeline_class=PartCompiler, **options)(function))


def shared(function: F) -> F:
    """For a small function that both Python and compiled code call. Python runs it as it is."""
    return cast("F", cast("Any", register_jitable)(_nrt=False, error_model="numpy")(function))


def inlined(function: F) -> F:
    """A helper that is always compiled into its caller, for when passing its arguments would be the cost."""
    dispatcher = helper(function)
    cast("Any", dispatcher).targetoptions["forceinline"] = True
    return dispatcher
