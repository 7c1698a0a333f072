"""Turns the search's moves, which name piles by what they hold, into moves on the real table."""

from woodwave.rules.automatic import Mode
from woodwave.rules.games.wood import RESERVE, Wood
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import WASTE, Kind, Pile
from woodwave.rules.position import Position
from woodwave.solving.line import Line
from woodwave.solving.searches.wood import moves
from woodwave.solving.searches.wood.columns import NO_LINK, RUNS
from woodwave.solving.searches.wood.deal import wanted_links
from woodwave.solving.searches.wood.links import LINKS, card_links, links_below

_SINGLE_PILES = {moves.RESERVE: RESERVE, moves.WASTE: WASTE}
_SOURCES = [
    (place, pile) for place, pile in enumerate(Wood.piles) if pile.kind not in (Kind.FOUNDATION, Kind.STOCK)
]
_COLUMNS = [(place, pile) for place, pile in _SOURCES if pile.kind is Kind.TABLEAU]
_LOWER = [frozenset(links_below(link)) for link in range(LINKS)]


def play_moves(line: Line, found: list[int]) -> None:
    """Plays the moves on the line. With building off, the player makes the safe moves too."""
    by_hand = line.mode is Mode.OFF
    for code in found:
        move = _real_move(line.position, code)
        line.play(move)
        if by_hand and not move.is_take_back:
            play_safe_moves(line)


def play_safe_moves(line: Line) -> None:
    """Plays what safe building would. The order does not matter, since no safe move prevents another."""
    while move := _safe_move(line.position):
        line.play(move)


def _safe_move(position: Position) -> Move | None:
    links, wanted = card_links(position.base), wanted_links(position)
    for place, pile in _SOURCES:
        link = links[cards[-1]] if (cards := position.piles[place]) else NO_LINK
        if link in wanted and _LOWER[link].isdisjoint(wanted):
            return Move(pile, position.game.foundations[wanted.index(link)])
    return None


def _real_move(position: Position, code: int) -> Move:
    if code == moves.TURN:
        return USE_STOCK
    source, target = divmod(code, 1 << 8)
    if source == moves.FOUNDATION:
        # The card that comes down is on the foundation that the column's top card fits.
        column = _column(position, target)
        return Move(_foundation_for(position, column), column)
    pile = _SINGLE_PILES.get(source) or _column(position, source)
    return Move(
        pile, _foundation_for(position, pile) if target == moves.FOUNDATION else _column(position, target)
    )


def _foundation_for(position: Position, pile: Pile) -> Pile:
    link = card_links(position.base)[position[pile][-1]]
    return position.game.foundations[wanted_links(position).index(link)]


def _column(position: Position, code: int) -> Pile:
    run, links = RUNS[code], card_links(position.base)
    return next(
        pile
        for place, pile in _COLUMNS
        if len(cards := position.piles[place]) == len(run) and (not run or links[cards[-1]] == run[-1])
    )
