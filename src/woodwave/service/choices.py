"""The choices that a player's table remembers."""

import json
from contextlib import suppress

from pydantic import BaseModel, ConfigDict, StrictBool

from woodwave.service.player import Player

_PREFIX = "table:"


class TableChoices(BaseModel):
    """Every choice, with its default."""

    model_config = ConfigDict(extra="forbid")

    live_verdict: StrictBool = False


def load(player: Player) -> TableChoices:
    """The player's choices. One that cannot be read falls back to its default."""
    choices = TableChoices()
    for name, value in player.choices().items():
        if name.startswith(_PREFIX):
            with suppress(ValueError):
                choices = TableChoices(
                    **choices.model_dump() | {name.removeprefix(_PREFIX): json.loads(value)}
                )
    return choices


def save(player: Player, changes: TableChoices) -> None:
    """Remembers the choices that were given, and leaves the others."""
    for name, value in changes.model_dump(mode="json", exclude_unset=True).items():
        player.remember(_PREFIX + name, json.dumps(value))
