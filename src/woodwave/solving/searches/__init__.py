"""Searches that are tuned to a family of games. See docs/contribute/tuned-searches.md."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.solving.searches.ranges import tuned_search_for

# These load Numba, which importing the library must not.
if TYPE_CHECKING:
    from woodwave.solving.job import Solver
    from woodwave.solving.search import Search


@cache
def search_for(game: Game) -> "Search":
    """The game's search, compiled and ready: a tuned one if any is right for it, or else the general one."""
    search = _imported_search(game)
    search.warm_up()
    return search


@cache
def _imported_search(game: Game) -> "Search":
    require_numba()
    tuned = tuned_search_for(game.description)
    search: Search = import_module(
        f"{__name__}.{tuned}" if tuned else "woodwave.solving.general_search"
    ).SEARCH
    return search


def solver_for(game: Game) -> "Solver":
    """The record that lets compiled code search the game's positions. Assign it to a field of another."""
    return _imported_search(game).solver(game)


def require_numba() -> None:
    """Explains its absence, which is the rule on one kind of machine."""
    if find_spec("numba") is None:
        raise WoodwaveError(
            "The solver needs Numba, which is not installed. On an Intel Mac, use Python 3.13."
        )
