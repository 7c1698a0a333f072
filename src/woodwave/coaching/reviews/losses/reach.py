"""All that can still happen in a lost position, found by trying every move."""

from collections.abc import Hashable
from itertools import pairwise
from typing import NamedTuple

from woodwave.coaching.proofs.gains import outline
from woodwave.rules.automatic import play_turn
from woodwave.rules.cards import SUITS, Card
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.moving import apply
from woodwave.rules.piles import STOCK, Kind
from woodwave.rules.position import Position

# About a second's work.
_MOST_MOVES_TRIED = 25_000


class Reach(NamedTuple):
    """What holds over every way of playing on."""

    unmoved: list[int]
    """For each pile, how many cards at its bottom never move."""
    most_gained: int
    """The most cards that can be added to the foundations, or in a game without any, leave the reserves."""
    pairs: frozenset[tuple[Card, Card]] = frozenset()
    """Each card of a column with each card that can come to lie on it."""


def reach_by_the_rules(start: Position, mode: Mode) -> Reach | None:
    """None if there are too many ways on."""
    unmoved = [len(cards) for cards in start.piles]
    reached, seen, tried = [start], {_identity(start)}, 0
    for position in reached:
        for move in position.legal_moves():
            if _only_splits_a_run(position, move):
                _note_lifted(unmoved, position, [move])
                continue
            if (tried := tried + 1) > _MOST_MOVES_TRIED:
                return None
            after, building = play_turn(position, move, mode)
            _note_lifted(unmoved, position, [move, *building])
            if (identity := _identity(after)) not in seen:
                seen.add(identity)
                reached.append(after)
                unmoved = list(map(min, unmoved, map(len, after.piles)))
    columns = {position[pile] for position in reached for pile in start.game.columns}
    pairs = frozenset(pair for cards in columns for pair in pairwise(cards))
    return Reach(unmoved, max(map(_gained, reached)) - _gained(start), pairs)


def _only_splits_a_run(position: Position, move: Move) -> bool:
    """Where runs of one suit move whole and columns are the only places, a split makes no move possible."""
    game, cards = position.game, position[move.source][-move.count - 1 :]
    rules = game.description
    has_other_places = game.has_foundations or game.cells or (STOCK in game.index and position[STOCK])
    runs_move = rules.columns.lift in ("run", "suit-run", "any") and not rules.columns.refill
    if has_other_places or _has_twins(game) or not (game.column_order.in_suit and runs_move):
        return False
    is_built_on = move.source.kind is Kind.TABLEAU or (
        move.source.kind is Kind.RESERVE and rules.reserves.build
    )
    if not is_built_on or len(position[move.source]) - move.count <= position.hidden_in(move.source):
        return False
    return game.column_order.allows(cards[1], cards[0], position.base)


def _has_twins(game: Game) -> bool:
    return game.decks > 1 or game.description.suits < len(SUITS)


def _note_lifted(unmoved: list[int], position: Position, moves: list[Move]) -> None:
    """Move by move, since a pile that is emptied may be filled again within the turn."""
    game = position.game
    for number, move in enumerate(moves, 1):
        place = game.index[move.source]
        unmoved[place] = min(unmoved[place], len(position.piles[place]) - move.count)
        if number < len(moves):
            position = apply(position, move)


def _identity(position: Position) -> Hashable:
    """Piles change places only once both were emptied, unless equal cards could be confused."""
    if not _has_twins(position.game):
        return outline(position)
    foundations = len(position.game.foundations)
    return tuple(sorted(position.piles[:foundations])), position.piles[foundations:], position.hidden


def _gained(position: Position) -> int:
    game = position.game
    if game.has_foundations:
        return sum(len(position[pile]) for pile in game.foundations)
    return -sum(len(position[pile]) for pile in game.reserves)
