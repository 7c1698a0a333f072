"""The beginner at FreeCell.

Games end because a run is broken only to dig out a card that then goes up. Every other move takes a card off
one that it does not follow, or empties a cell or a column.
"""

from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.preferences.common import build_up
from woodwave.rules.cards import KING
from woodwave.rules.moves import Move
from woodwave.rules.piles import Kind, Pile, numbered

CELLS = numbered(Kind.CELL, 4)


def dig_out_a_card(glance: Glance) -> Move | None:
    """Uncovers the nearest card that can go up, if there is room for all that covers it."""
    spaces = glance.empty(CELLS) + glance.gaps
    source = min(glance.game.columns, key=lambda pile: _depth(glance, pile))
    if _depth(glance, source) > len(spaces):
        return None
    return Move(source, glance.takers.get(glance.tops[source], spaces[0]))


def join_runs(glance: Glance) -> Move | None:
    """A column's whole run onto another column."""
    for source in glance.game.columns:
        run = glance.run(source)
        if run and run[0] in glance.takers and len(run) <= _most_cards(glance, len(glance.gaps)):
            return Move(source, glance.takers[run[0]], len(run))
    return None


def empty_a_cell(glance: Glance) -> Move | None:
    """A cell's card onto a column, or a king from a cell into a gap."""
    kings = {card: gap for gap in glance.gaps[:1] for card in glance.tops.values() if card.rank == KING}
    return next(glance.top_moves(CELLS, glance.takers | kings), None)


def make_way(glance: Glance) -> Move | None:
    """Puts a run in a gap or a card in a cell: one that uncovers a move, or else is nearest a wanted card."""
    moves, cells = [], glance.empty(CELLS)
    runs = {pile: run for pile in glance.game.columns if (run := glance.run(pile))}
    for source, run in runs.items():
        if len(run) == len(glance.piles[source]):
            continue
        if glance.gaps and len(run) <= _most_cards(glance, len(glance.gaps) - 1):
            moves.append(Move(source, glance.gaps[0], len(run)))
        elif cells and len(run) == 1:
            moves.append(Move(source, cells[0]))
    waiting = {run[0] for run in runs.values()} | {glance.tops[cell] for cell in CELLS if cell in glance.tops}

    def appeal(move: Move) -> tuple[int, int]:
        card = glance.face_up(move.source)[-move.count - 1]
        joins = (card in glance.takers) + (not waiting.isdisjoint(glance.followers(card)))
        return joins, move.count - _depth(glance, move.source)

    return max(moves, key=appeal, default=None)


def fill_a_gap(glance: Glance) -> Move | None:
    """The highest card in the cells into a gap."""
    held = [cell for cell in CELLS if cell in glance.tops]
    return Move(max(held, key=glance.tops.__getitem__), glance.gaps[0]) if held and glance.gaps else None


def _depth(glance: Glance, column: Pile) -> int:
    """How many cards cover the column's nearest card that can go up. More than any room, if it has none."""
    cards = reversed(glance.piles[column])
    return next((depth for depth, card in enumerate(cards) if card in glance.openings), len(glance.piles))


def _most_cards(glance: Glance, gaps: int) -> int:
    return (len(glance.empty(CELLS)) + 1) << gaps


PREFERENCES = (build_up, dig_out_a_card, join_runs, empty_a_cell, make_way, fill_a_gap)
