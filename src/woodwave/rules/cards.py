"""Cards, and how they are written and spoken."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.sentences import RANK_NAMES, SUIT_NAMES, say
from woodwave.rules.whole_numbers import is_whole

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RED_SUITS = "DH"
BLACK_SUITS = "CS"
ACE = 1
KING = 13
SUIT_LENGTH = len(RANKS)


class _CardFields(NamedTuple):
    rank: int
    suit: str


class Card(_CardFields):
    """A rank from 1 (ace) to 13 (king) and a suit letter. ``str(card)`` is its notation, such as ``TH``."""

    __slots__ = ()

    def __new__(cls, rank: int, suit: str) -> Self:
        """Refuses a card that no pack has."""
        if not is_whole(rank, ACE, KING):
            raise WoodwaveError(f"{quoted(rank)} is not a rank. Give a number from 1 (ace) to 13 (king).")
        if suit not in tuple(SUITS):
            raise WoodwaveError(f"{quoted(suit)} is not a suit. Give C, D, H or S.")
        return super().__new__(cls, int(rank), suit)

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        """``_replace`` comes this way, and would otherwise go unchecked."""
        return cls(*iterable)

    @property
    def red(self) -> bool:
        """Whether it is a heart or a diamond."""
        return self.suit in RED_SUITS

    @property
    def name(self) -> str:
        """As a player says it: ``queen of hearts``."""
        return say("card", rank=rank_name(self.rank), suit=SUIT_NAMES[self.suit])

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card('{self}')"


Cards = tuple[Card, ...]


def rank_letter(rank: int) -> str:
    """The rank in notation: ``T`` for 10."""
    return RANKS[rank - 1]


def rank_name(rank: int) -> str:
    """The rank in words: ``queen``, ``10``."""
    return RANK_NAMES[rank - 1]


def a_rank(rank: int) -> str:
    """The rank with its article: ``an 8``, ``a king``."""
    return say("an_rank" if rank in (ACE, 8) else "a_rank", rank=rank_name(rank))


def height(card: Card, base: int) -> int:
    """The card's rank counted from the base rank: 0 for a base card, up to 12."""
    return (card.rank - base) % SUIT_LENGTH


def rank_at(card_height: int, base: int) -> int:
    """The rank that stands so far above the base rank."""
    return (base - 1 + card_height) % SUIT_LENGTH + 1


def of_rank(rank: int) -> Cards:
    """The four cards of a rank."""
    return PACK[(rank - 1) * len(SUITS) : rank * len(SUITS)]


PACK: Cards = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
CARDS_BY_CODE = {str(card): card for card in PACK}
