"""What a position costs, and how the beam is steered. No verdict rests on these numbers.

A *break* is a card that lies on one that it could not be built on. The weights were tuned by random search
on deals above 1,000,000, for the most wins from narrow beams.
"""

from typing import NamedTuple

from woodwave.rules.description import Description


class Weights(NamedTuple):
    """Those from ``blocked`` to ``wanted``, and the waste's like them, count for each such card beneath."""

    bottom: int = 0
    """The first card of a column."""
    bottom_height: int = 0
    first_gap: int = 0
    """Taken off for one empty column."""
    second_gap: int = 0
    in_suit: int = 0
    """A card that is built on its own suit."""
    in_suit_over_break: int = 0
    in_suit_blocked: int = 0
    off_suit: int = 0
    off_suit_over_break: int = 0
    broken: int = 0
    """A break."""
    broken_height: int = 0
    first_break: int = 0
    second_break: int = 0
    rising: int = 0
    """A break that is higher than the card that it lies on."""
    king: int = 0
    blocked: int = 0
    """A lower card of its suit."""
    blocked_twice: int = 0
    """Both copies of one."""
    lower: int = 0
    holder: int = 0
    """A card that it could be built on."""
    wanted: int = 0
    """A card that a foundation would take."""
    waste: int = 0
    """A card in the waste."""
    waste_height: int = 0
    waste_twin: int = 0
    waste_twin_to_come: int = 0
    waste_blocked: int = 0
    waste_blocked_twice: int = 0
    waste_lower: int = 0
    waste_wanted: int = 0
    awaited: int = 0
    """Taken off for a column whose top card could hold one of the stock's next few."""
    fill: int = 0
    """A gap that must be filled before the stock deals."""
    step: int = 0
    """Each move that is made before the stock is used."""
    crowding: int = 0
    """Each doubling of the positions in a level that have the same breaks."""
    patience: int = 0
    """How many moves a stage goes on for without a new least cost."""
    variants: int = 1
    """How many exits may share an outline."""


_WHOLE_SUITS = Weights(
    bottom=89,
    bottom_height=-2,
    first_gap=17,
    second_gap=-2,
    off_suit=66,
    off_suit_over_break=15,
    broken=64,
    broken_height=-2,
    first_break=16,
    second_break=17,
    rising=9,
    king=10,
    holder=5,
    fill=153,
    step=3,
    crowding=22,
    patience=3,
    variants=2,
)
_SINGLE_CARDS = Weights(
    bottom=114,
    bottom_height=-4,
    first_gap=21,
    second_gap=18,
    in_suit=22,
    in_suit_over_break=24,
    in_suit_blocked=7,
    off_suit=60,
    broken=74,
    broken_height=1,
    first_break=23,
    second_break=13,
    rising=9,
    king=-20,
    blocked=19,
    blocked_twice=26,
    lower=2,
    holder=-3,
    wanted=8,
    waste=139,
    waste_height=-2,
    waste_twin=7,
    waste_twin_to_come=10,
    waste_blocked=14,
    waste_blocked_twice=24,
    waste_wanted=2,
    awaited=8,
    step=1,
    crowding=15,
    patience=3,
    variants=2,
)


def weights_for(game: Description) -> Weights:
    """By what the foundations take."""
    return _WHOLE_SUITS if game.foundations.takes == "suit" else _SINGLE_CARDS
