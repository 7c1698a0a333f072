"""Turning the stock. The talon's cards keep their order, so a turn changes only the waste's size."""

from woodwave.solving.kernel.compiler import helper

CARDS_A_TURN = 3

NEVER = -1


@helper
def after_turn(waste_size: int, talon_size: int) -> int:
    """The waste's size after one use of the stock."""
    return 0 if waste_size == talon_size else min(waste_size + CARDS_A_TURN, talon_size)


@helper
def turns_until(wanted_size: int, waste_size: int, talon_size: int) -> int:
    """How many uses of the stock give the waste that size, or ``NEVER``."""
    if wanted_size == talon_size or (
        wanted_size >= waste_size and (wanted_size - waste_size) % CARDS_A_TURN == 0
    ):
        return _turns_for(wanted_size - waste_size)
    if wanted_size % CARDS_A_TURN == 0:
        return _turns_for(talon_size - waste_size) + 1 + _turns_for(wanted_size)
    return NEVER


@helper
def comes_round(waste_size: int, talon_size: int) -> bool:
    """Whether every pass gives the waste this size. All such sizes can be reached from one another."""
    return waste_size == talon_size or waste_size % CARDS_A_TURN == 0


@helper
def _turns_for(cards: int) -> int:
    return (cards + CARDS_A_TURN - 1) // CARDS_A_TURN
