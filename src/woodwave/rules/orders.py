"""Building orders: which card may lie on which."""

from dataclasses import dataclass

from woodwave.rules.cards import (
    BLACK_SUITS,
    RED_SUITS,
    SUIT_LENGTH,
    SUIT_NAMES,
    Card,
    Cards,
    height,
    rank_at,
    rank_name,
)


@dataclass(frozen=True, slots=True)
class Order:
    """One rank up or down at each card, in one suit or in alternating colours."""

    step: int
    in_suit: bool

    def __str__(self) -> str:
        direction = "up" if self.step > 0 else "down"
        return f"{direction} in {'suit' if self.in_suit else 'alternating colours'}"

    def suits_after(self, card: Card) -> str:
        """The suits that may lie on the card."""
        if self.in_suit:
            return card.suit
        return BLACK_SUITS if card.red else RED_SUITS

    def allows(self, card: Card, below: Card, base: int) -> bool:
        """Whether ``card`` may lie on ``below``."""
        return height(card, base) == height(below, base) + self.step and card.suit in self.suits_after(below)

    def objection(self, card: Card, below: Card, base: int) -> str | None:
        """Why ``card`` may not lie on ``below``, or None if it may."""
        if self.allows(card, below, base):
            return None
        wanted = height(below, base) + self.step
        if not 0 <= wanted < SUIT_LENGTH:
            end = "highest" if self.step > 0 else "lowest"
            return f"Nothing goes on the {below.name}: it is of the {end} rank."
        rank = rank_name(rank_at(wanted, base))
        if self.in_suit:
            return f"Only the {rank} of {SUIT_NAMES[below.suit]} goes on the {below.name}."
        return f"Only a {'black' if below.red else 'red'} {rank} goes on the {below.name}."

    def run_length(self, cards: Cards, base: int) -> int:
        """How many cards at the top of the pile are in this order."""
        length = min(len(cards), 1)
        while length < len(cards) and self.allows(cards[-length], cards[-length - 1], base):
            length += 1
        return length

    def fault(self, cards: Cards, base: int) -> str | None:
        """Why the whole pile is not in this order, or None if it is."""
        length = self.run_length(cards, base)
        if length == len(cards):
            return None
        return f"{cards[-length]} cannot lie on {cards[-length - 1]}, since it builds {self}"


UP_ALTERNATING = Order(step=1, in_suit=False)
DOWN_ALTERNATING = Order(step=-1, in_suit=False)
DOWN_IN_SUIT = Order(step=-1, in_suit=True)
