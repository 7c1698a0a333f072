"""The themes, their words, and which of them a game has."""

from enum import StrEnum

from woodwave.rules.game import Game
from woodwave.rules.piles import STOCK
from woodwave.rules.sentences import speaker

_say = speaker("themes")


class Theme(StrEnum):
    """A kind of error. Each equals its key, which is stored, and is its anchor on a game's rules page."""

    EARLY_STOCK = "early-stock"
    EARLY_CELL = "early-cell"
    EARLY_GAP = "early-gap"
    MISSED_GAP = "missed-gap"
    HIDDEN_CARDS = "hidden-cards"
    WAITING_RESERVE = "waiting-reserve"
    OUT_OF_SUIT = "out-of-suit"
    EARLY_MOVE = "early-move"
    BURIED_CARD = "buried-card"
    EARLY_FOUNDATION = "early-foundation"
    LOOSE_RUN = "loose-run"
    DEEP_DIG = "deep-dig"
    EARLY_KING = "early-king"

    def __repr__(self) -> str:
        return repr(self.value)

    @property
    def label(self) -> str:
        """Its name in a player's words, with a capital and no full stop."""
        return _say(self.name.lower())

    @property
    def advice(self) -> str:
        """One sentence, which holds in every game that has the theme."""
        return _say(f"{self.name.lower()}_advice")


def themes_of(game: Game) -> list[Theme]:
    """The kinds of error that the game's rules leave room for."""
    rules, columns = game.description, game.description.columns
    spends_piles = rules.goal == "columns"
    mixes_suits = columns.build == "any" and rules.suits > 1
    has_theme = {
        # A stock that comes round one card at a time can always be turned back to where it was.
        Theme.EARLY_STOCK: STOCK in game.index and not (game.redeals and rules.stock.turn == 1),
        Theme.EARLY_CELL: bool(game.cells),
        Theme.EARLY_GAP: not spends_piles and columns.gap != "none",
        Theme.MISSED_GAP: not spends_piles and columns.gap != "king" and "reserve" not in columns.refill,
        Theme.HIDDEN_CARDS: game.has_face_down,
        Theme.WAITING_RESERVE: not spends_piles and bool(game.reserves) and rules.reserves.to == "anywhere",
        Theme.OUT_OF_SUIT: mixes_suits,
        Theme.EARLY_MOVE: not spends_piles and columns.lift != "card",
        # Where suits can be mixed, that is how a card gets buried.
        Theme.BURIED_CARD: rules.reserves.build if spends_piles else not mixes_suits,
        Theme.EARLY_FOUNDATION: game.has_modes,
        Theme.LOOSE_RUN: spends_piles,
        Theme.DEEP_DIG: spends_piles,
        Theme.EARLY_KING: spends_piles,
    }
    return [theme for theme in Theme if has_theme[theme]]
