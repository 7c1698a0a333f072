"""Blondes and Brunettes: Wood with nine columns that fill themselves, and one foundation to start."""

from woodwave.rules.automatic import Mode
from woodwave.rules.cards import Card
from woodwave.rules.game import across, transfer
from woodwave.rules.games.wood import RESERVE_SIZE, Wood
from woodwave.rules.moves import Move
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Kind, Pile, numbered
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES


class BlondesAndBrunettes(Wood):
    """The rules of Blondes and Brunettes."""

    slug = "blondes-and-brunettes"
    title = "Blondes and Brunettes"
    summary = "Like Wood, with nine columns that refill themselves and only one foundation started for you."
    relatives = ("wood", "canfield")
    piles = (*numbered(Kind.FOUNDATION, 8), RESERVE, *numbered(Kind.TABLEAU, 9), WASTE, STOCK)
    take_backs = False
    default_mode = Mode.SAFE
    counted_by_mode = False

    def arrange(self, drawn: list[Card]) -> Position:
        """The reserve, the columns, then one foundation card, whose rank is the base."""
        dealt = RESERVE_SIZE + len(self.columns)
        piles = across(drawn[RESERVE_SIZE : dealt + 1], (*self.columns, self.foundations[0]))
        piles |= {RESERVE: drawn[:RESERVE_SIZE], STOCK: drawn[:dealt:-1]}
        return self.position(piles, drawn[dealt].rank)

    def apply(self, position: Position, move: Move) -> Position:
        """A column that the move empties is filled at once from the waste, or else from the stock."""
        after = super().apply(position, move)
        if move.source.kind is Kind.TABLEAU and not after[move.source] and (after[WASTE] or after[STOCK]):
            return transfer(after, Move(WASTE if after[WASTE] else STOCK, move.source))
        return after

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """A column is empty only when nothing is left to fill it."""
        if move.target.kind is Kind.TABLEAU and not position[move.target]:
            return SENTENCES["gap_stays_empty"]
        return super().placing_objection(position, move)

    def pile_fault(self, position: Position, pile: Pile) -> str | None:
        """A gap would have been filled."""
        if pile.kind is Kind.TABLEAU and not position[pile] and (position[WASTE] or position[STOCK]):
            return "a column is never empty while the waste or the stock has a card"
        return super().pile_fault(position, pile)
