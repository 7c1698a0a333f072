"""A claim with what it is about, and its words."""

from typing import NamedTuple

from woodwave.coaching.reasons.claims import Claim
from woodwave.rules.cards import Card, rank_name
from woodwave.rules.game import Game
from woodwave.rules.piles import Pile
from woodwave.rules.sentences import SUIT_NAMES, speaker

_say = speaker("claims")
_say_card = speaker("cards")


class Spot(NamedTuple):
    """A card that the player can see, and where it lies before the move."""

    card: Card
    pile: Pile
    depth: int
    """How many cards lie under it."""


class Fact(NamedTuple):
    """A claim, and what it is about."""

    claim: Claim
    card: Spot | None
    other: Spot | None
    pile: Pile | None
    number: int
    by_colour: bool
    """Whether cards are named by colour, since the rules never tell two suits of one colour apart."""


def in_words(fact: Fact, game: Game) -> str:
    """The fact as a sentence."""
    fields = {"number": fact.number, "pile": fact.pile and game.pile_name(fact.pile)}
    for field, spot in (("card", fact.card), ("other", fact.other)):
        if spot:
            fields[field] = the_card(spot.card, by_colour=fact.by_colour)
            fields[f"{field}_pile"] = game.pile_name(spot.pile)
    return _say(fact.claim.name.lower(), **fields)


def the_card(card: Card, *, by_colour: bool = False) -> str:
    """The card, as a sentence names it."""
    key = ("red" if card.red else "black") if by_colour else "by_suit"
    return _say_card(key, rank=rank_name(card.rank), suit=SUIT_NAMES[card.suit])
