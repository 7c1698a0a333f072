"""The choices that are remembered for a player: the table's settings, and each game's mode and level."""

import json
from contextlib import suppress
from typing import Annotated, Literal, TypedDict

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from woodwave.play.catalogue import Level
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service import limits
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import preferences

_PREFIX = "table:"
_MOST_AT_ONCE = 100
_PER_GAME: dict[str, tuple[str, ...]] = {"mode": tuple(Mode), "level": tuple(Level)}


class TablePreferences(BaseModel):
    """Every choice, with its default."""

    model_config = ConfigDict(extra="forbid")

    live_verdict: StrictBool = False
    live_chance: StrictBool = False
    live_grades: StrictBool = False
    theme: Literal["dark", "light"] = "dark"
    back: Literal["blue", "red", "green", "black"] = "blue"
    four_colours: StrictBool = False
    large_faces: StrictBool = False
    left_handed: StrictBool = False
    speed: Literal["slow", "normal", "fast", "off"] = "normal"
    sound: StrictBool = False
    tap: Literal["move", "select"] = "move"
    show_clock: StrictBool = True
    open_waste: StrictBool = True
    guides_seen: Annotated[list[Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]], Field(max_length=8)] = []


def load(site: Site, player: Player) -> TablePreferences:
    """The player's choices. One that cannot be read falls back to its default."""
    stored = _stored(site, player).items()
    valid = {name: value for name, value in stored if name.startswith(_PREFIX) and is_valid(name, value)}
    return TablePreferences(
        **{name.removeprefix(_PREFIX): json.loads(value) for name, value in valid.items()}
    )


def is_valid(name: str, value: str) -> bool:
    """Whether this release knows such a choice, as it is stored."""
    kind, _, subject = name.partition(":")
    with suppress(ValueError):
        if name.startswith(_PREFIX):
            return bool(TablePreferences(**{subject: json.loads(value)}))
        return subject in GAMES and value in _PER_GAME.get(kind, ())
    return False


def save_what_is_valid(site: Site, player: Player, settings: object, levels: object) -> None:
    """For choices that come along with moves: those that are unknown, or over the limit, are let go."""
    choices = {_PREFIX + name: json.dumps(value) for name, value in _items(settings)}
    choices |= {f"level:{slug}": str(level) for slug, level in _items(levels)}
    if valid := sorted(choice for choice in choices.items() if is_valid(*choice)):
        with suppress(limits.LimitError), site.limits.storing(player, limits.CHOICES) as connection:
            for name, value in valid:
                preferences.save(connection, player.id, name, value)


def mode_for(site: Site, player: Player, game: Game) -> Mode:
    """The building mode that the player last chose in this game, or the game's own."""
    return game.mode(_stored(site, player).get(f"mode:{game}"))


def save_mode(site: Site, player: Player, game: Game, mode: Mode) -> None:
    """Makes it the mode of this player's next deals."""
    _store(site, player, f"mode:{game}", mode.value)


def level_for(site: Site, player: Player, game: Game) -> Level:
    """The level of winnable deals that the player last chose in this game. Newcomers start easy."""
    return Level(_stored(site, player).get(f"level:{game}", Level.EASY))


def save_level(site: Site, player: Player, game: Game, level: Level) -> None:
    """Makes it the level of this player's next deals."""
    _store(site, player, f"level:{game}", level.value)


def _items(sent: object) -> list[tuple[str, object]]:
    return list(sent.items())[:_MOST_AT_ONCE] if isinstance(sent, dict) else []


def _stored(site: Site, player: Player) -> dict[str, str]:
    with site.database.autocommit() as connection:
        return preferences.load(connection, player.id)


def _store(site: Site, player: Player, name: str, value: str) -> None:
    with site.database.autocommit() as connection:
        preferences.save(connection, player.id, name, value)


class Habits(TypedDict):
    """The mode and the level that the player last chose in each game, for a table that deals by itself."""

    modes: dict[str, str]
    levels: dict[str, str]


def habits_of(site: Site, player: Player) -> Habits:
    """Only those that were chosen."""
    chosen = {name: value for name, value in _stored(site, player).items() if is_valid(name, value)}

    def by_game(kind: str) -> dict[str, str]:
        return {slug: chosen[f"{kind}:{slug}"] for slug in GAMES if f"{kind}:{slug}" in chosen}

    return {"modes": by_game("mode"), "levels": by_game("level")}
