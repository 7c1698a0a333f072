"""The player that a name stands for: ``coach``, ``beginner`` or ``MODULE:FUNCTION``."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import cast

from woodwave.coaching.advice import next_move
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.surveys.play_out import Player, described
from woodwave.rules.errors import WoodwaveError, quoted

BUILT_IN: dict[str, Player] = {"beginner": beginner, "coach": next_move}
_ADVICE = "Give coach, beginner or MODULE:FUNCTION, such as mine:choose for the function choose in mine.py."


def find_player(name: str) -> Player:
    """The player of that name. A module is looked for in the current directory first."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module_name, _, function = name.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), *function.split("."))):
        raise WoodwaveError(f"{quoted(name)} is not a player. {_ADVICE}")
    module = _imported(module_name)
    try:
        player = attrgetter(function)(module)
    except AttributeError:
        source = getattr(module, "__file__", None) or module_name
        raise WoodwaveError(f"{source!r} has no function {quoted(function)}.") from None
    if not callable(player):
        raise WoodwaveError(f"{quoted(name)} is of type {type(player).__name__}, and not a function.")
    return cast("Player", player)


def _imported(name: str) -> object:
    if name in sys.modules:
        return sys.modules[name]
    try:
        with _current_directory_first():
            return import_module(name)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # noqa: BLE001
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise WoodwaveError(f"There is no module {quoted(name)} here or installed. {_ADVICE}") from None
        raise WoodwaveError(f"Importing {quoted(name)} raised {described(error)}") from None


@contextmanager
def _current_directory_first() -> Iterator[None]:
    """Afterwards it comes last: the player still finds its own files, but none shadows a module of ours."""
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.append(here)
    sys.path.insert(0, here)
    try:
        yield
    finally:
        if here in sys.path:
            sys.path.remove(here)
