"""FreeCell players' standard notation: ``3a``, ``83``, ``4h``, ``83v4``."""

import re
from dataclasses import dataclass

from woodwave.rules.errors import IllegalMoveError, WoodwaveError, quoted
from woodwave.rules.game import Game
from woodwave.rules.layout import Layout
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.objections import building_objection, objection
from woodwave.rules.piles import Kind, Pile

_CELLS = "abcd"
_HOME = "h"
# Freecell Solver writes the count in hexadecimal, and people in decimal. No run is long enough to be both.
_MOVE = re.compile(r"([1-8a-d])([1-8a-dh])(?:v(1[0-3]|[1-9a-d]))?")


@dataclass(frozen=True, slots=True)
class StandardMove:
    """A move as written. It takes a position to say which foundation is meant, and how many cards."""

    text: str
    source: Pile
    target: Pile | None
    """None for a move home."""
    count: int | None

    def __str__(self) -> str:
        return self.text

    def meanings(self, position: Layout) -> list[Move]:
        """The move, legal or not. Where older solutions leave a run's length unsaid, those runs follow it."""
        game, cards = position.game, position[self.source]
        if self.target is None:
            return [Move(self.source, _home(position, self.source), self.count or 1)]
        if self.count or self.target.kind is Kind.CELL or not cards:
            return [Move(self.source, self.target, self.count or 1)]
        longest = game.column_order.run_length(cards, position.base)
        single, *runs = [Move(self.source, self.target, count) for count in range(1, longest + 1)]
        if not position[self.target]:
            return [single, *(run for run in reversed(runs) if not objection(position, run))]
        return [next((run for run in runs if not building_objection(position, run)), single)]


def is_standard(word: str) -> bool:
    """Whether a word in lower case is a move in this notation."""
    return bool(_MOVE.fullmatch(word))


def parse_either(game: Game, notation: str) -> Move | StandardMove:
    """A move in any notation that the game has."""
    if not game.has_standard_notation:
        return parse_move(notation)
    if match := _MOVE.fullmatch(notation.strip().lower()):
        text, source, target, count = match[0], *match.groups()
        cards = int(count, 10 if count.isdecimal() else 16) if count else None
        return StandardMove(text, _pile(source), None if target == _HOME else _pile(target), cards)
    try:
        return parse_move(notation)
    except IllegalMoveError:
        raise IllegalMoveError(
            f"{quoted(notation)} is not a move. Write one like t3-c1 or t8-t3x4, or like 3a, 4h or 83v4."
        ) from None


def read_move(position: Layout, given: Move | str) -> Move:
    """The move, or the one that either notation stands for in this position, legal or not."""
    move = given if isinstance(given, Move) else parse_either(position.game, str(given))
    return move if isinstance(move, Move) else move.meanings(position)[0]


def check_has_standard_notation(game: Game) -> None:
    """Refuses a game whose piles the notation cannot name."""
    if not game.has_standard_notation:
        raise WoodwaveError(f"{game.title} has no standard notation: that is for FreeCell.")


def write_move(position: Layout, move: Move | str) -> str:
    """A legal move in standard notation. Only a run that goes to an empty column needs its count."""
    check_has_standard_notation(position.game)
    move = read_move(position, move)
    if reason := objection(position, move):
        raise IllegalMoveError(reason)
    count = f"v{move.count:x}" if move.count > 1 and not position[move.target] else ""
    return _letter(move.source) + _letter(move.target) + count


def _pile(letter: str) -> Pile:
    return Pile(Kind.CELL, _CELLS.index(letter) + 1) if letter in _CELLS else Pile(Kind.TABLEAU, int(letter))


def _letter(pile: Pile) -> str:
    if pile.kind is Kind.FOUNDATION:
        return _HOME
    return _CELLS[pile.number - 1] if pile.kind is Kind.CELL else str(pile.number)


def _home(position: Layout, source: Pile) -> Pile:
    """The foundation of the top card's suit, or else an empty one, so that a refusal gives the real cause."""
    suits = [card.suit for card in position[source][-1:]]
    homes = position.game.foundations
    started = [home for home in homes if position[home] and position[home][0].suit in suits]
    return (started or [home for home in homes if not position[home]] or homes)[0]
