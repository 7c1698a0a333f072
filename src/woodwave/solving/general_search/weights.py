"""What each feature of a position costs. Weights only order the search, so no verdict rests on them."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from woodwave.rules.game import Game
from woodwave.rules.modes import Mode


class Weights(NamedTuple):
    """One for each feature that ``scoring`` measures."""

    step: int = 0
    same_progress: int = 0
    same_but_columns: int = 0
    foundation_spread: int = 0
    opening: int = 0
    opening_missing: int = 0
    cell_card: int = 0
    reserve_card: int = 0
    reserve_gap: int = 0
    reserve_wait: int = 0
    reserve_top_gap: int = 0
    reserve_top_missing: int = 0
    reserve_copy: int = 0
    reserve_last_chance: int = 0
    column_in_use: int = 0
    column_card: int = 0
    column_face_down: int = 0
    column_depth: int = 0
    column_break: int = 0
    column_blocker: int = 0
    column_over_wanted: int = 0
    column_bottom_gap: int = 0
    accepted: int = 0
    stock_card: int = 0
    waste_card: int = 0
    waste_lowness: int = 0
    waste_inversion: int = 0
    waste_step_back: int = 0
    waste_run: int = 0
    waste_under_reserve: int = 0
    waste_stranded: int = 0


# These two were fitted to the nodes that Wood and its relative take, so a weight means little by itself.
_ONE_PASS = Weights(
    same_progress=2590,
    same_but_columns=812,
    foundation_spread=67,
    opening=-867,
    opening_missing=-964,
    cell_card=3000,
    reserve_card=15316,
    reserve_gap=315,
    reserve_wait=124,
    reserve_top_gap=821,
    reserve_top_missing=1833,
    reserve_copy=2954,
    reserve_last_chance=1369,
    column_in_use=616,
    column_card=-723,
    column_face_down=3000,
    column_break=3000,
    column_blocker=2000,
    column_over_wanted=184,
    column_bottom_gap=419,
    accepted=-1174,
    waste_card=920,
    waste_lowness=696,
    waste_inversion=114,
    waste_step_back=13,
    waste_run=-1593,
    waste_under_reserve=1147,
    waste_stranded=606,
)
_ONE_PASS_BY_HAND = Weights(
    same_progress=1399,
    same_but_columns=486,
    foundation_spread=33,
    opening=-664,
    opening_missing=-651,
    cell_card=3000,
    reserve_card=10119,
    reserve_gap=429,
    reserve_wait=48,
    reserve_top_gap=911,
    reserve_top_missing=3377,
    reserve_copy=1298,
    reserve_last_chance=2233,
    column_in_use=3161,
    column_card=965,
    column_face_down=3000,
    column_break=3000,
    column_blocker=2000,
    column_over_wanted=291,
    column_bottom_gap=388,
    accepted=-926,
    waste_card=4278,
    waste_lowness=748,
    waste_inversion=164,
    waste_step_back=86,
    waste_run=-1406,
    waste_under_reserve=618,
    waste_stranded=327,
)
_OPEN = Weights(
    step=130,
    same_progress=500,
    cell_card=2500,
    reserve_card=4000,
    column_in_use=1500,
    column_card=1000,
    column_face_down=2000,
    column_break=1000,
    column_blocker=1000,
    column_over_wanted=300,
    stock_card=2000,
    waste_card=2000,
)
# These three were fitted to the nodes that Yukon and the two Klondikes take.
_DIGGING = _OPEN._replace(column_card=1600, column_depth=250)
_DIGGING_BY_ONES = _OPEN._replace(step=0, column_card=400, stock_card=1300, waste_card=1300)
_DIGGING_BY_THREES = _OPEN._replace(
    same_progress=1300, column_card=400, column_face_down=500, column_depth=250, column_break=-800
)
_MOST_CROWDING = 6000


def weights_for(game: Game, mode: Mode) -> Weights:
    """A waste that never comes round again calls for its own care, and so do face-down cards."""
    if game.description.has_waste and not game.redeals:
        return _ONE_PASS if mode is Mode.ALWAYS else _ONE_PASS_BY_HAND
    if not (game.has_modes and any(game.description.columns.face_down)):
        return _OPEN
    if not game.description.has_waste:
        return _DIGGING
    return _DIGGING_BY_ONES if game.description.stock.turn == 1 else _DIGGING_BY_THREES


@lru_cache(maxsize=128)
def varied(weights: Weights, variation: int) -> Weights:
    """Other weights for a fresh start, the same on every machine. Variation 0 changes nothing."""
    if not variation:
        return weights
    random = Random(variation)
    scaled = Weights(*(int(weight * 4 * random.random() ** 2) for weight in weights))
    return scaled._replace(same_progress=int(_MOST_CROWDING * (1 + 3 * random.random()) / 4))
