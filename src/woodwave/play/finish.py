"""The end of a game in which nothing is left to decide."""

from collections.abc import Iterator

from woodwave.play.moment import Moment
from woodwave.rules.automatic import next_automatic_move, play_turn
from woodwave.rules.cards import KING
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.objections import objection
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import STOCK, Kind
from woodwave.rules.position import Position

_FEW_CARDS = 12


def finishing_moves(moment: Moment) -> list[Move]:
    """The player's moves to the win if obvious ones alone get there, or else none."""
    position = moment.position
    moves = []
    seen = set()
    while not position.won:
        move = obvious_move(position)
        if move is None or position in seen:
            return []
        seen.add(position)
        moves.append(move)
        position, _ = play_turn(position, move, moment.mode)
    return moves


def obvious_move(position: Position) -> Move | None:
    """A legal move that takes no thought."""
    game = position.game
    ideas = (
        _building_up if game.has_modes else _clearing if game.description.goal == "columns" else _gathering
    )
    return next((move for move in ideas(position) if not objection(position, move)), None)


def _building_up(position: Position) -> Iterator[Move]:
    """A card that fits a foundation; or the stock, once it is short or is all that is left to look for."""
    game = position.game
    unplayed = sum(len(position[pile]) for pile in game.piles_of(Kind.WASTE, Kind.STOCK))
    is_open = game.redeals and not any(position.hidden) and not any(position[pile] for pile in game.reserves)
    if unplayed > _FEW_CARDS and position[STOCK] and not is_open:
        return
    if move := next_automatic_move(position, Mode.ALWAYS):
        yield move
    if unplayed:
        yield USE_STOCK


def _clearing(position: Position) -> Iterator[Move]:
    """A move that starts no new run; or any card, once there is no choice or room for every card."""
    game, base = position.game, position.base
    sources = game.piles_of(Kind.CELL, Kind.RESERVE, Kind.WASTE)
    tops = {position[pile][-1]: pile for pile in sources if position[pile]}
    runs = {position[pile][0]: pile for pile in game.columns if position[pile]}
    for target in runs.values():
        for card in game.column_order.followers(position[target][-1], base):
            if card in runs:
                yield Move(runs[card], target, len(position[runs[card]]))
            if card in tops:
                yield Move(tops[card], target)
    empty = [pile for pile in game.columns if not position[pile]]
    no_choice = len(tops) == 1 or sum(len(position[pile]) for pile in sources) <= len(empty)
    for card, source in tops.items():
        heads_a_run = any(lower in runs for lower in game.column_order.followers(card, base))
        if empty and (no_choice or heads_a_run):
            yield Move(source, empty[0])


def _gathering(position: Position) -> Iterator[Move]:
    """With every card in sight: a run that joins its suit, or a king's run that steps off other cards."""
    game, base = position.game, position.base
    if any(position.hidden) or (STOCK in game.index and position[STOCK]):
        return
    for source in game.columns:
        cards = position[source]
        count = DOWN_IN_SUIT.run_length(cards, base)
        for target in game.columns if count else ():
            if below := position[target]:
                if DOWN_IN_SUIT.allows(cards[-count], below[-1], base):
                    yield Move(source, target, count)
            elif count < len(cards) and cards[-count].rank == KING:
                yield Move(source, target, count)
