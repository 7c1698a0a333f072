"""A plain search over the rules alone, for any game: the judge of the compiled searches' verdicts."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush

from woodwave.play.progress import progress
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.piles import STOCK, WASTE, Kind
from woodwave.rules.position import Position


def exhaustive_verdict(
    position: Position, mode: str, build_first: bool = True, limit: int = 20_000, sorts_piles: bool = True
) -> str | None:
    """``"winnable"`` or ``"lost"``, or None if that takes more than ``limit`` positions."""
    for count, reached in enumerate(reachable(position, mode, build_first, sorts_piles), start=1):
        if reached.won:
            return "winnable"
        if count > limit:
            return None
    return "lost"


def reachable(
    position: Position, mode: str, build_first: bool = True, sorts_piles: bool = True
) -> Iterator[Position]:
    """Every position in which it can be the player's turn. Those furthest on are followed first.

    ``sorts_piles`` is right for the built-in games, but not for every description.
    """
    identity_of = _identity if sorts_piles else lambda position: position
    mode = Mode(mode)
    start = build(position, mode)[0] if build_first else position
    seen = {identity_of(start)}
    waiting = [(0, 0, start)]
    yield start
    while waiting:
        *_, position = heappop(waiting)
        for move in position.legal_moves():
            after, _ = play_turn(position, move, mode)
            if (identity := identity_of(after)) not in seen:
                seen.add(identity)
                heappush(waiting, (-sum(progress(after)), len(seen), after))
                yield after


def _identity(position: Position) -> Hashable:
    """The position, but for the order of its foundations, its cells and its columns.

    Only automatic building tells such piles apart, to break a tie: between cards of one rank and colour
    where suits do not matter, and between cards that both go up where they do.
    A stock without a waste deals onto particular columns, so these keep their order while it lasts.
    """
    game = position.game
    deals_to_columns = STOCK in game.index and WASTE not in game.index and position[STOCK]
    columns = [(position[pile], position.visible(pile).count(None)) for pile in game.columns]
    return (
        *(columns if deals_to_columns else sorted(columns)),
        *sorted(position[pile] for pile in game.foundations),
        *sorted(position[pile] for pile in game.piles_of(Kind.CELL)),
        *(position[pile] for pile in game.piles_of(Kind.RESERVE, Kind.WASTE, Kind.STOCK)),
    )
