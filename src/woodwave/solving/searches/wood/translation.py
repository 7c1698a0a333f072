"""Turns the search's moves, which name piles by what they hold, into moves on the real table."""

from functools import cache

from woodwave.rules.automatic import Mode
from woodwave.rules.cards import Card
from woodwave.rules.games.wood import RESERVE, Wood
from woodwave.rules.moves import USE_STOCK, Move, shared_move
from woodwave.rules.piles import WASTE, Kind, Pile
from woodwave.solving.line import Line
from woodwave.solving.searches.wood import moves
from woodwave.solving.searches.wood.columns import RUNS
from woodwave.solving.searches.wood.deal import ABOVE, wanted_links
from woodwave.solving.searches.wood.links import LINKS, card_links, links_below

_SINGLE_PILES = {moves.RESERVE: RESERVE, moves.WASTE: WASTE}
_SOURCES = [
    (place, pile) for place, pile in enumerate(Wood.piles) if pile.kind not in (Kind.FOUNDATION, Kind.STOCK)
]
_COLUMNS = [(place, pile) for place, pile in _SOURCES if pile.kind is Kind.TABLEAU]
_LOWER = [frozenset(links_below(link)) for link in range(LINKS)]


def play_moves(line: Line, found: list[int]) -> None:
    """Plays the moves on the line. With building off, the player makes the safe moves too."""
    table, by_hand = _Table(line), line.mode is Mode.OFF
    for code in found:
        move = table.real_move(code)
        table.play(move)
        if by_hand and not move.is_take_back:
            table.play_safe_moves()


def play_safe_moves(line: Line) -> None:
    """Plays what safe building would. The order does not matter, since no safe move prevents another."""
    _Table(line).play_safe_moves()


class _Table:
    """The end of a line, with the links that its foundations ask for."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._links = card_links(line.start.base)
        self._foundations = line.start.game.foundations
        self._safe: set[Card] | None = None
        self._read_foundations()

    def play(self, move: Move) -> None:
        self._line.play(move)
        if move.is_take_back or self._line.turns[-1].automatic:
            self._read_foundations()
        elif move.target in self._foundations:
            self._wanted[move.target.number - 1] = ABOVE[self._links[self._line.position[move.target][-1]]]
            self._safe = None

    def play_safe_moves(self) -> None:
        while move := self._safe_move():
            self.play(move)

    def real_move(self, code: int) -> Move:
        if code == moves.TURN:
            return USE_STOCK
        source, target = divmod(code, 1 << 8)
        if source == moves.FOUNDATION:
            # The card that comes down is on the foundation that the column's top card fits.
            column = self._column(target)
            return shared_move(self._foundation_for(column), column)
        pile = _SINGLE_PILES.get(source) or self._column(source)
        return shared_move(
            pile, self._foundation_for(pile) if target == moves.FOUNDATION else self._column(target)
        )

    def _read_foundations(self) -> None:
        self._wanted = wanted_links(self._line.position)
        self._safe = None

    def _safe_move(self) -> Move | None:
        if self._safe is None:
            self._safe = _safe_cards(self._wanted, self._line.start.base)
        piles, safe = self._line.position.piles, self._safe
        for place, pile in _SOURCES:
            if piles[place] and piles[place][-1] in safe:
                return shared_move(pile, self._foundation_for(pile))
        return None

    def _foundation_for(self, pile: Pile) -> Pile:
        return self._foundations[self._wanted.index(self._links[self._line.position[pile][-1]])]

    def _column(self, code: int) -> Pile:
        run, piles = RUNS[code], self._line.position.piles
        for place, pile in _COLUMNS:
            if len(piles[place]) == len(run) and (not run or self._links[piles[place][-1]] == run[-1]):
                return pile
        raise LookupError(f"No column holds the links {run}.")


def _safe_cards(wanted: list[int], base: int) -> set[Card]:
    cards, safe = _cards_by_link(base), set()
    for link in set(wanted):
        if link < LINKS and _LOWER[link].isdisjoint(wanted):
            safe.update(cards[link])
    return safe


@cache
def _cards_by_link(base: int) -> list[list[Card]]:
    return [[card for card, each in card_links(base).items() if each == link] for link in range(LINKS)]
