"""A game: its name, its description, and what follows from them before any card is dealt."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from woodwave.rules.cards import PACK, SUITS, Card
from woodwave.rules.description import Description
from woodwave.rules.modes import Mode, parse_mode
from woodwave.rules.orders import Order
from woodwave.rules.piles import STOCK, WASTE, Kind, Pile, numbered
from woodwave.rules.sentences import PILE_NOUNS, SENTENCES, say

# What clubs, diamonds, hearts and spades become in a pack of so many suits.
_SUITS_KEPT = {4: SUITS, 2: "SHHS", 1: "SSSS"}
_STANDARD_CELLS, _STANDARD_COLUMNS = 4, 8


class Listing(NamedTuple):
    """How the site presents a built-in game. ``games/index.toml`` explains it."""

    summary: str = ""
    relatives: Sequence[str] = ()
    parent: str | None = None
    counted_by_mode: bool = False


_UNLISTED = Listing()


class Game:
    """It holds no state. ``str(game)`` is its name."""

    def __init__(self, slug: str, description: Description, listing: Listing = _UNLISTED) -> None:
        self.slug, self.description, self._listing = slug, description, listing
        self.summary, self.relatives, self.parent, self.counted_by_mode = listing
        self.title, self.decks = description.title, description.decks
        self.default_mode = Mode(description.auto)
        self.has_foundations = description.goal == "foundations"
        self.has_modes = self.has_foundations and description.foundations.takes == "card"
        self.deals_base = description.foundations.base == "drawn"
        self.take_backs = description.foundations.take_back
        self.redeals = description.stock.redeal
        self.has_face_down = any(description.columns.face_down)
        self.takes_suits = self.has_foundations and not self.has_modes
        self.refills = bool(description.columns.refill)
        self.column_order = Order(-1, description.columns.build)
        self.foundation_order = Order(1, description.foundations.build)
        self.column_noun = SENTENCES["build_pile"] if description.goal == "columns" else PILE_NOUNS["t"]

        self.foundations = numbered(Kind.FOUNDATION, len(SUITS) * self.decks * self.has_foundations)
        self.cells = numbered(Kind.CELL, description.cells.count)
        self.reserves = numbered(Kind.RESERVE, len(description.reserves.cards))
        self.columns = numbered(Kind.TABLEAU, len(description.columns.cards))
        talon = (WASTE, STOCK) if description.has_waste else (STOCK,) if description.stock_size else ()
        self.piles = (*self.foundations, *self.cells, *self.reserves, *self.columns, *talon)
        self.index: dict[Pile | str, int] = {
            key: place for place, pile in enumerate(self.piles) for key in (pile, str(pile))
        }
        self._piles_of: dict[tuple[Kind, ...], tuple[Pile, ...]] = {}
        self.places = {kind: self._places(kind) for kind in Kind}
        """Where a position holds the piles of each kind, which are always side by side."""
        table = tuple(range(len(self.foundations), self.places[Kind.TABLEAU].stop))
        waste = (self.index[WASTE],) if description.has_waste else ()
        # Taking a card from a waste that is turned several at a time regroups them, so that is never safe.
        safe_waste = waste if description.stock.turn == 1 else ()
        self.building_sources = {Mode.ALWAYS: table + waste, Mode.SAFE: table + safe_waste}
        """The places of the piles whose top card may go up by itself."""
        self._names = {pile: self._name(pile) for pile in self.piles}

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game) and (self.slug, self.description) == (other.slug, other.description)
        )

    def __hash__(self) -> int:
        return hash(self.slug)

    def __reduce__(self) -> tuple[type["Game"], tuple[str, Description, Listing]]:
        return Game, (self.slug, self.description, self._listing)

    def __str__(self) -> str:
        return self.slug

    def __repr__(self) -> str:
        return f"<Game {self.slug}>"

    @cached_property
    def pack(self) -> tuple[Card, ...]:
        """Every card of the game."""
        return tuple(map(self.in_its_suits, PACK)) * self.decks

    def in_its_suits(self, card: Card) -> Card:
        """What a card of the full pack is in this game."""
        suit = _SUITS_KEPT[self.description.suits][SUITS.index(card.suit)]
        return card if suit == card.suit else Card(card.rank, suit)

    @cached_property
    def hides_cards(self) -> bool:
        """Whether a deal has cards that the player cannot see."""
        reserves = self.description.reserves
        hides_reserve = reserves.face_down and max(reserves.cards, default=0) > 1
        return STOCK in self.index or self.has_face_down or hides_reserve

    @cached_property
    def has_plain_board(self) -> bool:
        """Whether it has FreeCell's kinds of pile, so that other programs' boards can stand for it."""
        is_plain = self.decks == 1 and not (self.reserves or self.hides_cards or self.deals_base)
        return is_plain and self.has_modes and bool(self.cells)

    @cached_property
    def has_standard_notation(self) -> bool:
        """Whether moves may also be written like ``3a``."""
        fits = len(self.cells) <= _STANDARD_CELLS and len(self.columns) <= _STANDARD_COLUMNS
        return self.has_plain_board and fits and not self.take_backs

    def mode(self, name: str | None) -> Mode:
        """The building mode of that name, or the game's own."""
        return self.default_mode if name is None else parse_mode(name)

    def piles_of(self, *kinds: Kind) -> tuple[Pile, ...]:
        """The piles of these kinds, in layout order."""
        if kinds not in self._piles_of:
            self._piles_of[kinds] = tuple(pile for pile in self.piles if pile.kind in kinds)
        return self._piles_of[kinds]

    def pile_name(self, pile: Pile) -> str:
        """As a player says it: ``column 3``, ``the waste``."""
        return self._names[pile]

    def _places(self, kind: Kind) -> slice:
        places = [self.index[pile] for pile in self.piles_of(kind)]
        return slice(places[0], places[-1] + 1) if places else slice(0)

    def _name(self, pile: Pile) -> str:
        noun = self.column_noun if pile.kind is Kind.TABLEAU else PILE_NOUNS[pile.kind]
        template = "numbered_pile" if len(self.piles_of(pile.kind)) > 1 else "only_pile"
        return say(template, noun=noun, number=pile.number)
