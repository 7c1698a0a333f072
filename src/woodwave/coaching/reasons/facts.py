"""What a reason can claim, and the words for each claim."""

from enum import Enum, unique
from typing import NamedTuple

from woodwave.rules.cards import Card, rank_name
from woodwave.rules.piles import WASTE, Pile
from woodwave.rules.position import Position


@unique
class Claim(Enum):
    """A sentence about a ``Fact``. ``_at`` and ``_from`` add a card's place."""

    # What the move, with the building that follows it, does at once.
    WINS = "Wins the game."
    FINISHES = "Nothing is left to decide: {number} obvious moves win the game."
    CLEARS_SUIT = "Lets a whole suit go to a foundation."
    TURNS_UP = "Turns up a hidden card in {pile}."
    REFILLS = "Empties {pile}, which then takes {card_from}."
    REFILLS_UNSEEN = "Empties {pile}, which then takes a new card from the stock."
    FREES_COLUMN_FOR = "Frees {pile} for {card_from}."
    FREES_COLUMN = "Empties {pile}, which makes room for a later card."
    FREES_CELL = "Frees {pile} for another card."
    SENDS_UP = "Lets {card_at} go up."
    SENDS_UP_MANY = "Lets {number} cards go up, including {card_at}."
    JOINS = "Joins {card} to {other}, making a run of {number}."

    # What it allows next.
    UNCOVERS_TO_BUILD = "Uncovers {card_at}, which can then go up."
    UNCOVERS_TO_MOVE = "Uncovers {card_at}, which can then go on {other}."
    UNCOVERS_PLACE = "Uncovers {other} as a place for {card_from}."
    MAKES_PLACE = "Makes a place for {card_from}."
    BRINGS_DOWN_PLACE = "Brings {other} back down as a place for {card_from}."
    OPENS_FOUNDATION = "Lets {card_at} follow it up."

    # Where its plan leads.
    UNCOVERS_FOR_LATER = "Uncovers {card_at} for a later move."
    DIGS = "Digs toward {card_at}."
    PREPARES = "Makes a place for {card}, which the stock will bring."
    LINE_TURNS_UP = "The first of {number} moves that turn up a hidden card in {pile}."
    LINE_EMPTIES = "The first of {number} moves that empty {pile}."
    LINE_BUILDS = "The first of {number} moves that send up {card_at}."
    LINE_PLAYS = "The first of {number} moves that find a place for {card_from}."
    LINE_JOINS = "The first of {number} moves that join {card} to {other}."

    # What is good about the card that moves.
    SAFE = "No card still in play needs to lie on {card}, so it can safely go up."
    SPARE = "Sends up {card}, while another in {pile} is still free to build on."
    BUILDS = "Brings a foundation up to {cards}."
    OTHERS_IN_RESERVE = "Keeps {card} within reach: every other one still in play is buried in the reserve."
    NEARLY_UP = "Keeps {card} within reach: a foundation is only one card short of it."
    ONLY_A_GAP = "Saves {card} from being covered: an empty {column} is the only place for it."
    SAVES_FROM_WASTE = "Gets {card} off the waste before the stock covers it."
    SHRINKS = "Takes {card} off {pile}, leaving {cards} there."
    CLEARS = "Clears the last of {pile}."

    # Why the stock, and not a card.
    NO_CARD_MOVES = "No card can move, which leaves only the stock."
    NO_CARD_GAINS = "The cards that can move would only change places."
    TURNS_TO_BUILD = "Turns toward {card}, which can go up."
    TURNS_TO_PLAY = "Turns toward {card}, which has a place in {pile}."
    KEEPS_GAP = "Keeps {pile} empty for a later card, rather than spend it on {card}."
    KEEPS_UNCOVERED = "Leaves {card_at}: playing it would cover {other_at}."
    KEEPS_NEARLY_UP = "Leaves {card_at}: it would cover {other}, which is one card short of going up."
    KEEPS_LAST_COPY = (
        "Leaves {card_at}: it would cover {other}, and every other one in play is buried in the reserve."
    )
    KEEPS_DOWN = "Leaves {card_at} rather than send it up: a card still in play could need to lie on it."
    KEEPS_NEXT_PASS = (
        "Leaves {card} on the waste, since playing it would change which cards the next pass shows."
    )

    # With nothing to point at.
    ONLY_CHOICE = "There is no other choice."
    CLOSE = "The choices are close: the coach rates this one and another under {number} points apart."
    RATED_HIGHER = "The coach rates this {number} points above any other choice."
    RATED_LOWER = "The coach rates another choice higher."
    KEEPS_WIN = "It starts a line that is proved to win."
    PROVED_LOST = "No way of playing wins after this move."
    UNDECIDED = "The coach has found neither a win after this move nor a proof that there is none."

    # With no move at all.
    WON = "The game is already won."
    NO_MOVE = "No move is left."
    NO_PROGRESS = "The coach finds no move that gets anywhere."


class Spot(NamedTuple):
    """A card that the player can see, and where it lies before the move."""

    card: Card
    pile: Pile
    depth: int
    """How many cards lie under it."""


class Fact(NamedTuple):
    """A claim, and what it is about."""

    claim: Claim
    card: Spot | None = None
    other: Spot | None = None
    pile: Pile | None = None
    number: int = 0


def in_words(fact: Fact, position: Position) -> str:
    """The fact as a sentence."""
    game = position.game
    fields: dict[str, object] = {"number": fact.number, "column": game.column_noun}
    fields["cards"] = "1 card" if fact.number == 1 else f"{fact.number} cards"
    if fact.pile:
        fields["pile"] = game.pile_name(fact.pile)
    for name, spot in (("card", fact.card), ("other", fact.other)):
        if spot:
            fields[name] = called = _called(spot.card, position)
            place = game.pile_name(spot.pile)
            fields[f"{name}_at"] = f"{called} {'on' if spot.pile == WASTE else 'in'} {place}"
            fields[f"{name}_from"] = f"{called} from {place}"
    return fact.claim.value.format_map(fields)


def suits_matter(position: Position) -> bool:
    """Whether the rules ever tell two suits of one colour apart."""
    game = position.game
    return game.column_order.in_suit or (game.has_foundations and game.foundation_order.in_suit)


def _called(card: Card, position: Position) -> str:
    if suits_matter(position):
        return f"the {card.name}"
    return f"the {'red' if card.red else 'black'} {rank_name(card.rank)}"
