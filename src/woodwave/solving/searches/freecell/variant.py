"""Which game of FreeCell's family is being searched. It is data, so one compiled search serves them all."""

from typing import NamedTuple

from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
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


def variant_of(game: Game, mode: Mode) -> Variant:
    """Building that takes only needless cards is like none, since the search sends those home anyway.

    That is true of ``safe``. Where columns are built in suit, it is true of ``always`` too.
    """
    rules = game.description.columns
    in_suit = rules.build == "suit"
    return Variant(
        forced=mode is Mode.ALWAYS and not in_suit,
        cells=len(game.cells),
        columns=len(game.columns),
        colour=SAME_COLOUR if in_suit else OTHER_COLOUR,
        starters=KINGS if rules.gap == "king" else ALL_CARDS,
    )
