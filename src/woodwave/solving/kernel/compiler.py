"""Numba, set up one way for every search."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent

# Makes a constant an ordinary integer. Numba compiles a helper afresh for each constant passed to it.
plain = cast("Callable[[int], int]", numba.int64)


def compiled(function: F, *borrowed: Path) -> F:
    """For a function that Python calls, or that makes arrays. It releases the GIL and is cached on disk.

    ``borrowed`` are the folders, other than its own and the kernel, whose code is compiled into it.
    """
    # Numba notices a change only to the function's own file, not to the helpers compiled into it.
    # So each state of the sources gets a cache folder of its own.
    config: Any = numba.config
    chosen = config.CACHE_DIR
    folder = Path(inspect.getfile(function)).parent
    config.CACHE_DIR = str(Path(chosen or _KERNEL / "__pycache__", _fingerprint(folder, *borrowed)))
    try:
        return cast("F", numba.njit(nogil=True, cache=True, error_model="numpy")(function))
    finally:
        config.CACHE_DIR = chosen


def helper(function: F) -> F:
    """For a function that only compiled code calls, and that makes no array.

    It counts no references to the arrays that it is passed, which would cost more than most helpers' work.
    """
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast("F", numba.njit(error_model="numpy", **options)(function))


def inlined(function: F) -> F:
    """A helper that is always compiled into its caller, for when passing its arguments would be the cost."""
    dispatcher = helper(function)
    cast("Any", dispatcher).targetoptions["forceinline"] = True
    return dispatcher


@cache
def _fingerprint(*folders: Path) -> str:
    """A hash of the sources in those folders, and the kernel's."""
    sources = [source for folder in (*folders, _KERNEL) for source in sorted(folder.glob("*.py"))]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
