"""Scorpion: any face-up card moves, with all that covers it."""

from dataclasses import replace
from itertools import pairwise

from woodwave.rules.cards import KING, SUIT_LENGTH, Card
from woodwave.rules.game import Game, across, transfer
from woodwave.rules.moves import Move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import STOCK, Kind, Pile, numbered
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES

STOCK_SIZE = 3
COLUMNS_WITH_HIDDEN_CARDS = 4
HIDDEN_DEPTH = 3


class Scorpion(Game):
    """The rules of Scorpion."""

    slug = "scorpion"
    title = "Scorpion"
    summary = "Lift any face-up card with all that covers it, and untangle four suits from king to ace."
    relatives = ("wave-motion", "flow", "freecell")
    piles = (*numbered(Kind.TABLEAU, 7), STOCK)
    column_order = DOWN_IN_SUIT

    def arrange(self, drawn: list[Card]) -> Position:
        """Seven rows of seven, with the bottom three cards of the first four columns face down."""
        piles = across(drawn[:-STOCK_SIZE], self.columns)
        hidden = [piles[column][: self.hidden_depth(column)] for column in self.columns]
        position = self.position(piles | {STOCK: drawn[-STOCK_SIZE:][::-1]})
        return replace(position, face_down=frozenset().union(*hidden))

    def hidden_depth(self, pile: Pile) -> int:
        """Three, in the first four columns."""
        return HIDDEN_DEPTH if pile in self.columns[:COLUMNS_WITH_HIDDEN_CARDS] else 0

    def is_won(self, position: Position) -> bool:
        """Won when four columns each hold a whole suit in order, face up."""
        return not position.face_down and all(
            len(cards) == SUIT_LENGTH == self.column_order.run_length(cards, position.base)
            for cards in position.piles
            if cards
        )

    def progress(self, position: Position) -> tuple[int, ...]:
        """Cards seen, and cards that lie on the next of their suit."""
        pairs = (pair for column in self.columns for pair in pairwise(position[column]))
        in_order = sum(self.column_order.allows(card, below, position.base) for below, card in pairs)
        return -len(position[STOCK]), -len(position.face_down), in_order

    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """The cards on top come along in whatever order."""
        return SENTENCES["face_down"] if position[source][-count] in position.face_down else None

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """Onto the next higher card of the suit, or a king into an empty column."""
        if not position[move.target] and position[move.source][-move.count].rank != KING:
            return SENTENCES["gap_takes_king"]
        return self.building_objection(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        """A face-down card that comes to the top turns over."""
        after = super().apply(position, move)
        uncovered = after.face_down.intersection(after[move.source][-1:])
        return replace(after, face_down=after.face_down - uncovered) if uncovered else after

    def use_stock(self, position: Position) -> Position:
        """Deals the stock face up to the first three columns."""
        for column in self.columns[:STOCK_SIZE]:
            position = transfer(position, Move(STOCK, column))
        return position

    def stock_phrase(self, position: Position) -> str:
        """The stock is dealt, not turned."""
        return "deal the stock"

    def obvious_move(self, position: Position) -> Move | None:
        """With every card in sight: a run that joins its suit, or a king's run that steps off other cards."""
        if position.face_down or position[STOCK]:
            return None
        for source in self.columns:
            count = self.column_order.run_length(position[source], position.base)
            for move in (Move(source, target, count) for target in self.columns if count):
                if (position[move.target] or count < len(position[source])) and not self.drop_objection(
                    position, move
                ):
                    return move
        return None

    def pile_fault(self, position: Position, pile: Pile) -> str | None:
        """A column can be in any order, and the stock goes all at once."""
        cards = position[pile]
        if pile == STOCK and len(cards) not in (0, STOCK_SIZE):
            return f"it holds {STOCK_SIZE} cards or none, not the {len(cards)} that end with {cards[-1]}"
        return None
