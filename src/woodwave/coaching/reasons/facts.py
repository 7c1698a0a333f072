"""A claim with what it is about, and its words."""

import json
from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.reasons.claims import Claim
from woodwave.rules.cards import Card, rank_name
from woodwave.rules.game import Game
from woodwave.rules.piles import Pile
from woodwave.rules.sentences import SUIT_NAMES

_TEXT = json.loads(Path(__file__).with_name("sentences.json").read_text(encoding="utf-8"))
_CARD_NAMES: dict[str, str] = _TEXT["cards"]
SENTENCES: dict[str, str] = _TEXT["claims"]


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
            name = _CARD_NAMES[("red" if spot.card.red else "black") if fact.by_colour else "by_suit"]
            fields[field] = name.format(rank=rank_name(spot.card.rank), suit=SUIT_NAMES[spot.card.suit])
            fields[f"{field}_pile"] = game.pile_name(spot.pile)
    return SENTENCES[fact.claim.name.lower()].format_map(fields)
