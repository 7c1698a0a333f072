"""Automatic building: the cards that go up to the foundations by themselves."""

from enum import StrEnum
from typing import TYPE_CHECKING

from woodwave.rules.cards import RED_SUITS, Card, height
from woodwave.rules.errors import UnknownModeError, quoted
from woodwave.rules.moves import Move, shared_move
from woodwave.rules.piles import Kind, Pile
from woodwave.rules.sentences import say

if TYPE_CHECKING:
    from woodwave.rules.position import Position


class Mode(StrEnum):
    """What goes up: every card that fits, only those that nothing could still need, or none."""

    ALWAYS = "always"
    SAFE = "safe"
    OFF = "off"


def parse_mode(name: str) -> Mode:
    """The mode of that name."""
    try:
        return Mode(str(name).strip().lower())
    except ValueError:
        raise UnknownModeError(say("not_a_mode", text=quoted(name))) from None


def play_turn(position: "Position", move: Move, mode: Mode) -> tuple["Position", list[Move]]:
    """Plays a player's move and the building that follows it; returns the position and that building."""
    after = position.play(move)
    return (after, []) if move.is_take_back else build(after, mode)


def build(position: "Position", mode: Mode) -> tuple["Position", list[Move]]:
    """Builds until nothing more goes up; returns the position and the moves made."""
    moves = []
    while move := next_automatic_move(position, mode):
        moves.append(move)
        position = position.game.apply(position, move)
    return position, moves


def next_automatic_move(position: "Position", mode: Mode) -> Move | None:
    """The one card that building takes next, if any."""
    game, piles = position.game, position.piles
    if mode == "off" or not game.foundations:
        return None
    openings, index = game.foundation_openings(position), game.index
    candidates = [
        shared_move(source, openings[cards[-1]])
        for source in game.automatic_sources(mode)
        if (cards := piles[index[source]])
        and cards[-1] in openings
        and (mode == "always" or _is_safe(position, cards[-1]))
    ]
    if len(candidates) > 1:
        candidates.sort(key=lambda move: _precedence(position, move.source))
    return candidates[0] if candidates else None


def _precedence(position: "Position", source: Pile) -> tuple[int, ...]:
    if source.kind is Kind.RESERVE:
        return (0,)
    if source.kind is Kind.WASTE:
        return (1,)
    cards = position[source]
    return (2, height(cards[-1], position.base), not cards[-1].red, len(cards))


def _is_safe(position: "Position", card: Card) -> bool:
    """Whether no card that is still in play could need to lie on this one."""
    game = position.game
    level = height(card, position.base)
    if level == 0 or (level == 1 and game.decks == 1):
        return True
    builders_up = 0
    for cards in position.piles[: len(game.foundations)]:
        builders_up += len(cards) >= level and (cards[level - 1].suit in RED_SUITS) != (
            card.suit in RED_SUITS
        )
    return builders_up == 2 * game.decks
