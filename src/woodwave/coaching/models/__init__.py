"""One model for each game that has hidden cards."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from woodwave.rules.game import Game
from woodwave.solving.searches import require_numba

if TYPE_CHECKING:
    from woodwave.coaching.engine.model import Model


def has_model(game: Game) -> bool:
    """Whether the game ever hides a card from the player."""
    return find_spec(_module(game)) is not None


@cache
def model_for(game: Game) -> "Model":
    """``MODEL`` in the package here that is named after the game."""
    require_numba()
    model: Model = import_module(_module(game)).MODEL
    return model


def _module(game: Game) -> str:
    return f"{__name__}.{game.slug.replace('-', '_')}"
