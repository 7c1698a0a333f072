"""Which game of FreeCell's family is being searched. It is data, so one compiled search serves them all."""

from typing import NamedTuple

from woodwave.engine.playing import ALWAYS
from woodwave.engine.state import GAP_KING, IN_SUIT, Rules
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.freecell.cards import ALL_CARDS, KINGS, OTHER_COLOUR, SAME_COLOUR


class Variant(NamedTuple):
    """The rules that differ within the family."""

    forced: bool
    """Whether cards that a win might need go home at once too."""
    cells: int
    columns: int
    colour: int
    """``OTHER_COLOUR`` if columns are built in alternating colours, or ``SAME_COLOUR`` if in suit."""
    starters: int
    """The cards that an empty column takes."""


@helper
def variant_of(rules: Rules, mode: int) -> Variant:
    """Building that takes only needless cards is like none, since the search sends those home anyway.

    That is true of ``safe``. Where columns are built in suit, it is true of ``always`` too.
    """
    in_suit = rules.column_order == IN_SUIT
    return Variant(
        mode == ALWAYS and not in_suit,
        rules.first_reserve - rules.first_cell,
        rules.waste - rules.first_column,
        SAME_COLOUR if in_suit else OTHER_COLOUR,
        KINGS if rules.gap == GAP_KING else ALL_CARDS,
    )
