"""Which rules the coach has been trained on, and where each one's weights are."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from woodwave.rules.description import Description
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.games import DESCRIPTIONS, FOLDER
from woodwave.rules.modes import Mode

WEIGHTS = "coach.gz"
WEIGHTS_FOR_ALWAYS = "coach-always.gz"
"""A game has these too if ``always`` makes another game of it."""


def _rules_of_play(description: Description) -> Description:
    """A title, a default mode and the order of dealing change no position's chance."""
    return replace(description, title="", auto="safe", deal=())


@cache
def _folders() -> dict[Description, Path]:
    """A network has learnt one set of rules, so it is right for just those, under whatever name."""
    trained = [slug for slug in DESCRIPTIONS if (FOLDER / slug / WEIGHTS).exists()]
    return {_rules_of_play(DESCRIPTIONS[slug]): FOLDER / slug for slug in trained}


def has_model(game: Game) -> bool:
    """Whether the coach can estimate chances while a card is hidden."""
    return _rules_of_play(game.description) in _folders()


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


def weights_file(game: Game, mode: Mode) -> Path:
    """For a game that hides cards."""
    require_coach(game)
    folder = _folders()[_rules_of_play(game.description)]
    has_own = mode is Mode.ALWAYS and (folder / WEIGHTS_FOR_ALWAYS).exists()
    return folder / (WEIGHTS_FOR_ALWAYS if has_own else WEIGHTS)
