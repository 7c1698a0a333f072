"""What the beginner likes to do, best first. A preference that a game has no use for finds no move there.

Games end because a run is broken only to reach a card that then goes up. Every other move takes a card off
one that it does not follow, joins two runs, or takes a card from a reserve, a cell, the waste or the stock.
"""

from itertools import chain

from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.suits import (
    deal_if_all_is_in_suit,
    fill_gap_to_deal,
    join_other_suits,
    join_suits,
)
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.rules.moves import USE_STOCK, Move, shared_move
from woodwave.rules.piles import STOCK, WASTE, Kind, Pile

_OUT_OF_REACH = 99


def build_up(glance: Glance) -> Move | None:
    """Any card that fits a foundation: a reserve's first, and otherwise the lowest."""
    game = glance.game
    return min(
        glance.top_moves((*game.cells, *game.reserves, *game.columns, WASTE), glance.openings),
        key=lambda move: (move.source.kind is not Kind.RESERVE, glance.height(glance.tops[move.source])),
        default=None,
    )


def dig_out_a_card(glance: Glance) -> Move | None:
    """Uncovers the nearest card that can go up, if there is room for all that covers it."""
    spaces = glance.free_cells + (glance.gaps if glance.rules.columns.gap == "any" else [])
    if not (spaces and glance.openings):
        return None
    source = min(glance.game.columns, key=lambda pile: _depth(glance, pile))
    if _depth(glance, source) > len(spaces):
        return None
    return Move(source, glance.takers.get(glance.tops[source], spaces[0]))


def free_a_card(glance: Glance) -> Move | None:
    """Part of a column onto another pile, if the card beneath it can then go up."""
    for source in glance.game.columns if glance.openings else ():
        cards = glance.face_up(source)
        for count in range(1, len(cards)):
            target = glance.takers.get(cards[-count], source)
            if target != source and cards[-count - 1] in glance.openings and glance.can_lift(source, count):
                return Move(source, target, count)
    return None


def join_runs(glance: Glance) -> Move | None:
    """A loose card onto one that it follows. Best if that turns a card, empties a pile or opens a move."""
    moves = [
        shared_move(source, glance.takers[card], count)
        for card, source, count in glance.loose_cards
        if glance.takers.get(card, source) != source and glance.can_lift(source, count)
    ]

    def appeal(move: Move) -> tuple[bool, bool, int]:
        beneath = glance.beneath(move)
        return beneath == (None,), not beneath, _joins_opened(glance, move)

    return max(moves, key=appeal, default=None)


def build_from_reserves(glance: Glance) -> Move | None:
    """A reserve's card onto a column."""
    return next(glance.top_moves(glance.plain_reserves, glance.takers), None)


def empty_a_cell(glance: Glance) -> Move | None:
    """A cell's card onto a column, or one of the highest rank into a gap."""
    kings = {
        card: glance.gaps[0]
        for cell in glance.game.cells
        if (card := glance.tops.get(cell))
        and glance.height(card) == SUIT_LENGTH - 1
        and glance.gap_takes(card, cell)
    }
    return next(glance.top_moves(glance.game.cells, glance.takers | kings), None)


def build_from_waste(glance: Glance) -> Move | None:
    """The waste's card onto a column."""
    return next(glance.top_moves([WASTE], glance.takers), None)


def start_a_run(glance: Glance) -> Move | None:
    """A reserve's card into a gap: one that a column can join, or that lets a card follow, or the highest."""
    waiting = {pile: glance.tops[pile] for pile in glance.plain_reserves if pile in glance.tops}

    def appeal(source: Pile) -> tuple[bool, int, int]:
        followers = glance.followers(waiting[source])
        beneath = glance.piles[source][-2:-1]
        following = sum(card in followers for card in (*waiting.values(), *beneath))
        following += sum(card in glance.takers for card in beneath)
        joins = any(card in followers for card, _, _ in glance.loose_cards)
        return joins, following, glance.height(waiting[source])

    sources = [pile for pile, card in waiting.items() if glance.gap_takes(card, pile)]
    return Move(max(sources, key=appeal), glance.gaps[0]) if sources else None


def make_way(glance: Glance) -> Move | None:
    """Puts a run in a gap or a card in a cell: one that uncovers a move, or else is nearest a wanted card."""
    moves = {}
    for card, source, count in glance.loose_cards:
        if count == len(glance.piles[source]) and source.kind is Kind.TABLEAU:
            continue
        if glance.gap_takes(card, source) and glance.can_lift(source, count, to_a_gap=True):
            moves[shared_move(source, glance.gaps[0], count)] = card
        elif glance.free_cells and count == 1:
            moves[shared_move(source, glance.free_cells[0])] = card

    def appeal(move: Move) -> tuple[bool, bool, int, int, int]:
        beneath = glance.beneath(move)
        nearness = move.count - _depth(glance, move.source) if glance.openings else 0
        joins = _joins_opened(glance, move)
        return beneath == (None,), bool(beneath), joins, nearness, glance.height(moves[move])

    return max(moves, key=appeal, default=None)


def fill_gap_from_waste(glance: Glance) -> Move | None:
    """The waste's card into a gap."""
    card = glance.tops.get(WASTE)
    return Move(WASTE, glance.gaps[0]) if card and glance.gap_takes(card, WASTE) else None


def fill_gap_from_a_cell(glance: Glance) -> Move | None:
    """The highest card in the cells into a gap."""
    tops = glance.tops
    held = [cell for cell in glance.game.cells if cell in tops and glance.gap_takes(tops[cell], cell)]
    return Move(max(held, key=lambda cell: glance.height(tops[cell])), glance.gaps[0]) if held else None


def use_stock(glance: Glance) -> Move | None:
    """The stock. If it comes round again, only while an unknown or a playable card is to come up."""
    stock, to_come = glance.rules.stock, glance.piles.get(STOCK, ())[::-1]
    if not stock.over_gaps and USE_STOCK not in glance.sight.legal_moves():
        return None
    if not glance.game.redeals:
        return USE_STOCK if to_come else None
    wanted = glance.openings | glance.takers
    for cards in (to_come, glance.piles[WASTE] + to_come):
        for card in cards[stock.turn - 1 :: stock.turn] + cards[-1:]:
            if card is None or card in wanted or glance.gap_takes(card, WASTE):
                return USE_STOCK
    return None


def _depth(glance: Glance, pile: Pile) -> int:
    """How many cards cover the pile's nearest card that can go up."""
    cards = reversed(glance.piles[pile])
    return next((depth for depth, card in enumerate(cards) if card in glance.openings), _OUT_OF_REACH)


def _joins_opened(glance: Glance, move: Move) -> int:
    """One if the card that the move uncovers can be built somewhere, and one if a card waits for it."""
    card = next(iter(glance.beneath(move)), None)
    if card is None:
        return 0
    waiting = [each for each, pile, _ in glance.loose_cards if pile != move.source]
    waiting += [glance.tops[cell] for cell in glance.game.cells if cell in glance.tops]
    waiting += glance.face_up(move.source)[-move.count :] if glance.rules.columns.lift == "any" else ()
    return (card in glance.takers) + any(each in waiting for each in glance.followers(card))


PREFERENCES = (
    build_up,
    dig_out_a_card,
    free_a_card,
    join_runs,
    build_from_reserves,
    empty_a_cell,
    build_from_waste,
    start_a_run,
    make_way,
    fill_gap_from_waste,
    fill_gap_from_a_cell,
    use_stock,
)

PREFERENCES_IN_SUITS = (
    *chain.from_iterable(
        (deal_if_all_is_in_suit, join_suits, join_other_suits) if each is join_runs else (each,)
        for each in PREFERENCES
    ),
    fill_gap_to_deal,
)
"""The same, for games in which only cards of one suit move together."""
