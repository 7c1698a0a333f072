"""Where the cards of a deal go."""

from collections.abc import Sequence
from functools import lru_cache

from woodwave.rules.cards import ACE, Card
from woodwave.rules.game import Game
from woodwave.rules.piles import STOCK, Pile
from woodwave.rules.position import Position


def arrange(game: Game, shuffled: Sequence[Card]) -> Position:
    """Deals the cards of a full pack, given in the order drawn."""
    rules = game.description
    drawn = list(shuffled if rules.suits == 4 else map(game.in_its_suits, shuffled))
    if rules.foundations.dealt == "all":
        base = drawn[0].rank if game.deals_base else ACE
        drawn.sort(key=lambda card: card.rank != base)
    piles = tuple([tuple([drawn[number] for number in numbers]) for numbers in _cards_of_each_pile(game)])
    base = piles[0][0].rank if game.deals_base else ACE
    return Position(game, base, piles, rules.columns.face_down if game.has_face_down else ())


@lru_cache(maxsize=64)
def _cards_of_each_pile(game: Game) -> list[list[int]]:
    """By their places in the order drawn, once any base cards that are taken out have been put first."""
    rules, numbers = game.description, iter(range(len(game.pack)))
    piles: dict[Pile, list[int]] = {pile: [] for pile in game.piles}
    for foundation in game.foundations if rules.foundations.dealt == "all" else ():
        piles[foundation].append(next(numbers))
    shares = {
        "reserves": dict(zip(game.reserves, rules.reserves.cards, strict=True)),
        "columns": dict(zip(game.columns, rules.columns.cards, strict=True)),
        "cells": dict.fromkeys(game.cells[: rules.cells.dealt], 1),
        "foundations": dict.fromkeys(game.foundations[: rules.foundations.dealt == "one"], 1),
    }
    for kind in rules.deal:
        for row in range(max(shares[kind].values(), default=0)):
            for pile, share in shares[kind].items():
                if row < share:
                    piles[pile].append(next(numbers))
    if STOCK in piles:
        piles[STOCK] = list(numbers)[::-1]
    return list(piles.values())
