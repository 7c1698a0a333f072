"""Building orders: which card may lie on which."""

from functools import cache
from typing import NamedTuple

from woodwave.rules.cards import (
    ACE,
    BLACK_SUITS,
    RED_SUITS,
    SUIT_LENGTH,
    SUITS,
    Card,
    Cards,
    a_rank,
    height,
    rank_at,
    rank_name,
)
from woodwave.rules.sentences import say

_BUILDS = {"suit": "suit", "alternating": "alternating colours", "any": "any suit"}


class Order(NamedTuple):
    """One rank up or down at each card, in one suit, in alternating colours or in any."""

    step: int
    build: str

    @property
    def in_suit(self) -> bool:
        """Whether a card must follow its own suit."""
        return self.build == "suit"

    def __str__(self) -> str:
        direction = "up" if self.step > 0 else "down"
        return f"{direction} in {_BUILDS[self.build]}"

    def suits_after(self, card: Card) -> str:
        """The suits that may lie on the card."""
        if self.in_suit:
            return card.suit
        if self.build == "any":
            return SUITS
        return BLACK_SUITS if card.red else RED_SUITS

    def followers(self, below: Card, base: int) -> Cards:
        """The cards that may lie on ``below``."""
        return _followers(self, below, base)[0]

    def allows(self, card: Card, below: Card, base: int) -> bool:
        """Whether ``card`` may lie on ``below``."""
        return card in _followers(self, below, base)[0]

    def objection(self, card: Card, below: Card, base: int) -> str | None:
        """Why ``card`` may not lie on ``below``, or None if it may."""
        allowed, reason = _followers(self, below, base)
        return None if card in allowed else reason

    def run_length(self, cards: Cards, base: int) -> int:
        """How many cards at the top of the pile are in this order."""
        length = min(len(cards), 1)
        while length < len(cards) and self.allows(cards[-length], cards[-length - 1], base):
            length += 1
        return length


@cache
def _followers(order: Order, below: Card, base: int) -> tuple[Cards, str]:
    """The cards that may lie on ``below``, and what to say to any other."""
    wanted = height(below, base) + order.step
    if not 0 <= wanted < SUIT_LENGTH:
        return (), say("nothing_on_lowest" if wanted < 0 else "nothing_on_highest", card=below.name)
    cards = tuple(Card(rank_at(wanted, base), suit) for suit in order.suits_after(below))
    if order.in_suit:
        follower = say("the_card", card=cards[0].name)
    elif order.build == "any":
        follower = a_rank(cards[0].rank)
    else:
        follower = say("a_black_card" if below.red else "a_red_card", rank=rank_name(cards[0].rank))
    return cards, say("only_follower", follower=follower, card=below.name)


DOWN_IN_SUIT = Order(-1, "suit")


def is_whole_suit(cards: Cards) -> bool:
    """Whether these are one suit, from the king down to the ace."""
    return len(cards) == SUIT_LENGTH == DOWN_IN_SUIT.run_length(cards, ACE)
