"""Flow's search, which is exact."""

import numpy as np

from woodwave.rules.game import Game
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import VERDICTS, WON, meter_of
from woodwave.solving.kernel.suit_bits import PLACE_OF, PLACES, bits_of
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.search import Search
from woodwave.solving.searches.flow import depth_first
from woodwave.solving.searches.flow.moves import list_moves, play_win
from woodwave.solving.verdicts import Verdict


class FlowSearch(Search):
    """A depth-first search over the sets of cards that have been uncovered."""

    quick_nodes = 200_000

    def run(self, line: Line, budget: Budget) -> Verdict:
        """Decides the position, and plays a win on the line."""
        start = line.start
        opened, tops, beneath = _encode(start)
        outcome, choices = depth_first.solve(opened, tops, beneath, meter_of(budget))
        if outcome == WON:
            bottoms = bits_of(start[pile][0] for pile in start.game.columns if start[pile])
            play_win(line, opened, tops, bottoms, beneath, choices)
        return VERDICTS[outcome]

    def warm_up(self, game: Game) -> None:
        """Also compiles the listing of moves, which only a win reaches."""
        super().warm_up(game)
        nothing = np.zeros(0, np.int64)
        list_moves(0, 0, 0, nothing, nothing)


def _encode(position: Position) -> tuple[int, int, Words]:
    """The open cards, the open heads in the reserves, and the run beneath each head there."""
    game = position.game
    opened = bits_of(card for pile in game.columns for card in position[pile])
    tops, beneath = 0, np.zeros(PLACES, np.int64)
    for pile in game.reserves:
        head = run = 0
        for card in position[pile]:
            place = PLACE_OF[card]
            if not run >> place + 1 & 1:
                beneath[place], head, run = run, 1 << place, 0
            run |= 1 << place
        opened |= run
        tops |= head
    return opened, tops, beneath


SEARCH = FlowSearch()
