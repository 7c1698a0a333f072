"""Between the rules' objects and the engine's records."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from woodwave.engine import state as codes
from woodwave.engine.moves import USE_STOCK
from woodwave.engine.playing import ALWAYS, OFF, SAFE
from woodwave.engine.state import RULES, STATE, Rules, State, States
from woodwave.rules import moves
from woodwave.rules.cards import SUITS, Card, height, rank_at
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.piles import STOCK, WASTE, Pile
from woodwave.rules.position import Position

MODES = {Mode.ALWAYS: ALWAYS, Mode.SAFE: SAFE, Mode.OFF: OFF}

_GOALS = {"foundations": codes.GOAL_FOUNDATIONS, "columns": codes.GOAL_COLUMNS, "suits": codes.GOAL_SUITS}
_ORDERS = {"suit": codes.IN_SUIT, "alternating": codes.ALTERNATING, "any": codes.ANY_SUIT}
_GAPS = {"any": codes.GAP_ANY, "king": codes.GAP_KING, "waste": codes.GAP_WASTE, "none": codes.GAP_NONE}
_DEALT = {"none": codes.DEALT_NONE, "one": codes.DEALT_ONE, "all": codes.DEALT_ALL}
_LIFTS = {
    "card": codes.LIFT_CARD,
    "run": codes.LIFT_RUN,
    "suit-run": codes.LIFT_SUIT_RUN,
    "supermove": codes.LIFT_SUPERMOVE,
    "any": codes.LIFT_ANY,
}


@lru_cache(maxsize=64)
def rules_of(game: Game) -> Rules:
    """The game's description, as the engine reads it."""
    described = game.description
    foundations, reserves, columns = described.foundations, described.reserves, described.columns
    piles = (game.foundations, game.cells, game.reserves, game.columns)
    first_cell, first_reserve, first_column, waste = accumulate(map(len, piles))
    refill_piles = {"reserve": first_reserve, "waste": waste, "stock": waste + 1}
    dealt = {
        "foundations": _in_rows(0, [int(foundations.dealt == "one")]),
        "cells": _in_rows(first_cell, [1] * described.cells.dealt),
        "reserves": _in_rows(first_reserve, reserves.cards),
        "columns": _in_rows(first_column, columns.cards),
    }
    dealt_to = [pile for kind in described.deal for pile in dealt[kind]]
    builders = {"suit": 4 // described.suits, "alternating": 2 * (described.suits > 1), "any": 4}
    fields = {
        "decks": described.decks,
        "suits": described.suits,
        "cards": 52 * described.decks,
        "goal": _GOALS[described.goal],
        "first_cell": first_cell,
        "first_reserve": first_reserve,
        "first_column": first_column,
        "waste": waste,
        "stock": waste + 1,
        "foundation_order": _ORDERS[foundations.build],
        "column_order": _ORDERS[columns.build],
        "builders": builders[columns.build] * described.decks,
        "lift": _LIFTS[columns.lift],
        "gap": _GAPS[columns.gap],
        "turn": described.stock.turn,
        "refills": len(columns.refill),
        "foundations_dealt": _DEALT[foundations.dealt],
        "dealt_cards": len(dealt_to),
        "drawn_base": foundations.base == "drawn",
        "takes_cards": game.has_foundations and foundations.takes == "card",
        "takes_suits": game.has_foundations and foundations.takes == "suit",
        "take_back": foundations.take_back,
        "reserves_hidden": reserves.face_down,
        "reserves_only_up": reserves.to == "foundations",
        "reserves_build": reserves.build,
        "stock_to_columns": described.stock.to == "columns",
        "redeal": described.stock.redeal,
        "over_gaps": described.stock.over_gaps,
    }
    rules = np.zeros(1, RULES).view(np.recarray)[0]
    for name in fields:
        rules[name] = fields[name]
    rules.refill_from[: rules.refills] = [refill_piles[source] for source in columns.refill]
    rules.dealt_to[: len(dealt_to)] = dealt_to
    rules.dealt_hidden[first_column:waste] = columns.face_down
    return rules


def _in_rows(first_pile: int, sizes: Sequence[int]) -> list[int]:
    """The pile that each card goes to, when piles of these sizes are dealt."""
    rows = range(max(sizes, default=0))
    return [pile for row in rows for pile, size in enumerate(sizes, first_pile) if row < size]


def new_states(count: int) -> States:
    """Room for so many states."""
    return np.zeros(count, STATE).view(np.recarray)


def encode(position: Position) -> State:
    """The position as a state."""
    game, state = position.game, new_states(1)[0]
    rules = rules_of(game)
    piles = [*position.piles[: rules.waste], _cards_of(position, WASTE), _cards_of(position, STOCK)[::-1]]
    cards = [4 * height(card, position.base) + SUITS.index(card.suit) for pile in piles for card in pile]
    state.cards[: len(cards)] = cards
    state.starts[1:] = len(cards)
    state.starts[1 : len(piles) + 1] = list(accumulate(map(len, piles)))
    state.hidden[rules.first_column : rules.waste] = position.hidden or 0
    state.base = position.base
    return state


def _cards_of(position: Position, pile: Pile) -> Sequence[Card]:
    return position[pile] if pile in position.game.index else ()


def decode(game: Game, state: State) -> Position:
    """The position that a state stands for."""
    rules, base, starts = rules_of(game), int(state["base"]), state["starts"].tolist()
    cards = [
        Card(rank_at(card >> 2, base), SUITS[card & 3]) for card in state["cards"][: rules.cards].tolist()
    ]
    piles = [tuple(cards[starts[pile] : starts[pile + 1]]) for pile in range(rules.stock + 1)]
    *numbered, waste, stock = piles
    talon = [cards for pile, cards in ((WASTE, waste), (STOCK, stock[::-1])) if pile in game.index]
    hidden = state["hidden"][rules.first_column : rules.waste].tolist() if game.has_face_down else ()
    return Position(game, base, (*numbered, *talon), tuple(hidden))


def move_of(game: Game, move: int) -> moves.Move:
    """The engine's move as the rules write it."""
    if move == USE_STOCK:
        return moves.USE_STOCK
    source, target, count = int(move).to_bytes(3, "little")
    return moves.shared_move(game.piles[source], game.piles[target], count)


def engine_move(game: Game, move: moves.Move) -> int:
    """The move as the engine writes it."""
    if move.uses_stock:
        return USE_STOCK
    return game.index[move.source] | game.index[move.target] << 8 | move.count << 16
