"""How much a card is needed, by what a player can count."""

from collections.abc import Iterator

from woodwave.coaching.reasons.facts import Spot, suits_matter
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import foundation_openings
from woodwave.rules.cards import Card, height
from woodwave.rules.piles import Kind


def is_nearly_up(sight: Sight, card: Card) -> bool:
    """Whether the card does not fit a foundation, and would after one other."""
    game = sight.game
    if not game.has_foundations:
        return False
    openings = foundation_openings(sight.stand_in)
    return card not in openings and any(
        game.foundation_order.allows(card, first, sight.base) for first in openings
    )


def could_be_built_on(sight: Sight, card: Card) -> bool:
    """Whether a card that is not yet up may lie on this one. A base card needs no such place."""
    builders = sight.game.column_order.followers(card, sight.base)
    if not builders or not height(builders[0], sight.base):
        return False
    return any(spot.card in builders for spot in _in_play(sight)) or any(
        map(builders.__contains__, sight.unseen)
    )


def others_are_in_reserve(sight: Sight, spot: Spot) -> bool:
    """Whether other cards like this one are still in play, and each is covered in the reserve."""
    if any(_alike(sight, card, spot.card) for card in sight.unseen):
        return False
    others = _others(sight, spot)
    return bool(others) and all(
        other.pile.kind is Kind.RESERVE and not _is_on_top(sight, other) for other in others
    )


def spare(sight: Sight, spot: Spot) -> Spot | None:
    """Another card like this one, on top of a column."""
    tops = (other for other in _others(sight, spot) if _is_on_top(sight, other))
    return next((other for other in tops if other.pile.kind is Kind.TABLEAU), None)


def _others(sight: Sight, spot: Spot) -> list[Spot]:
    return [other for other in _in_play(sight) if other != spot and _alike(sight, other.card, spot.card)]


def _alike(sight: Sight, one: Card, other: Card) -> bool:
    if one.rank != other.rank:
        return False
    return one.suit == other.suit if suits_matter(sight.stand_in) else one.red == other.red


def _is_on_top(sight: Sight, spot: Spot) -> bool:
    return spot.depth == len(sight[spot.pile]) - 1


def _in_play(sight: Sight) -> Iterator[Spot]:
    for pile, seen in zip(sight.game.piles, sight.piles, strict=True):
        if pile.kind is not Kind.FOUNDATION:
            yield from (Spot(card, pile, depth) for depth, card in enumerate(seen) if card)
