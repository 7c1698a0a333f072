"""Refuses an option that is given twice. Left alone, Typer keeps the last value and says nothing."""

from collections import Counter
from collections.abc import Iterable

from typer.core import TyperOption

from woodwave.rules.errors import WoodwaveError


def refuse_repeats(given: Iterable[object]) -> None:
    """``given`` has a parameter for each time that the command line names it."""
    for option, times in Counter(given).items():
        if times > 1 and isinstance(option, TyperOption) and not (option.is_flag or option.multiple):
            raise WoodwaveError(f"{option.opts[0]} is given more than once. Give it once.")
