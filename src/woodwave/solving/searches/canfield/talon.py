"""Turning the stock. The talon's cards keep their order, so a turn changes only the waste's size."""

from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.canfield.state import Deal

NEVER = 99
"""More turns than any size takes."""


@helper
def after_turn(waste_size: int, talon_size: int, deal: Deal) -> int:
    """The waste's size after one use of the stock."""
    return 0 if waste_size == talon_size else min(waste_size + deal.turn, talon_size)


@helper
def turns_until(wanted_size: int, waste_size: int, talon_size: int, whole_turns: int) -> int:
    """How many uses of the stock give the waste that size, or ``NEVER``."""
    if wanted_size == talon_size or (
        wanted_size >= waste_size and whole_turns >> wanted_size - waste_size & 1
    ):
        return _turns_for(wanted_size - waste_size, whole_turns)
    if whole_turns >> wanted_size & 1:
        return _turns_for(talon_size - waste_size, whole_turns) + 1 + _turns_for(wanted_size, whole_turns)
    return NEVER


@helper
def comes_round(waste_size: int, talon_size: int, whole_turns: int) -> bool:
    """Whether every pass gives the waste this size. All such sizes can be reached from one another."""
    return waste_size == talon_size or whole_turns >> waste_size & 1 != 0


@helper
def _turns_for(cards: int, whole_turns: int) -> int:
    return count_bits(whole_turns & (1 << cards) - 1)
