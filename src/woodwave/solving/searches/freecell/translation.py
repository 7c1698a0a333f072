"""Turns a search's steps into moves on a line."""

from woodwave.rules.automatic import foundation_openings
from woodwave.rules.cards import Card
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.searches.freecell.cards import CARD_AT, NUMBER_OF
from woodwave.solving.searches.freecell.state import CELL, HOME


def play_steps(line: Line, steps: Words) -> None:
    """Plays each step's move, and sends home what the search did and building does not."""
    for index, (number, source, target, home) in enumerate(steps.tolist()):
        if index:
            _play(line, CARD_AT[number], source, target)
        while move := _move_home(line.position, home):
            line.play(move)


def _play(line: Line, card: Card, source: int, target: int) -> None:
    position = line.position
    cells, columns = position.game.cells, position.game.columns
    pile = next(cell for cell in cells if card in position[cell]) if source == CELL else columns[source]
    count = len(position[pile]) - position[pile].index(card)
    for together in [1] * count if target == CELL else [count]:
        line.play(Move(pile, _target(line.position, card, target), together))


def _target(position: Position, card: Card, target: int) -> Pile:
    if target == HOME:
        return foundation_openings(position)[card]
    if target == CELL:
        return next(cell for cell in position.game.cells if not position[cell])
    return position.game.columns[target]


def _move_home(position: Position, home: int) -> Move | None:
    """The move of the lowest card that is in ``home`` and can go there now, if any."""
    game = position.game
    if sum(map(len, position.piles[: len(game.foundations)])) == home.bit_count():
        return None
    openings = foundation_openings(position)
    tops = {cards[-1]: pile for pile in (*game.cells, *game.columns) if (cards := position[pile])}
    card = min(card for card in tops if card in openings and home >> NUMBER_OF[card] & 1)
    return Move(tops[card], openings[card])
