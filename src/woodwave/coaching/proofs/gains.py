"""Progress that no move can undo, and the shortest way to some."""

from collections import deque
from collections.abc import Hashable
from functools import lru_cache
from itertools import pairwise

from woodwave.play.taps import moves_for_tapping
from woodwave.rules.automatic import next_automatic_move, play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.objections import legal_moves
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Kind, Pile
from woodwave.rules.position import Position

_MOST_POSITIONS = 400


def work_left(position: Position) -> int:
    """A count that no move raises. A move that lowers it is a *gain*."""
    game, base = position.game, position.base
    left = 0 if game.take_backs else -_built(position)
    for pile, cards in zip(game.piles, position.piles, strict=True):
        if pile in (WASTE, STOCK):
            left += len(cards)
        elif cards and pile.kind in (Kind.RESERVE, Kind.TABLEAU):
            # A move puts cards down only in order, and never on an empty reserve. A card that is dealt
            # onto a column out of order has left the stock, which makes up for it.
            left += sum([not game.column_order.allows(card, below, base) for below, card in pairwise(cards)])
            left += pile.kind is Kind.RESERVE
    return left


def outline(position: Position) -> Hashable:
    """Equal for positions that differ only by swapping piles that the rules treat alike."""
    game = position.game
    piles = tuple(sorted(zip([pile.kind for pile in game.piles], position.piles, strict=True)))
    numbered: tuple[Pile, ...] = (RESERVE,) if "reserve" in game.description.columns.refill else ()
    if STOCK in game.index and WASTE not in game.index and position[STOCK]:
        numbered += game.columns
    return piles, position.hidden, *(position[pile] for pile in numbered)


def may_circle(position: Position, move: Move, mode: Mode) -> bool:
    """Whether the move could bring back this position for some callers, who see another one after it.

    One who builds first sends a card that is taken back straight up again. For one who forgets the stock,
    a redeal hides it again, and only a card that can be played as it turns up is sure not to be passed.
    """
    if move.is_take_back:
        return next_automatic_move(position.play(move), mode) is not None
    return move.uses_stock and not position[STOCK] and not _next_pass_offers_a_card(position)


def _next_pass_offers_a_card(position: Position) -> bool:
    position = position.play(USE_STOCK).play(USE_STOCK)
    while position[STOCK]:
        if any(move.source == WASTE for move in legal_moves(position)):
            return True
        position = position.play(USE_STOCK)
    return False


@lru_cache(maxsize=64)
def way_to_progress(start: Position, mode: Mode) -> tuple[Move, ...]:
    """The fewest moves, with no take-back, to a gain or to one more card built. Empty if none is near."""
    left, built = work_left(start), _built(start)
    seen = {outline(start)}
    waiting: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    while waiting and len(seen) < _MOST_POSITIONS:
        position, way = waiting.popleft()
        for move in sorted(moves_for_tapping(position), key=lambda move: move.uses_stock):
            if move.is_take_back or may_circle(position, move, mode):
                continue
            after, _ = play_turn(position, move, mode)
            if (key := outline(after)) in seen:
                continue
            if _built(after) > built or work_left(after) < left or after.won:
                return (*way, move)
            seen.add(key)
            waiting.append((after, (*way, move)))
    return ()


def _built(position: Position) -> int:
    return sum(map(len, position.piles[: len(position.game.foundations)]))
