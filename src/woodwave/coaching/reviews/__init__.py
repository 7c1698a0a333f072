"""The review of a game: what the player did, told apart from what the cards did."""

from collections.abc import Iterable, Mapping, Set

from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.marks import Mark
from woodwave.coaching.reviews.turns import turns_from
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


def review(
    position: Position,
    moves: Iterable[Move | str],
    auto: str | None = None,
    *,
    build_first: bool = True,
    stock_seen: bool = False,
) -> list[Mark]:
    """A mark for each of the player's moves, judged only by what could be seen when it was made.

    Leave out the automatic moves. ``build_first`` and ``stock_seen`` are as for ``coach``.
    """
    if not isinstance(position, Position):
        raise WoodwaveError(f"review takes a position from deal or parse, not {type(position).__name__}.")
    if isinstance(moves, bytes | bytearray | Set | Mapping) or not isinstance(moves, Iterable):
        raise WoodwaveError(f"review takes a list of moves, not {type(moves).__name__}.")
    mode = position.game.mode(auto)
    return judge(turns_from(position, moves, mode, build_first=build_first, stock_seen=stock_seen))
