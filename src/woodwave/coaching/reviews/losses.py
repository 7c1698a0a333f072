"""Why a game cannot be won after a move, in terms of the cards."""

from woodwave.coaching.reviews.turns import Turn


def why_lost(turn: Turn) -> str:
    """For a move that is proved to lose."""
    return "The solver has tried every way on from here, and none wins."
