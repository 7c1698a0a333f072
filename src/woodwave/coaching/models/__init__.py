"""The coach's models of games that hide cards, and the rules that each is right for."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from woodwave.rules.description import Description
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.games import DESCRIPTIONS
from woodwave.solving.searches import require_numba

if TYPE_CHECKING:
    from woodwave.coaching.planning.model import Model


def _rules_of_play(description: Description) -> Description:
    """A title, a default mode and the order of dealing change no position's chance."""
    return replace(description, title="", auto="safe", deal=())


# A network has learnt one set of rules, so a model is right for just those, under whatever name.
# This stands outside the models' packages, since importing one loads Numba.
_PACKAGES = {
    _rules_of_play(DESCRIPTIONS["wood"]): "wood",
    _rules_of_play(DESCRIPTIONS["blondes-and-brunettes"]): "blondes_and_brunettes",
    _rules_of_play(DESCRIPTIONS["canfield"]): "canfield",
    _rules_of_play(DESCRIPTIONS["scorpion"]): "scorpion",
}


def has_model(game: Game) -> bool:
    """Whether the coach can estimate chances while a card is hidden."""
    return _rules_of_play(game.description) in _PACKAGES


def has_coach(game: Game) -> bool:
    """Whether the coach can advise in every position: by a model, or by proof since no card is hidden."""
    return has_model(game) or not game.hides_cards


def require_coach(game: Game) -> None:
    """Raises unless the game has one."""
    if not has_coach(game):
        raise WoodwaveError(
            f"There is no coach for {game.title}: the game hides cards, and the coach has not been trained "
            "on its rules. The solver, which sees every card, still works."
        )


@cache
def model_for(game: Game) -> "Model":
    """For a game that hides cards."""
    require_coach(game)
    require_numba()
    model: Model = import_module(f"{__name__}.{_PACKAGES[_rules_of_play(game.description)]}").MODEL
    return model
