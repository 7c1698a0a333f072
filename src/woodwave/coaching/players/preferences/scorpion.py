"""The beginner at Scorpion. A card that has joined its suit, or a king in a gap, stays, so games end."""

from collections.abc import Iterator

from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.preferences.common import use_stock
from woodwave.coaching.sight import SeenCards
from woodwave.rules.cards import KING
from woodwave.rules.moves import Move


def turn_a_card(glance: Glance) -> Move | None:
    """A move that uncovers a face-down card."""
    return next((move for move in _moves(glance) if _left(glance, move) == (None,)), None)


def empty_a_column(glance: Glance) -> Move | None:
    """A move of a whole column."""
    return next((move for move in _moves(glance) if not _left(glance, move)), None)


def open_a_move(glance: Glance) -> Move | None:
    """A move that uncovers a card on which a card from another column can then go."""
    for move in _moves(glance):
        for card in filter(None, _left(glance, move)):
            staying = glance.piles[move.source][: -move.count]
            if any(
                each not in staying and each not in glance.sight.unseen for each in glance.followers(card)
            ):
                return move
    return None


def any_move(glance: Glance) -> Move | None:
    """A card onto its suit, or failing that a king into a gap."""
    return next(_moves(glance), None)


def _moves(glance: Glance) -> Iterator[Move]:
    kings = []
    for source in glance.game.columns:
        cards = glance.piles[source]
        for place, card in enumerate(cards):
            if card and glance.takers.get(card, source) != source:
                yield Move(source, glance.takers[card], len(cards) - place)
            elif card and card.rank == KING and place and glance.gaps:
                kings.append(Move(source, glance.gaps[0], len(cards) - place))
    yield from kings


def _left(glance: Glance, move: Move) -> SeenCards:
    """The card that the move uncovers, if any."""
    return glance.piles[move.source][: -move.count][-1:]


PREFERENCES = (turn_a_card, empty_a_column, open_a_move, any_move, use_stock)
