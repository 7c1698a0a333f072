"""What each shipped network is trained on."""

from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.models import WEIGHTS, WEIGHTS_FOR_ALWAYS
from woodwave.coaching.planning.memory import GENERAL_FEATURES, WOOD_FEATURES
from woodwave.coaching.planning.weights import Effort
from woodwave.rules.games import FOLDER
from woodwave.rules.modes import Mode


class Recipe(NamedTuple):
    """One network."""

    game: str
    games: int
    rate: float
    practice: Effort
    """In self-play."""
    effort: Effort
    """In the coach that ships."""
    modes: tuple[Mode, ...] = (Mode.SAFE,)
    """Self-play takes these in turn."""
    consolation: float = 0.0
    """What a loss that gets far is worth at first."""
    calibration_games: int = 1_000
    """For each mode."""
    start_from: str | None = None
    """The recipe whose weights this one goes on from."""
    features: int = GENERAL_FEATURES
    most_bytes: int = 150_000
    reviewed_games: int = 400
    """The beginner's, for each mode. They give the real share of a drop."""

    @property
    def file(self) -> Path:
        """Where its weights are kept."""
        return FOLDER / self.game / (WEIGHTS_FOR_ALWAYS if self.modes == (Mode.ALWAYS,) else WEIGHTS)


_MOSTLY_SAFE = (Mode.SAFE, Mode.SAFE, Mode.ALWAYS)
_WOOD = Recipe(
    "wood",
    60_000,
    0.002,
    Effort(25, step_cost=0.004),
    Effort(130, 3, 12, step_cost=0.004),
    calibration_games=3_000,
    start_from="wood-always",
    features=WOOD_FEATURES,
    most_bytes=99_000,
)
_KLONDIKE = Recipe("klondike-draw-3", 120_000, 0.0015, Effort(40), Effort(300, 4), _MOSTLY_SAFE, 0.1, 1_200)
_CANFIELD = _KLONDIKE._replace(game="canfield", games=90_000, effort=Effort(200, 3), calibration_games=2_000)
_SPIDER = Recipe(
    "spider-2-suits",
    20_000,
    0.0007,
    Effort(100, neatness=0.03),
    Effort(1_500, neatness=0.03),
    consolation=0.3,
    calibration_games=500,
)

# Each comes after the one that it starts from.
RECIPES = {
    "wood-always": _WOOD._replace(
        games=300_000,
        rate=0.004,
        effort=Effort(80, 4, 25, step_cost=0.004),
        modes=(Mode.ALWAYS,),
        start_from=None,
    ),
    "spider-2-suits": _SPIDER,
    "klondike-draw-3": _KLONDIKE._replace(reviewed_games=210),
    "canfield": _CANFIELD._replace(
        games=240_000,
        effort=Effort(200, 4, 12, step_cost=0.004),
        modes=(Mode.SAFE, Mode.ALWAYS),
        calibration_games=3_000,
    ),
    "scorpion": Recipe(
        "scorpion",
        300_000,
        0.0015,
        Effort(25, step_cost=0.004),
        Effort(1_000, step_cost=0.004),
        consolation=0.1,
        calibration_games=3_000,
    ),
    "yukon": _KLONDIKE._replace(game="yukon", games=45_000),
    "forty-thieves": _KLONDIKE._replace(
        game="forty-thieves",
        games=15_000,
        rate=0.001,
        practice=Effort(20),
        effort=Effort(100, 3),
        consolation=0.4,
        calibration_games=300,
    ),
    "wood": _WOOD._replace(reviewed_games=190),
    "blondes-and-brunettes": _WOOD._replace(
        game="blondes-and-brunettes",
        effort=Effort(80, 3, 12, step_cost=0.004),
        modes=_MOSTLY_SAFE,
        most_bytes=150_000,
    ),
    "spider": _SPIDER._replace(game="spider", games=25_000, consolation=0.6, start_from="spider-2-suits"),
    "spider-1-suit": _SPIDER._replace(
        game="spider-1-suit",
        games=6_000,
        practice=Effort(100, neatness=0.08),
        effort=Effort(1_500, neatness=0.08),
        consolation=0.0,
        calibration_games=300,
        start_from="spider-2-suits",
    ),
    "klondike": _KLONDIKE._replace(
        game="klondike",
        games=40_000,
        rate=0.001,
        consolation=0.0,
        calibration_games=800,
        start_from="klondike-draw-3",
        reviewed_games=410,
    ),
    "canfield-draw-1": _CANFIELD._replace(
        game="canfield-draw-1",
        games=15_000,
        rate=0.001,
        consolation=0.0,
        calibration_games=800,
        start_from="canfield",
    ),
}


def with_general_features(recipe: Recipe) -> Recipe:
    """The rival that a game's own features must beat by two points."""
    if recipe.features == GENERAL_FEATURES:
        return recipe
    return recipe._replace(
        features=GENERAL_FEATURES,
        games=recipe.games // 5,
        rate=0.001,
        practice=Effort(25),
        effort=Effort(100, 4),
    )
