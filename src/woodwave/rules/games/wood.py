"""Wood: two decks, foundations in alternating colours, and one pass through the stock."""

from typing import ClassVar

from woodwave.rules.automatic import Mode
from woodwave.rules.cards import Card
from woodwave.rules.game import Game, across
from woodwave.rules.moves import Move
from woodwave.rules.orders import DOWN_ALTERNATING, UP_ALTERNATING
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Kind, Pile, numbered
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES

RESERVE_SIZE = 10


class Wood(Game):
    """The rules of Wood."""

    slug = "wood"
    title = "Wood"
    summary = (
        "Two decks, one pass through the stock, and eight foundations that climb in alternating colours."
    )
    relatives: ClassVar[tuple[str, ...]] = ("canfield", "blondes-and-brunettes")
    piles: ClassVar[tuple[Pile, ...]] = (
        *numbered(Kind.FOUNDATION, 8),
        RESERVE,
        *numbered(Kind.TABLEAU, 8),
        WASTE,
        STOCK,
    )
    column_order = DOWN_ALTERNATING
    foundation_order = UP_ALTERNATING
    decks = 2
    deals_base = True
    take_backs = True
    default_mode = Mode.ALWAYS
    counted_by_mode = True
    capacity: ClassVar = {Kind.RESERVE: RESERVE_SIZE}

    def __init__(self) -> None:
        super().__init__()
        self._one_at_a_time = self.about_each_pile("one_at_a_time")

    def arrange(self, drawn: list[Card]) -> Position:
        """The first card's rank is the base, and all eight of that rank start the foundations."""
        base = drawn[0].rank
        others = [card for card in drawn if card.rank != base]
        dealt = RESERVE_SIZE + len(self.columns)
        piles = across([card for card in drawn if card.rank == base], self.foundations)
        piles |= across(others[RESERVE_SIZE:dealt], self.columns)
        piles |= {RESERVE: others[:RESERVE_SIZE], STOCK: others[dealt:][::-1]}
        return self.position(piles, base)

    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """Runs never move."""
        return self._one_at_a_time[source]

    def placing_objection(self, position: Position, move: Move) -> str | None:
        """Columns build down in alternating colours, never from the reserve; a gap waits for the waste."""
        if move.target == RESERVE:
            return self.nothing_placed[RESERVE]
        if move.source == RESERVE:
            return SENTENCES["reserve_to_foundation"]
        if not position[move.target] and move.source != WASTE:
            return SENTENCES["gap_takes_waste"]
        return self.building_objection(position, move)
