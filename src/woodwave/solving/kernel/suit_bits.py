"""Cards as bits of a word, for games that build down in suit: the next higher card is the next bit."""

from collections.abc import Iterable

from woodwave.rules.cards import ACE, KING, PACK, SUIT_LENGTH, SUITS, Card
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position

# A card is the place of its bit. An unused bit lies between each king and the next suit's ace.
_SUIT_STRIDE = SUIT_LENGTH + 1
PLACES = _SUIT_STRIDE * len(SUITS)
PLACE_OF = {card: _SUIT_STRIDE * SUITS.index(card.suit) + card.rank - 1 for card in PACK}
CARD_AT = {place: card for card, place in PLACE_OF.items()}


def bits_of(cards: Iterable[Card]) -> int:
    """The cards as a set."""
    return sum(1 << PLACE_OF[card] for card in cards)


ACES = bits_of(Card(ACE, suit) for suit in SUITS)
KINGS = bits_of(Card(KING, suit) for suit in SUITS)


def pile_holding(position: Position, place: int) -> Pile:
    """Where the card lies."""
    card = CARD_AT[place]
    return next(
        pile for pile, cards in zip(position.game.piles, position.piles, strict=True) if card in cards
    )


def move_of(position: Position, place: int, target: Pile) -> Move:
    """The move that takes the card, with all that covers it, to the target."""
    source = pile_holding(position, place)
    cards = position[source]
    return Move(source, target, len(cards) - cards.index(CARD_AT[place]))
