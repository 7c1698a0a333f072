"""FreeCell: every card face up, and four cells to hold cards in."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

from woodwave.rules.cards import Card
from woodwave.rules.formats.board_files import read_board
from woodwave.rules.game import Game, across
from woodwave.rules.layout_words import Line
from woodwave.rules.moves import Move
from woodwave.rules.orders import DOWN_ALTERNATING, UP_IN_SUIT
from woodwave.rules.piles import Kind, Pile, numbered
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES, say

CELLS = numbered(Kind.CELL, 4)
DEEPEST_COLUMN = 7


class FreeCell(Game):
    """The rules of FreeCell."""

    slug = "freecell"
    title = "FreeCell"
    summary = "Every card is face up and nearly every deal can be won, with the deal numbers that you know."
    relatives = ("wave-motion", "flow", "scorpion", "canfield")
    piles = (*numbered(Kind.FOUNDATION, 4), *CELLS, *numbered(Kind.TABLEAU, 8))
    column_order = DOWN_ALTERNATING
    foundation_order = UP_IN_SUIT
    has_standard_notation = True
    capacity: ClassVar = {Kind.CELL: 1}

    def arrange(self, drawn: list[Card]) -> Position:
        """Row by row across the columns."""
        return self.position(across(drawn, self.columns))

    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """Only a run moves together."""
        return self.run_objection(position, source, count)

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """A cell holds one card. A run moves as far as the empty cells and columns could carry it."""
        if move.target.kind is Kind.CELL:
            return SENTENCES["cell_is_full"] if position[move.target] or move.count > 1 else None
        return self.building_objection(position, move) or self._room_objection(position, move)

    def _room_objection(self, position: Position, move: Move) -> str | None:
        if move.count == 1:
            return None
        cells = sum(not position[cell] for cell in CELLS)
        columns = sum(not position[column] for column in self.columns if column != move.target)
        most = (cells + 1) * 2**columns
        if move.count <= most:
            return None
        return _no_room(most, move.count, cells, columns, to_gap=not position[move.target])

    def pile_fault(self, position: Position, pile: Pile) -> str | None:
        """A column grows past its deal only by building."""
        if pile.kind is Kind.TABLEAU:
            return self.column_order.fault(position[pile][DEEPEST_COLUMN - 1 :], position.base)
        return super().pile_fault(position, pile)

    def read_board(self, text: str, build: Callable[[list[Line]], Position]) -> Position | None:
        """In columns, in rows, or as Solvitaire's JSON."""
        return read_board(text, len(self.columns), build)


@cache
def _no_room(most: int, count: int, cells: int, columns: int, *, to_gap: bool) -> str:
    return say(
        "no_room",
        cards=_counted(most, "cards"),
        count=count,
        cells=_counted(cells, "cells"),
        columns=_counted(columns, "other_columns" if to_gap else "columns"),
    )


def _counted(count: int, things: str) -> str:
    return say(f"{things}_one" if count == 1 else f"{things}_many", count=count or SENTENCES["none"])
