"""Which moves the search tries. A move is a card, and the spot that it goes onto."""

from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.scorpion.board import FIRST_FLOOR, FLOORS, Links, View, in_the_way
from woodwave.solving.searches.suit_bits import ACES, KINGS

STOCK_SIZE = 3

_DEALT_FLOORS = (1 << STOCK_SIZE) - 1 << FIRST_FLOOR


@helper
def movable(view: View, links: Links, face_down: int) -> int:
    """The loose cards that can move now."""
    cards = view.loose & ~face_down
    found = cards & KINGS if view.uncovered & FLOORS else 0
    cards &= view.uncovered >> 1
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        found |= (in_the_way(card, links) == 0) << card
    return found


@helper
def targets(card: int, view: View, links: Links, stock_waits: bool) -> int:
    """The spots to try for a card that can move. Floors differ only if the stock is yet to fall on them."""
    if not KINGS >> card & 1:
        return 2 << card
    distinct = view.uncovered & _DEALT_FLOORS if stock_waits else 0
    alike = view.uncovered & FLOORS & ~distinct
    if links.support[card] >= FIRST_FLOOR + STOCK_SIZE:
        return distinct
    return distinct | alike & -alike


@helper
def harmless(cards: int, view: View, links: Links) -> int:
    """One of these movable cards whose move loses no win once the stock is dealt, as a set; or none.

    A move can do harm in two ways only: by using up an empty column that another king needs, or by
    bringing some card's target above that card.
    """
    enough_floors = count_bits(view.uncovered & FLOORS) >= count_bits(view.loose & KINGS)
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        if KINGS >> card & 1:
            if enough_floors:
                return 1 << card
        elif not links.stack[card + 1] & view.loose or _runs_to_its_ace(card, view):
            # No card beneath the target will move again, or none of those that arrive is a target.
            return 1 << card
    return 0


@helper
def _runs_to_its_ace(card: int, view: View) -> bool:
    """Whether all the lower cards of the suit lie on it in order, and nothing else does."""
    while not ACES >> card & 1 and view.placed >> card - 1 & 1:
        card -= 1
    return bool((ACES & view.uncovered) >> card & 1)
