"""The search spends its time in many small helpers, where passing a state costs as much as the work."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from woodwave.solving.kernel.compiler import helper

F = TypeVar("F", bound=Callable[..., Any])


def inlined(function: F) -> F:
    """A helper that is always compiled into its caller."""
    dispatcher = helper(function)
    cast("Any", dispatcher).targetoptions["forceinline"] = True
    return dispatcher
