"""Flow: Wave Motion with building on the reserves."""

from typing import ClassVar

from woodwave.rules.games.wave_motion import DEEPEST_RESERVE, WaveMotion
from woodwave.rules.moves import Move
from woodwave.rules.piles import Kind, Pile
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES


class Flow(WaveMotion):
    """The rules of Flow."""

    slug = "flow"
    title = "Flow"
    summary = "Wave Motion with more room to think: you may build on the reserve piles too."
    relatives = ("wave-motion", "scorpion", "freecell")
    capacity: ClassVar = {}

    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """Runs move together, off a reserve too."""
        return self.run_objection(position, source, count)

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """A reserve is built on like a build pile, for as long as it has cards."""
        if move.target.kind is Kind.RESERVE and not position[move.target]:
            return SENTENCES["reserve_stays_empty"]
        return self.building_objection(position, move)

    def pile_fault(self, position: Position, pile: Pile) -> str | None:
        """A reserve grows past its deal only by building."""
        if pile.kind is Kind.RESERVE:
            return self.column_order.fault(position[pile][DEEPEST_RESERVE - 1 :], position.base)
        return super().pile_fault(position, pile)
