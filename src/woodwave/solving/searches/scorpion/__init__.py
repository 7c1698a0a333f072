"""Scorpion's search, which is exact."""

import numpy as np

from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, meter_of
from woodwave.solving.kernel.suit_bits import PLACE_OF, bits_of, move_of, pile_holding
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.scorpion import depth_first
from woodwave.solving.searches.scorpion.board import FIRST_FLOOR, NO_CARD, SPOTS, Board
from woodwave.solving.verdicts import Verdict


class ScorpionSearch(Search):
    """A depth-first search over the sets of cards that have moved."""

    quick_nodes = 200_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position, and plays a win on the line."""
        outcome, moves = depth_first.solve(*_encode(line.start), meter_of(budget))
        for card, target in moves.tolist():
            line.play(_decode(line.position, card, target))
        return VERDICTS[outcome]


def _encode(position: Position) -> tuple[Board, int, Words]:
    """The columns, the face-down cards, and the stock from its top card."""
    covers = [NO_CARD] * SPOTS
    for floor, pile in enumerate(position.game.columns, start=FIRST_FLOOR):
        spot = floor
        for card in position[pile]:
            covers[spot] = PLACE_OF[card]
            spot = covers[spot]
    stock = np.array([PLACE_OF[card] for card in reversed(position[STOCK])], np.int64)
    return np.array(covers, np.int8), bits_of(position.face_down), stock


def _decode(position: Position, card: int, target: int) -> Move:
    if card == NO_CARD:
        return USE_STOCK
    if target >= FIRST_FLOOR:
        return move_of(position, card, position.game.columns[target - FIRST_FLOOR])
    return move_of(position, card, pile_holding(position, target))


SEARCH = ScorpionSearch()
