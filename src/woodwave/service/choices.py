"""The choices that a player's table remembers."""

import json
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from woodwave.rules.automatic import Mode
from woodwave.rules.games import GAMES
from woodwave.service import limits
from woodwave.service.player import Player
from woodwave.solving.catalogue import Level
from woodwave.storage import preferences

_PREFIX = "table:"
_PER_GAME: dict[str, tuple[str, ...]] = {"mode": tuple(Mode), "level": tuple(Level)}


class TableChoices(BaseModel):
    """Every choice, with its default."""

    model_config = ConfigDict(extra="forbid")

    live_verdict: StrictBool = False
    theme: Literal["dark", "light"] = "dark"
    back: Literal["blue", "red", "green", "black"] = "blue"
    four_colours: StrictBool = False
    large_faces: StrictBool = False
    left_handed: StrictBool = False
    speed: Literal["slow", "normal", "fast", "off"] = "normal"
    sound: StrictBool = False
    tap: Literal["move", "select"] = "move"
    guides_seen: Annotated[list[Annotated[str, Field(pattern="^[a-z-]{1,40}$")]], Field(max_length=8)] = []


def load(player: Player) -> TableChoices:
    """The player's choices. One that cannot be read falls back to its default."""
    stored = player.choices().items()
    valid = {name: value for name, value in stored if name.startswith(_PREFIX) and is_valid(name, value)}
    return TableChoices(**{name.removeprefix(_PREFIX): json.loads(value) for name, value in valid.items()})


def is_valid(name: str, value: str) -> bool:
    """Whether this release knows such a choice, as it is stored."""
    kind, _, subject = name.partition(":")
    with suppress(ValueError):
        if name.startswith(_PREFIX):
            return bool(TableChoices(**{subject: json.loads(value)}))
        return subject in GAMES and value in _PER_GAME.get(kind, ())
    return False


def save(player: Player, changes: TableChoices) -> None:
    """Remembers the choices that were given, and leaves the others."""
    with player.database.begin() as connection:
        player.before_storing(connection, limits.CHOICES)
        for name, value in changes.model_dump(mode="json", exclude_unset=True).items():
            preferences.save(connection, player.id, _PREFIX + name, json.dumps(value))
