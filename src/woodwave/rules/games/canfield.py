"""Canfield: a hidden reserve of thirteen, and a stock turned in threes without limit."""

from typing import ClassVar

from woodwave.rules.automatic import Mode
from woodwave.rules.cards import Card
from woodwave.rules.game import Game, across, transfer
from woodwave.rules.moves import Move
from woodwave.rules.orders import DOWN_ALTERNATING, UP_IN_SUIT
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Kind, Pile, numbered
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES

RESERVE_SIZE = 13
CARDS_A_TURN = 3


class Canfield(Game):
    """The rules of Canfield."""

    slug = "canfield"
    title = "Canfield"
    summary = "The casino classic: four columns, a hidden reserve of thirteen, and a stock turned in threes."
    relatives = ("wood", "blondes-and-brunettes", "freecell")
    piles = (*numbered(Kind.FOUNDATION, 4), RESERVE, *numbered(Kind.TABLEAU, 4), WASTE, STOCK)
    column_order = DOWN_ALTERNATING
    foundation_order = UP_IN_SUIT
    deals_base = True
    redeals = True
    capacity: ClassVar = {Kind.RESERVE: RESERVE_SIZE}

    def __init__(self) -> None:
        super().__init__()
        self._only_top_card = self.about_each_pile("only_top_card")

    def arrange(self, drawn: list[Card]) -> Position:
        """The reserve, one foundation card, whose rank is the base, then the columns."""
        dealt = RESERVE_SIZE + 1 + len(self.columns)
        piles = across(drawn[RESERVE_SIZE:dealt], (self.foundations[0], *self.columns))
        piles |= {RESERVE: drawn[:RESERVE_SIZE], STOCK: drawn[dealt:][::-1]}
        return self.position(piles, drawn[RESERVE_SIZE].rank)

    def visible(self, position: Position, pile: Pile) -> tuple[Card | None, ...]:
        """Only the reserve's top card shows."""
        cards = super().visible(position, pile)
        return (None,) * (len(cards) - 1) + cards[-1:] if pile == RESERVE else cards

    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """A column is always one run, so any top part of it moves."""
        if source.kind is not Kind.TABLEAU:
            return self._only_top_card[source]
        return None

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """Columns build down in alternating colours. With the reserve gone, a gap takes anything."""
        if move.target == RESERVE:
            return self.nothing_placed[RESERVE]
        return self.building_objection(position, move)

    def stock_objection(self, position: Position) -> str | None:
        """The waste can always become the stock again."""
        return None if position[STOCK] or position[WASTE] else SENTENCES["stock_and_waste_used"]

    def apply(self, position: Position, move: Move) -> Position:
        """A column that the move empties is filled at once from the reserve."""
        after = super().apply(position, move)
        if move.source.kind is Kind.TABLEAU and not after[move.source] and after[RESERVE]:
            return transfer(after, Move(RESERVE, move.source))
        return after

    def use_stock(self, position: Position) -> Position:
        """Turns three cards one by one; or, with the stock empty, turns the waste over."""
        stock, waste = position[STOCK], position[WASTE]
        if not stock:
            return position.with_piles({STOCK: waste[::-1], WASTE: ()})
        return position.with_piles({STOCK: stock[:-CARDS_A_TURN], WASTE: waste + stock[-CARDS_A_TURN:][::-1]})

    def stock_phrase(self, position: Position) -> str:
        """A redeal has its own words."""
        return super().stock_phrase(position) if position[STOCK] else "turn the waste over"

    def automatic_sources(self, mode: Mode) -> tuple[Pile, ...]:
        """Taking a card from the waste regroups the threes, so that is never safe."""
        return (RESERVE, *self.columns) if mode is Mode.SAFE else super().automatic_sources(mode)

    def pile_fault(self, position: Position, pile: Pile) -> str | None:
        """A gap would have been filled."""
        if pile.kind is Kind.TABLEAU and not position[pile] and position[RESERVE]:
            return "a column is never empty while the reserve has a card"
        return super().pile_fault(position, pile)
