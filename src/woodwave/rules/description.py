"""A game as data. Each field is a key of a game's file, and its type says what the key may hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from woodwave.rules.cards import PACK, SUITS

MOST_COLUMNS = 16
MOST_RESERVES = 8
MOST_CELLS = 8

_CardCount = Annotated[int, range(2 * len(PACK) + 1)]
_CellCount = Annotated[int, range(MOST_CELLS + 1)]
_DealtKind = Literal["reserves", "columns", "cells", "foundations"]


@dataclass(frozen=True, kw_only=True)
class Foundations:
    """Four a deck, if the goal is to fill them."""

    build: Literal["suit", "alternating"] = "suit"
    base: Literal["ace", "drawn"] = "ace"
    dealt: Literal["none", "one", "all"] = "none"
    takes: Literal["card", "suit"] = "card"
    take_back: bool = False


@dataclass(frozen=True, kw_only=True)
class Cells:
    """Each holds one card."""

    count: _CellCount = 0
    dealt: _CellCount = 0


@dataclass(frozen=True, kw_only=True)
class Reserves:
    """Piles that are dealt to be cleared."""

    cards: tuple[_CardCount, ...] = ()
    face_down: bool = False
    to: Literal["anywhere", "foundations"] = "anywhere"
    build: bool = False


@dataclass(frozen=True, kw_only=True)
class Columns:
    """The piles that are built downward."""

    cards: tuple[_CardCount, ...]
    face_down: tuple[_CardCount, ...] = ()
    build: Literal["alternating", "suit", "any"]
    lift: Literal["card", "run", "suit-run", "supermove", "any"]
    gap: Literal["any", "king", "waste", "none"] = "any"
    refill: tuple[Literal["reserve", "waste", "stock"], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Stock:
    """The cards that the deal leaves over."""

    to: Literal["waste", "columns"] = "waste"
    turn: Annotated[int, range(1, 2 * len(PACK) + 1)] = 1
    redeal: bool = False
    over_gaps: bool = True


@dataclass(frozen=True, kw_only=True)
class Description:
    """All of a game's rules."""

    title: str
    decks: Literal[1, 2] = 1
    suits: Literal[4, 2, 1] = 4
    goal: Literal["foundations", "columns", "suits"] = "foundations"
    auto: Literal["safe", "always", "off"] = "safe"
    deal: tuple[_DealtKind, ...] = ("reserves", "columns", "cells", "foundations")
    foundations: Foundations = Foundations()
    cells: Cells = Cells()
    reserves: Reserves = Reserves()
    columns: Columns
    stock: Stock = Stock()

    @property
    def cards_dealt(self) -> dict[str, int]:
        """How many cards each kind of pile gets."""
        return {
            "reserves": sum(self.reserves.cards),
            "columns": sum(self.columns.cards),
            "cells": self.cells.dealt,
            "foundations": {"none": 0, "one": 1, "all": len(SUITS) * self.decks}[self.foundations.dealt],
        }

    @property
    def stock_size(self) -> int:
        """How many cards the deal leaves over. With none, the game has no stock and no waste."""
        return len(PACK) * self.decks - sum(self.cards_dealt.values())

    @property
    def has_waste(self) -> bool:
        """Whether the stock is turned onto one."""
        return self.stock_size > 0 and self.stock.to == "waste"


def faults(description: Description) -> Iterator[str]:
    """What makes it no game, though each key by itself is right. Each starts with the key to change."""
    for check in (_faults_in_the_deal, _faults_in_the_goal, _faults_in_play):
        yield from (fault for is_faulty, fault in check(description) if is_faulty)


def _faults_in_the_deal(game: Description) -> Iterator[tuple[bool, str]]:
    columns, pack = game.columns, len(PACK) * game.decks
    yield not 1 <= len(columns.cards) <= MOST_COLUMNS, f"columns.cards must list 1 to {MOST_COLUMNS} columns"
    yield len(game.reserves.cards) > MOST_RESERVES, f"reserves.cards may list up to {MOST_RESERVES} reserves"
    yield 0 in game.reserves.cards, "reserves.cards must give each reserve a card, or it stays empty for good"
    yield game.cells.dealt > game.cells.count, f"cells.dealt may be at most cells.count, {game.cells.count}"
    yield (
        game.stock_size < 0,
        f"columns.cards and the other piles take {pack - game.stock_size} cards, but the pack has {pack}",
    )
    yield (
        len(columns.face_down) not in (0, len(columns.cards)),
        f"columns.face_down must have a number for each of the {len(columns.cards)} in columns.cards",
    )
    for number, (cards, down) in enumerate(zip(columns.cards, columns.face_down, strict=False), 1):
        yield (
            down >= max(cards, 1),
            f"columns.face_down may be at most {max(cards - 1, 0)} in column {number}: a top card is face up",
        )
    yield len(set(game.deal)) < len(game.deal), "deal may name each kind of pile only once"
    for kind, count in game.cards_dealt.items():
        is_taken_out = kind == "foundations" and game.foundations.dealt == "all"
        yield (
            count > 0 and kind not in game.deal and not is_taken_out,
            f'deal must name "{kind}", which get cards',
        )


def _faults_in_the_goal(game: Description) -> Iterator[tuple[bool, str]]:
    foundations = game.foundations
    takes_cards = game.goal == "foundations" and foundations.takes == "card"
    cause = 'foundations.takes = "suit"' if game.goal == "foundations" else f'goal = "{game.goal}"'
    for key, default in vars(Foundations()).items():
        is_free = takes_cards or (key == "takes" and game.goal == "foundations")
        shown = f'"{default}"' if default else "false"
        yield (
            not is_free and getattr(foundations, key) != default,
            f"foundations.{key} must be {shown} with {cause}",
        )
    yield (
        not takes_cards and game.reserves.to == "foundations",
        f'reserves.to must be "anywhere" with {cause}',
    )
    yield (
        foundations.dealt == "one" and foundations.base != "drawn",
        'foundations.dealt = "one" needs foundations.base = "drawn"',
    )
    yield (
        foundations.base == "drawn" and foundations.dealt == "none",
        'foundations.base = "drawn" needs foundations.dealt = "one" or "all"',
    )
    yield (
        game.goal == "columns" and sum(game.columns.cards) == len(PACK) * game.decks,
        'goal = "columns" is won by the deal itself, since columns.cards takes every card',
    )


def _faults_in_play(game: Description) -> Iterator[tuple[bool, str]]:
    columns, stock = game.columns, game.stock
    for key, build in (("foundations", game.foundations.build), ("columns", columns.build)):
        yield (
            game.suits == 1 and build == "alternating",
            f'{key}.build cannot be "alternating" with suits = 1',
        )
    yield (
        game.reserves.build and game.reserves.face_down,
        "reserves.build needs reserves.face_down = false, or a card that is built would hide another",
    )
    yield columns.gap == "waste" and not game.has_waste, 'columns.gap is "waste", but the game has no waste'
    yield len(set(columns.refill)) < len(columns.refill), "columns.refill may name each pile only once"
    exists = {"reserve": game.reserves.cards, "waste": game.has_waste, "stock": game.stock_size}
    for pile in columns.refill:
        yield not exists[pile], f'columns.refill names "{pile}", but the game has no {pile}'
    yield stock.to == "columns" and stock.redeal, 'stock.redeal must be false with stock.to = "columns"'
    yield stock.to == "columns" and stock.turn > 1, 'stock.turn must be 1 with stock.to = "columns"'
