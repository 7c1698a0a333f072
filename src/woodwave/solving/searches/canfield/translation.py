"""From a position to the search's terms, and from the search's moves to the player's."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from woodwave.rules.automatic import foundation_openings, next_automatic_move
from woodwave.rules.cards import PACK, Card
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Pile
from woodwave.rules.position import Position
from woodwave.solving.line import Line
from woodwave.solving.searches.canfield.card_sets import FIRST_TWINS, LEVEL, place_of
from woodwave.solving.searches.canfield.moves import ANY_PARENT, FOUNDATION, GAP, NOWHERE, read_move
from woodwave.solving.searches.canfield.state import Deal, State


def encode(position: Position, mode: Mode) -> tuple[State, Deal]:
    """The position as the search holds it."""
    game, always = position.game, mode is Mode.ALWAYS

    def bits(pile: Pile) -> list[int]:
        return [1 << place_of(card, position.base) for card in position[pile]]

    columns = [bits(pile) for pile in game.columns if position[pile]]
    talon = bits(WASTE) + bits(STOCK)[::-1]
    on_second = [card for column in columns for parent, card in pairwise(column) if not parent & FIRST_TWINS]
    state = State(
        reserve_size=len(position[RESERVE]),
        waste_size=len(position[WASTE]),
        built=sum(sum(bits(pile)) for pile in game.foundations),
        talon=sum(talon),
        tableau=sum(map(sum, columns)),
        bottoms=sum(column[0] for column in columns),
        on_second=sum(on_second) if always else 0,
    )
    turn = min(game.description.stock.turn, len(PACK))
    whole_turns = sum(1 << cards for cards in range(0, len(PACK) + 1, turn))
    reserve = np.array([0, *bits(RESERVE)], np.int64)
    return state, Deal(reserve, np.array(talon, np.int64), always, turn, whole_turns)


class Player:
    """Plays the search's moves on a line, and adds the turns that they take for granted."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._columns = line.start.game.columns
        self._place_of = {card: place_of(card, line.start.base) for card in PACK}
        self._card_at = {place: card for card, place in self._place_of.items()}

    def play(self, moves: Iterable[int]) -> None:
        """Plays a win."""
        self._build_safe_cards()
        for place, target, turns in map(read_move, moves):
            for _ in range(turns):
                self._line.play(USE_STOCK)
            # A safe card may have gone up by itself as it was turned.
            if target != NOWHERE and not self._is_built(self._card_at[place]):
                self._move(self._card_at[place], target)
            self._build_safe_cards()

    def _is_built(self, card: Card) -> bool:
        position = self._line.position
        return any(card in position[pile] for pile in position.game.foundations)

    def _build_safe_cards(self) -> None:
        if self._line.mode is not Mode.ALWAYS:
            while move := next_automatic_move(self._line.position, Mode.SAFE):
                self._line.play(move)

    def _move(self, card: Card, target: int) -> None:
        if target == FOUNDATION:
            self._uncover(card)
            pile = foundation_openings(self._line.position)[card]
        elif target == ANY_PARENT:
            pile = self._room_for(card)
        elif target == GAP:
            pile = self._gap() if self._line.mode is Mode.ALWAYS else self._room_for(card)
        else:
            pile, _ = self._find(self._card_at[target])
        self._carry(card, pile)

    def _uncover(self, card: Card) -> None:
        pile, count = self._find(card)
        if count > 1:
            child = self._line.position[pile][1 - count]
            self._carry(child, self._room_for(child))

    def _room_for(self, card: Card) -> Pile:
        return self._free_parent(card) or self._gap()

    def _free_parent(self, card: Card) -> Pile | None:
        """A column whose top card takes this one."""
        twins = (self._place_of[card] + LEVEL) // 2
        for pile in self._columns:
            if (cards := self._line.position[pile]) and self._place_of[cards[-1]] // 2 == twins:
                return pile
        return None

    def _gap(self) -> Pile:
        """An empty column. The search joins runs at once, and the player only when one is needed."""
        position = self._line.position
        for pile in self._columns:
            if not position[pile]:
                return pile
        source, target = next(
            (pile, target) for pile in self._columns if (target := self._free_parent(position[pile][0]))
        )
        self._line.play(Move(source, target, len(position[source])))
        return source

    def _carry(self, card: Card, target: Pile) -> None:
        source, count = self._find(card)
        self._line.play(Move(source, target, count))

    def _find(self, card: Card) -> tuple[Pile, int]:
        """The card's pile, and how many cards move with it, itself included."""
        position = self._line.position
        pile = next(pile for pile in (*self._columns, RESERVE, WASTE) if card in position[pile])
        return pile, len(position[pile]) - position[pile].index(card)
