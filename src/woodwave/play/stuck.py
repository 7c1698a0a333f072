"""Whether a game can still get anywhere."""

from collections import deque
from collections.abc import Iterator
from operator import gt
from typing import NamedTuple

from woodwave.play.moment import Moment
from woodwave.play.progress import progress
from woodwave.rules.automatic import play_turn
from woodwave.rules.cards import Card, Cards
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.moving import apply
from woodwave.rules.objections import drop_objection
from woodwave.rules.piles import STOCK, WASTE, Pile
from woodwave.rules.position import Position

# The search runs inside a move's reply. With more positions than this, or more moves in one, it gives up.
_MOST_POSITIONS = 64
_MOST_CHOICES = 8
# Among face-down cards progress is near or there is none, so a longer search seldom runs and often decides.
_PATIENCE_WITH_FACE_DOWN = 4


class _Reached(NamedTuple):
    position: Position
    is_progress: bool
    choices: int
    """How many moves there were in the position before."""


class _Offers:
    """Cards that could be played from the waste. A pile is asked once for each top card that it has."""

    def __init__(self, cards: set[Card]) -> None:
        self._cards = cards
        self._asked: set[tuple[Pile, Cards]] = set()

    def has_taker(self, position: Position) -> bool:
        """Whether a pile that has not been asked would take one of them."""
        if not self._cards:
            return False
        tops = {(pile, position[pile][-1:]) for pile in position.game.piles if pile not in (WASTE, STOCK)}
        moves = [Move(WASTE, pile) for pile, _ in tops - self._asked]
        self._asked |= tops
        offered = (position.with_piles({WASTE: (card,)}) for card in self._cards if moves)
        return any(not drop_objection(each, move) for each in offered for move in moves)


def is_stuck(moment: Moment, legal: list[Move] | None = None) -> bool:
    """Whether no sequence of moves makes progress; in doubt, not. ``legal`` saves listing the moves again."""
    start, game = moment.position, moment.position.game
    if start.won:
        return False
    # Turning a stock that comes round changes nothing else, so its turns need not multiply the positions.
    comes_round = game.redeals and STOCK in game.index
    if comes_round and _is_progress(_all_turned(start), moment):
        return False
    offers = _Offers(_brought_up(start) if comes_round else set())
    if offers.has_taker(start):
        return False
    patience = _PATIENCE_WITH_FACE_DOWN if game.has_face_down else 1
    moves = start.legal_moves() if legal is None else legal
    return not any(
        reached.is_progress
        or reached.choices > _MOST_CHOICES * patience
        or count == _MOST_POSITIONS * patience
        or offers.has_taker(reached.position)
        for count, reached in enumerate(_explore(moment, moves, with_stock=not comes_round))
    )


def _brought_up(position: Position) -> set[Card]:
    """The cards that come to the top of the waste if the stock is only turned, again and again."""
    wastes = set()
    while position[WASTE] not in wastes:
        wastes.add(position[WASTE])
        position = apply(position, USE_STOCK)
    return {waste[-1] for waste in wastes if waste}


def _all_turned(position: Position) -> Position:
    return position.with_piles({WASTE: position[WASTE] + position[STOCK], STOCK: ()})


def _is_progress(position: Position, moment: Moment) -> bool:
    return position.won or any(map(gt, progress(position), moment.best))


def _explore(moment: Moment, first_moves: list[Move], *, with_stock: bool = True) -> Iterator[_Reached]:
    """Each new position, the nearest first."""
    game = moment.position.game
    kinds = [pile.kind for pile in game.piles]
    # Piles of one kind are interchangeable, so swapping two reaches nothing new.
    seen = {frozenset(zip(kinds, moment.position.piles, strict=True))}
    waiting = deque([moment.position])
    while waiting:
        position = waiting.popleft()
        moves = first_moves if position is moment.position else position.legal_moves()
        for move in moves:
            if move.uses_stock and not with_stock:
                continue
            after, _ = play_turn(position, move, moment.mode)
            if (key := frozenset(zip(kinds, after.piles, strict=True))) not in seen:
                seen.add(key)
                waiting.append(after)
                yield _Reached(after, _is_progress(after, moment), len(moves))
