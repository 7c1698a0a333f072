"""Turns the search's moves, which name piles by what they hold, into moves on the real table."""

from woodwave.rules.automatic import Mode, next_automatic_move
from woodwave.rules.games.wood import RESERVE
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import WASTE, Pile
from woodwave.rules.position import Position
from woodwave.solving.line import Line
from woodwave.solving.searches.wood import moves
from woodwave.solving.searches.wood.columns import RUNS
from woodwave.solving.searches.wood.links import link_of

_SINGLE_PILES = {moves.RESERVE: RESERVE, moves.WASTE: WASTE}


def play_moves(line: Line, found: list[int]) -> None:
    """Plays the moves on the line. With building off, the player makes the safe moves that the search assumed."""
    for code in found:
        move = _real_move(line.position, code)
        line.play(move)
        if line.mode is Mode.OFF and not move.is_take_back:
            play_safe_moves(line)


def play_safe_moves(line: Line) -> None:
    """Plays what safe building would."""
    while move := next_automatic_move(line.position, Mode.SAFE):
        line.play(move)


def _real_move(position: Position, code: int) -> Move:
    if code == moves.TURN:
        return USE_STOCK
    source, target = divmod(code, 1 << 8)
    openings = position.game.foundation_openings
    if source == moves.FOUNDATION:
        # The card that comes down is on the foundation that the column's top card fits.
        column = _column(position, target)
        return Move(openings(position)[position[column][-1]], column)
    pile = _SINGLE_PILES.get(source) or _column(position, source)
    if target == moves.FOUNDATION:
        return Move(pile, openings(position)[position[pile][-1]])
    return Move(pile, _column(position, target))


def _column(position: Position, code: int) -> Pile:
    run = RUNS[code]
    return next(
        pile
        for pile in position.game.columns
        if len(cards := position[pile]) == len(run)
        and (not run or link_of(cards[-1], position.base) == run[-1])
    )
