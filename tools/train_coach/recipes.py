"""What each shipped network is trained on."""

from typing import NamedTuple

from woodwave.rules.modes import Mode


class Recipe(NamedTuple):
    """One network."""

    game: str
    modes: tuple[Mode, ...]
    """Self-play takes these in turn."""
    games: int
    rate: float
    calibration_games: int
    """For each mode."""
    start_from: str | None = None
    """The recipe whose weights this one goes on from. It starts from nothing itself."""


_MOSTLY_SAFE = (Mode.SAFE, Mode.SAFE, Mode.ALWAYS)

RECIPES = {
    "wood-always": Recipe("wood", (Mode.ALWAYS,), 300_000, 0.004, 2_000),
    "wood-safe": Recipe("wood", (Mode.SAFE,), 60_000, 0.002, 3_000, "wood-always"),
    "blondes-and-brunettes": Recipe(
        "blondes-and-brunettes", _MOSTLY_SAFE, 60_000, 0.002, 6_000, "wood-always"
    ),
    "canfield": Recipe("canfield", _MOSTLY_SAFE, 200_000, 0.003, 2_000),
    "scorpion": Recipe("scorpion", (Mode.SAFE,), 300_000, 0.003, 4_000),
}
