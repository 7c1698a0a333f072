"""What the beginner likes to do in each game, best first. A game's module lists that as ``PREFERENCES``."""

from functools import cache
from importlib import import_module

from woodwave.coaching.players.glance import Preference
from woodwave.rules.game import Game


@cache
def preferences_for(game: Game) -> tuple[Preference, ...]:
    """The beginner's preferences in this game."""
    preferences: tuple[Preference, ...] = import_module(
        f"{__name__}.{game.slug.replace('-', '_')}"
    ).PREFERENCES
    return preferences
