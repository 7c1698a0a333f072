"""Wave Motion, by David Bernazzani: clear eight reserves onto eight build piles."""

from typing import ClassVar

from woodwave.rules.cards import Card
from woodwave.rules.game import Game, across
from woodwave.rules.moves import Move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import Kind, Pile, numbered
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES

DEEPEST_RESERVE = 7


class WaveMotion(Game):
    """The rules of Wave Motion."""

    slug = "wave-motion"
    title = "Wave Motion"
    summary = "Every card is face up: clear eight reserve piles onto eight build piles, down in suit."
    relatives: ClassVar[tuple[str, ...]] = ("flow", "scorpion", "freecell")
    piles = (*numbered(Kind.RESERVE, 8), *numbered(Kind.TABLEAU, 8))
    column_order = DOWN_IN_SUIT
    column_noun = SENTENCES["build_pile"]
    capacity: ClassVar = {Kind.RESERVE: DEEPEST_RESERVE}

    def arrange(self, drawn: list[Card]) -> Position:
        """Row by row across the reserves."""
        return self.position(across(drawn, self.reserves))

    def is_won(self, position: Position) -> bool:
        """Won when every card has left the reserves."""
        return not any(position.piles[: len(self.reserves)])

    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """A build pile is always one run, so any top part of it moves."""
        if source.kind is Kind.RESERVE:
            return SENTENCES["only_top_of_reserve"]
        return None

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """Build piles build down in suit, and an empty one takes anything."""
        if move.target.kind is Kind.RESERVE:
            return SENTENCES["nothing_on_reserve"]
        return self.building_objection(position, move)

    def obvious_move(self, position: Position) -> Move | None:
        """A move that starts no new run; or any card, once there is no choice or room for every card."""
        tops = {position[pile][-1]: pile for pile in self.reserves if position[pile]}
        runs = {position[pile][0]: pile for pile in self.columns if position[pile]}
        for target in runs.values():
            for card in self.column_order.followers(position[target][-1], position.base):
                if card in runs:
                    return Move(runs[card], target, len(position[runs[card]]))
                if card in tops:
                    return Move(tops[card], target)
        empty = [pile for pile in self.columns if not position[pile]]
        no_choice = len(tops) == 1 or sum(len(position[pile]) for pile in self.reserves) <= len(empty)
        for card, source in tops.items():
            heads_a_run = any(lower in runs for lower in self.column_order.followers(card, position.base))
            if empty and (no_choice or heads_a_run):
                return Move(source, empty[0])
        return None
