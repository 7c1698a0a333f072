"""Turns the order in which cards leave the reserves into moves, as a person would make them."""

from collections.abc import Sequence

from woodwave.rules.cards import KING, PACK, Card
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position
from woodwave.solving.line import Line

_HIGHER = {card: None if card.rank == KING else Card(card.rank + 1, card.suit) for card in PACK}


def play_in_order(line: Line, cards: Sequence[Card]) -> None:
    """Plays the cards, and joins runs at once for as long as more empty piles will be needed."""
    start = line.start
    reserve_of = {card: pile for pile in start.game.reserves for card in start[pile]}
    starters = _run_starters(start, cards)
    for card in cards:
        while len(starters) > len(_empty_piles(line.position)) and (join := _join(line.position)):
            line.play(join)
        target = _empty_piles(line.position)[0] if card in starters else _tops(line.position)[_HIGHER[card]]
        line.play(Move(reserve_of[card], target))
        starters.discard(card)


def _run_starters(start: Position, cards: Sequence[Card]) -> set[Card]:
    """The cards that will have nothing to lie on."""
    out = {card for pile in start.game.columns for card in start[pile]}
    starters = set()
    for card in cards:
        if _HIGHER[card] not in out:
            starters.add(card)
        out.add(card)
    return starters


def _join(position: Position) -> Move | None:
    tops = _tops(position)
    for pile in tops.values():
        if target := tops.get(_HIGHER[position[pile][0]]):
            return Move(pile, target, len(position[pile]))
    return None


def _tops(position: Position) -> dict[Card | None, Pile]:
    return {cards[-1]: pile for pile in position.game.columns if (cards := position[pile])}


def _empty_piles(position: Position) -> list[Pile]:
    return [pile for pile in position.game.columns if not position[pile]]
