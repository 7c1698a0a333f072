"""The beginner's habits where only cards of one suit move together, as in Spider.

A deal may wait for every gap to be filled, so a move can be forced that looks like a step back. The beginner
has no memory, and must not undo it: it empties a column only to join a suit, or if it has a use for the gap.
"""

from collections.abc import Iterator

from woodwave.coaching.players.glance import Glance
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import STOCK, Pile


def deal_if_all_is_in_suit(glance: Glance) -> Move | None:
    """With nothing left to put in order, parts with as many cards as the deal needs, and deals."""
    if not _stock_minds_gaps(glance):
        return None
    if any(glance.suit_runs[pile] < len(glance.piles[pile]) for pile in glance.game.columns):
        return None
    return USE_STOCK if USE_STOCK in glance.sight.legal_moves() else fill_gap_to_deal(glance)


def join_suits(glance: Glance) -> Move | None:
    """Cards onto their own suit, if that makes a longer run in suit than the one that they leave."""
    moves = [
        move
        for source in glance.build_piles
        for count in range(1, glance.suit_runs[source] + 1)
        for move in _builds(glance, source, count)
        if glance.tops[move.target].suit == glance.tops[source].suit
        and glance.suit_runs[move.target] + count > glance.suit_runs[source]
    ]
    return max(moves, key=lambda move: _appeal(glance, move), default=None)


def join_other_suits(glance: Glance) -> Move | None:
    """A loose run onto any card that it follows."""
    loose = [(pile, count) for _, pile, count in glance.loose_cards if glance.can_lift(pile, count)]
    covering = {pile for pile, count in loose if count < len(glance.piles[pile])}
    moves = [
        move
        for source, count in loose
        for move in _builds(glance, source, count)
        if source in covering or covering - {move.target} or not _stock_minds_gaps(glance)
    ]
    return max(moves, key=lambda move: _appeal(glance, move), default=None)


def fill_gap_to_deal(glance: Glance) -> Move | None:
    """A run in suit into a gap that holds up the stock, or one card if every column is such a run."""
    if not (glance.gaps and _stock_minds_gaps(glance)):
        return None
    sizes = {pile: len(glance.piles[pile]) for pile in glance.game.columns}
    runs = [(pile, count) for pile, size in sizes.items() if (count := glance.suit_runs[pile]) < size]
    cards = [(pile, 1) for pile, size in sizes.items() if size > 1]
    return next((Move(pile, glance.gaps[0], count) for pile, count in runs or cards), None)


def _stock_minds_gaps(glance: Glance) -> bool:
    rules = glance.rules
    minds = rules.stock.to == "columns" and not rules.stock.over_gaps
    return minds and rules.columns.gap == "any" and bool(glance.piles.get(STOCK))


def _builds(glance: Glance, source: Pile, count: int) -> Iterator[Move]:
    card = glance.face_up(source)[-count]
    for target in glance.build_piles if card in glance.takers else ():
        if target != source and target in glance.tops and card in glance.followers(glance.tops[target]):
            yield Move(source, target, count)


def _appeal(glance: Glance, move: Move) -> tuple[int, bool, bool]:
    """The highest card first, since a lower one can still follow it. Then one that turns a card over."""
    beneath = glance.beneath(move)
    return glance.height(glance.tops[move.target]), beneath == (None,), not beneath
