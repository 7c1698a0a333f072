"""What every game shares. A game fills in its deal and its objections; the rest follows from them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import ClassVar

from woodwave.rules.automatic import Mode, next_automatic_move, parse_mode
from woodwave.rules.cards import ACE, Card, a_rank, of_rank
from woodwave.rules.layout_words import Line
from woodwave.rules.moves import USE_STOCK, Move, shared_move
from woodwave.rules.orders import Order
from woodwave.rules.piles import STOCK, WASTE, Kind, Pile
from woodwave.rules.position import Position
from woodwave.rules.sentences import PILE_NOUNS, SENTENCES, say

# Reading a member off an enum is slow, and these are read for every move.
_FOUNDATION = Kind.FOUNDATION
_FEW_CARDS = 12
_TURN_ONE = Move(STOCK, WASTE)


class Game(ABC):
    """The rules of one game. It holds no state: every method is given a position."""

    slug: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    relatives: ClassVar[tuple[str, ...]]
    piles: ClassVar[tuple[Pile, ...]]
    column_order: ClassVar[Order]
    foundation_order: ClassVar[Order]
    decks: ClassVar[int] = 1
    deals_base: ClassVar[bool] = False
    take_backs: ClassVar[bool] = False
    redeals: ClassVar[bool] = False
    """Whether the waste becomes the stock again, so that a player can come to know its order."""
    default_mode: ClassVar[Mode] = Mode.SAFE
    counted_by_mode: ClassVar[bool] = False
    """Whether the building mode changes the game so much that statistics keep the modes apart."""
    has_standard_notation: ClassVar[bool] = False
    """Whether moves may also be written like ``3a``."""
    column_noun: ClassVar[str] = PILE_NOUNS[Kind.TABLEAU]
    capacity: ClassVar[Mapping[Kind, int]] = {}
    """The most cards that a pile of some kinds can hold."""

    def __init__(self) -> None:
        self.index: dict[Pile | str, int] = {
            key: place for place, pile in enumerate(self.piles) for key in (pile, str(pile))
        }
        self.foundations = self.piles_of(Kind.FOUNDATION)
        self.reserves = self.piles_of(Kind.RESERVE)
        self.columns = self.piles_of(Kind.TABLEAU)
        self.has_foundations = bool(self.foundations)
        self._automatic_sources = self.piles_of(Kind.CELL, Kind.RESERVE, Kind.TABLEAU, Kind.WASTE)
        self._measured = [
            self._places(kind) for kind in (Kind.FOUNDATION, Kind.RESERVE, Kind.WASTE, Kind.STOCK)
        ]
        self._names = {pile: self._name(pile) for pile in self.piles}
        self.nothing_placed = self.about_each_pile("nothing_placed")

    # A game has no state, so copies and unpickled positions must compare equal to the originals.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.slug)

    def __str__(self) -> str:
        return self.slug

    # The table

    def piles_of(self, *kinds: Kind) -> tuple[Pile, ...]:
        """The piles of these kinds, in layout order."""
        return _piles_of(self, kinds)

    def pile_name(self, pile: Pile) -> str:
        """As a player says it: ``column 3``, ``the waste``."""
        return self._names[pile]

    def _name(self, pile: Pile) -> str:
        noun = self.column_noun if pile.kind is Kind.TABLEAU else PILE_NOUNS[pile.kind]
        template = "numbered_pile" if len(self.piles_of(pile.kind)) > 1 else "only_pile"
        return say(template, noun=noun, number=pile.number)

    def about_each_pile(self, template: str) -> dict[Pile, str]:
        """A sentence for each pile, made ahead because listing the legal moves meets it often."""
        return {pile: say(template, pile=name) for pile, name in self._names.items()}

    def _places(self, kind: Kind) -> slice:
        """Where a position holds the piles of one kind, which are always side by side."""
        places = [self.index[pile] for pile in self.piles_of(kind)]
        return slice(places[0], places[-1] + 1) if places else slice(0)

    def position(self, piles: Mapping[Pile, Sequence[Card]], base: int = ACE) -> Position:
        """The position with these piles, and the others empty. No rule is checked."""
        return Position(self, base, tuple(tuple(piles.get(pile, ())) for pile in self.piles))

    @abstractmethod
    def arrange(self, drawn: list[Card]) -> Position:
        """Deals the cards, given in the order drawn."""

    def visible(self, position: Position, pile: Pile) -> tuple[Card | None, ...]:
        """The pile as the player sees it, with None for each hidden card."""
        cards = position[pile]
        if pile == STOCK:
            return (None,) * len(cards)
        hidden = position.face_down
        return tuple([None if card in hidden else card for card in cards]) if hidden else cards

    def hidden_depth(self, pile: Pile) -> int:
        """How many cards at the bottom of a column are dealt face down."""
        return 0

    def is_won(self, position: Position) -> bool:
        """Whether every card is on a foundation, unless the game has another goal."""
        return not any(position.piles[len(self.foundations) :])

    def progress(self, position: Position) -> tuple[int, ...]:
        """Measures that rise on the way to a win. A game is stuck once none can reach a new high."""
        built, reserve, waste, stock = [sum(map(len, position.piles[places])) for places in self._measured]
        return built, -reserve, -waste - stock, -stock

    def pile_fault(self, position: Position, pile: Pile) -> str | None:
        """Why no game could have these cards on this pile, or None if one could."""
        cards = position[pile]
        if len(cards) > (most := self.capacity.get(pile.kind, len(cards))):
            return f"{cards[most]} is one too many, since it holds at most {most}"
        if pile.kind is Kind.FOUNDATION and cards:
            if cards[0].rank != position.base:
                return f"it must start with {a_rank(position.base)}, not {cards[0]}"
            return self.foundation_order.fault(cards, position.base)
        if pile.kind is Kind.TABLEAU:
            return self.column_order.fault(cards, position.base)
        return None

    def read_board(self, text: str, build: Callable[[list[Line]], Position]) -> Position | None:
        """The position in text that names no pile, if this game's players have such a way to write one."""
        return None

    # Which moves are legal

    def objection(self, position: Position, move: Move) -> str | None:
        """Why the move is not allowed, in the player's words, or None if it is."""
        if move.source not in self.index or move.target not in self.index:
            pile = move.target if move.source in self.index else move.source
            return say("no_stock" if pile == STOCK else "no_such_pile", game=self.title, pile=str(pile))
        if self.is_won(position):
            return SENTENCES["already_won"]
        if move.uses_stock:
            return self.stock_objection(position)
        return self.lift_objection(position, move.source, move.count) or self.drop_objection(position, move)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """The moves that meet no objection."""
        if position.won:
            return
        gaps, following = self._places_to_try(position)
        for source, cards in zip(self.piles, position.piles, strict=True):
            for count in range(1, len(cards) + 1):
                builds = following.get(cards[-count])
                if not (builds or gaps):
                    continue
                # Whatever stops some cards from being lifted stops more of them too.
                if self.lift_objection(position, source, count):
                    break
                for place in sorted(gaps + builds) if builds else gaps:
                    move = shared_move(source, self.piles[place], count)
                    if not self.drop_objection(position, move):
                        yield move
        if STOCK in self.index and not self.stock_objection(position):
            yield USE_STOCK

    def _places_to_try(self, position: Position) -> tuple[list[int], dict[Card, list[int]]]:
        """The gaps, and for each card the piles that it continues or starts. No game lets it go elsewhere."""
        gaps: list[int] = []
        following: dict[Card, list[int]] = {}
        base, foundations = position.base, len(self.foundations)
        for place, cards in enumerate(position.piles):
            if place < foundations:
                wanted = self.foundation_order.followers(cards[-1], base) if cards else of_rank(base)
            elif cards:
                wanted = self.column_order.followers(cards[-1], base)
            else:
                gaps.append(place)
                continue
            for card in wanted:
                following.setdefault(card, []).append(place)
        return gaps, following

    def lift_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """Why these cards cannot be picked up, wherever they are going."""
        held = len(position[source])
        if source == STOCK:
            return SENTENCES["from_stock"]
        if not held:
            return say("no_card", pile=self.pile_name(source))
        if not 1 <= count <= held:
            return say("too_few_cards", count=count, pile=self.pile_name(source), held=held)
        if not self.take_backs and source in self.foundations:
            return SENTENCES["no_take_backs"]
        return self.group_objection(position, source, count) if count > 1 else None

    def drop_objection(self, position: Position, move: Move) -> str | None:
        """Why cards that can be picked up cannot be put down there."""
        if move.source == move.target:
            return SENTENCES["same_pile"]
        if move.target.kind is _FOUNDATION:
            if move.is_take_back:
                return SENTENCES["between_foundations"]
            if move.count > 1:
                return SENTENCES["group_to_foundation"]
            return self.foundation_objection(position, position[move.source][-1], move.target)
        if move.target in (WASTE, STOCK):
            return self.nothing_placed[move.target]
        return self.placing_objection(position, move)

    def foundation_objection(self, position: Position, card: Card, foundation: Pile) -> str | None:
        """Why the card does not fit that foundation."""
        if cards := position[foundation]:
            return self.foundation_order.objection(card, cards[-1], position.base)
        if card.rank != position.base:
            return say("empty_foundation", rank=a_rank(position.base))
        return None

    def building_objection(self, position: Position, move: Move) -> str | None:
        """Why the moving cards do not follow the target's top card in the columns' order."""
        if not (below := position[move.target]):
            return None
        return self.column_order.objection(position[move.source][-move.count], below[-1], position.base)

    def run_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """Why the top so many cards are not a run."""
        if self.column_order.run_length(position[source][-count:], position.base) < count:
            return SENTENCES["not_a_run_in_suit" if self.column_order.in_suit else "not_a_run_alternating"]
        return None

    def stock_objection(self, position: Position) -> str | None:
        """Why the stock cannot be used."""
        return None if position[STOCK] else SENTENCES["no_redeal"]

    @abstractmethod
    def group_objection(self, position: Position, source: Pile, count: int) -> str | None:
        """Why these two or more cards cannot be picked up together."""

    @abstractmethod
    def placing_objection(self, position: Position, move: Move) -> str | None:
        """Why the cards cannot go on that column, reserve or cell."""

    # What a move does

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a move that is known to be legal."""
        if move.uses_stock:
            return self.use_stock(position)
        return transfer(position, move)

    def use_stock(self, position: Position) -> Position:
        """Turns one card onto the waste, unless the game uses its stock another way."""
        return transfer(position, _TURN_ONE)

    def stock_phrase(self, position: Position) -> str:
        """What the move ``s`` would do, in the player's words."""
        return "turn the stock"

    def obvious_move(self, position: Position) -> Move | None:
        """A move that takes no thought. If such moves alone win, nothing is left to decide."""
        unplayed = [card for pile in self.piles_of(Kind.WASTE, Kind.STOCK) for card in position[pile]]
        if len(unplayed) > _FEW_CARDS and position[STOCK]:
            return None
        can_turn = unplayed and not self.stock_objection(position)
        return next_automatic_move(position, Mode.ALWAYS) or (USE_STOCK if can_turn else None)

    # Automatic building

    def mode(self, name: str | None) -> Mode:
        """The building mode of that name, or the game's own."""
        return self.default_mode if name is None else parse_mode(name)

    def automatic_sources(self, mode: Mode) -> tuple[Pile, ...]:
        """The piles whose top card may go up by itself."""
        return self._automatic_sources

    def foundation_openings(self, position: Position) -> Mapping[Card, Pile]:
        """Each card that fits a foundation, with the lowest-numbered one that accepts it."""
        tops = tuple([cards[-1] if cards else None for cards in position.piles[: len(self.foundations)]])
        return _openings(self, tops, position.base)


@lru_cache(maxsize=256)
def _openings(game: Game, tops: tuple[Card | None, ...], base: int) -> Mapping[Card, Pile]:
    openings = {}
    for foundation, top in zip(game.foundations[::-1], tops[::-1], strict=True):
        for card in game.foundation_order.followers(top, base) if top else of_rank(base):
            openings[card] = foundation
    return openings


@cache
def _piles_of(game: Game, kinds: tuple[Kind, ...]) -> tuple[Pile, ...]:
    return tuple(pile for pile in game.piles if pile.kind in kinds)


def transfer(position: Position, move: Move) -> Position:
    """Carries cards from one pile to another, in their order. No rule is checked."""
    index, piles = position.game.index, list(position.piles)
    source = index[move.source]
    piles[index[move.target]] += piles[source][-move.count :]
    piles[source] = piles[source][: -move.count]
    return position.rearranged(tuple(piles))


def across(drawn: Sequence[Card], piles: Sequence[Pile]) -> dict[Pile, Sequence[Card]]:
    """Deals the cards row by row across the piles."""
    return {pile: drawn[place :: len(piles)] for place, pile in enumerate(piles)}
