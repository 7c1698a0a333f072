"""What each feature of a position costs. Weights only order the search, so no verdict rests on them."""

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


_ONE_PASS = Weights(
    same_progress=1800,
    same_but_columns=600,
    foundation_spread=50,
    opening=-1300,
    opening_missing=-700,
    cell_card=3000,
    reserve_card=14000,
    reserve_gap=480,
    reserve_wait=150,
    reserve_top_gap=700,
    reserve_top_missing=2400,
    reserve_copy=3000,
    reserve_last_chance=2000,
    column_in_use=200,
    column_card=-500,
    column_face_down=3000,
    column_break=3000,
    column_blocker=2000,
    column_bottom_gap=300,
    accepted=-1000,
    waste_lowness=480,
    waste_inversion=150,
    waste_step_back=15,
    waste_run=-1200,
    waste_under_reserve=1000,
    waste_stranded=500,
)
_ONE_PASS_BY_HAND = _ONE_PASS._replace(
    column_in_use=2100, column_card=800, waste_card=3000, waste_step_back=80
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


def weights_for(game: Game, mode: Mode) -> Weights:
    """A waste that never comes round again calls for its own care."""
    if game.description.has_waste and not game.redeals:
        return _ONE_PASS if mode is Mode.ALWAYS else _ONE_PASS_BY_HAND
    return _OPEN
