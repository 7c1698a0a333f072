"""Moves that name cards, in any game: ``JH to QS``, ``AS to home``, ``KC to empty column``."""

import re
from dataclasses import dataclass

from woodwave.rules.cards import Card
from woodwave.rules.errors import IllegalMoveError, quoted
from woodwave.rules.layout_words import read_card
from woodwave.rules.moves import Move
from woodwave.rules.objections import objection
from woodwave.rules.piles import PILE_PATTERN, STOCK, Kind, Pile
from woodwave.rules.position import Position

# The rank comes first, since "c1-c2" is a move between cells.
_CARD = r"(?:1[0-3]|[0-9atjqk])[cdhs]\b"
_NUMBERED = r"(?:column|tableau|pile|(?:free ?)?cell|foundation) [1-9][0-9]?\b(?![.):] ?\w)"
_ANY = {
    Kind.FOUNDATION: r"(?:home|foundations?)\b",
    Kind.CELL: r"(?:(?:empty|free) ?)?cell\b",
    Kind.TABLEAU: r"(?:empty (?:column|tableau|pile)|gap|space)\b",
}
_PLACE = "|".join([_CARD, _NUMBERED, *_ANY.values(), rf"(?:{PILE_PATTERN})\b"])
# Any word may follow "to", so that a mistyped place is reported rather than passed over.
_MOVE = re.compile(
    rf"(?:\bmove )?\b(?P<card>{_CARD})(?:(?: (?:to|on|onto) | ?(?:->|[-–→>]) ?)(?:(?:the|an?) )?"
    rf"(?P<place>{_PLACE})| to (?P<unknown>\w+))"
)
_SUITS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f")
_JOINT = "_to_"
_NAMES = {Kind.FOUNDATION: "home", Kind.CELL: "cell", Kind.TABLEAU: "empty column"}


@dataclass(frozen=True, slots=True)
class CardMove:
    """A card, with those that lie on it, goes onto a card, to a pile, or to any pile of a kind."""

    card: Card
    place: Card | Pile | Kind

    def __str__(self) -> str:
        return f"{self.card} to {_NAMES[self.place] if isinstance(self.place, Kind) else self.place}"

    def meanings(self, position: Position) -> list[Move]:
        """The legal moves that it may stand for, or else the likeliest one, whose refusal gives the cause."""
        game = position.game
        # Foundations come last, since with two decks the card that is still in play is the likelier.
        sources = [
            (pile, len(position[pile]) - depth)
            for pile in sorted(game.piles, key=lambda pile: pile.kind is Kind.FOUNDATION)
            for depth, card in enumerate(position[pile])
            if card == self.card
        ]
        targets = self._targets(position)
        moves = [Move(source, target, count) for source, count in sources for target in targets]
        legal = [move for move in moves if not objection(position, move)]
        # One empty pile is as good as another, unless a stock may deal to it or cards go up in its order.
        if isinstance(self.place, Kind) and (self.place is not Kind.TABLEAU or STOCK not in game.index):
            legal = [move for move in legal if move.target == legal[0].target]
        return legal or moves[:1]

    def _targets(self, position: Position) -> list[Pile]:
        game, place = position.game, self.place
        if isinstance(place, Pile):
            return [place]
        if isinstance(place, Card):
            if covered := [pile for pile in game.piles if position[pile][-1:] == (place,)]:
                return covered
            raise IllegalMoveError(f"The {place.name} is not on top of a pile.")
        piles = game.piles_of(place)
        empty = [pile for pile in piles if not position[pile]]
        if place is Kind.FOUNDATION and piles:
            own_suit = [
                pile for pile in piles if position[pile] and position[pile][-1].suit == self.card.suit
            ]
            return list(dict.fromkeys([*own_suit, *empty, *piles]))
        if not empty:
            missing = "foundation" if place is Kind.FOUNDATION else _NAMES[place].removeprefix("empty ")
            raise IllegalMoveError(
                f"There is no empty {missing}." if piles else f"{game.title} has no {missing}s."
            )
        return empty


def joined(line: str) -> str:
    """A line in lower case, with each move that names a card made into one word."""
    return _MOVE.sub(
        lambda move: move["card"] + _JOINT + (move["place"] or move["unknown"]).replace(" ", "_"),
        line.translate(_SUITS),
    )


def names_a_card(text: str) -> bool:
    """Whether text from ``joined`` has such a move."""
    return _JOINT in text


def parse_card_move(word: str) -> CardMove:
    """The move that a word from ``joined`` stands for."""
    written, _, place = word.partition(_JOINT)
    if not (card := read_card(written)):
        raise IllegalMoveError(f"{quoted(written)} is not a card.")
    return CardMove(card, _place(place.replace("_", " ")))


def _place(words: str) -> Card | Pile | Kind:
    if re.fullmatch(PILE_PATTERN, words):
        return Pile.named(words)
    if card := read_card(words):
        return card
    if re.fullmatch(_NUMBERED, words):
        kind = Kind.CELL if "cell" in words else Kind.FOUNDATION if "foundation" in words else Kind.TABLEAU
        return Pile(kind, int(words.split()[-1]))
    for kind, pattern in _ANY.items():
        if re.fullmatch(pattern, words):
            return kind
    raise IllegalMoveError(
        f"{quoted(words)} is no place for a card. Write a card, home, cell or empty column."
    )
