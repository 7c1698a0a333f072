"""Why a move is not allowed, in the player's words. The legal moves are those that meet no objection."""

from collections.abc import Iterator

from woodwave.rules.cards import ACE, SUIT_LENGTH, Card, a_rank, height, of_rank, rank_at
from woodwave.rules.layout import Layout
from woodwave.rules.moves import USE_STOCK, Move, shared_move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import STOCK, WASTE, Kind, Pile
from woodwave.rules.sentences import SENTENCES, say

# Reading a member off an enum is slow, and these are read for every move.
_FOUNDATION, _CELL, _RESERVE, _COLUMN = Kind.FOUNDATION, Kind.CELL, Kind.RESERVE, Kind.TABLEAU


def objection(layout: Layout, move: Move) -> str | None:
    """None if the move is allowed."""
    game = layout.game
    if move.source not in game.index or move.target not in game.index:
        pile = move.target if move.source in game.index else move.source
        return say("no_stock" if pile == STOCK else "no_such_pile", game=game.title, pile=str(pile))
    if layout.won:
        return SENTENCES["already_won"]
    if move.uses_stock:
        return stock_objection(layout)
    return lift_objection(layout, move.source, move.count) or drop_objection(layout, move)


def legal_moves(layout: Layout) -> Iterator[Move]:
    """By source, then count, then target, and the stock last."""
    if layout.won:
        return
    piles = layout.game.piles
    gaps, following = _places_to_try(layout)
    for source, cards in zip(piles, layout.piles, strict=True):
        for count in range(1, len(cards) + 1):
            builds = following.get(cards[-count])
            if not (builds or gaps):
                continue
            # Whatever stops some cards from being lifted stops more of them too.
            if lift_objection(layout, source, count):
                break
            for place in sorted(gaps + builds) if builds else gaps:
                move = shared_move(source, piles[place], count)
                if not drop_objection(layout, move):
                    yield move
    if piles[-1] == STOCK and not stock_objection(layout):
        yield USE_STOCK


def _places_to_try(layout: Layout) -> tuple[list[int], dict[Card, list[int]]]:
    """The gaps, and for each card the piles that it continues or starts. No game lets it go elsewhere."""
    gaps: list[int] = []
    following: dict[Card, list[int]] = {}
    game, base, foundations = layout.game, layout.base, len(layout.game.foundations)
    for place, cards in enumerate(layout.piles):
        if place < foundations:
            wanted = game.foundation_order.followers(cards[-1], base) if cards else of_rank(base)
        elif cards:
            wanted = game.column_order.followers(cards[-1], base)
        else:
            gaps.append(place)
            continue
        for card in wanted:
            following.setdefault(card, []).append(place)
    return gaps, following


def stock_objection(layout: Layout) -> str | None:
    """Why the stock cannot be used."""
    game = layout.game
    if not layout[STOCK]:
        if not game.redeals:
            return SENTENCES["no_redeal"]
        if not layout[WASTE]:
            return SENTENCES["stock_and_waste_used"]
    if not game.description.stock.over_gaps:
        sizes = [len(layout[column]) for column in game.columns]
        if 0 in sizes and sum(sizes) >= len(sizes):
            return SENTENCES["fill_gaps_first"]
    return None


def lift_objection(layout: Layout, source: Pile, count: int) -> str | None:
    """Why these cards cannot be picked up, wherever they are going."""
    game = layout.game
    held = len(layout.piles[game.index[source]])
    if source == STOCK:
        return SENTENCES["from_stock"]
    if not held:
        return say("no_card", pile=game.pile_name(source))
    if not 1 <= count <= held:
        return say("too_few_cards", count=count, pile=game.pile_name(source), held=held)
    if source.kind is _FOUNDATION and not game.take_backs:
        return SENTENCES["no_take_backs"]
    return _group_objection(layout, source, count) if count > 1 else None


def _group_objection(layout: Layout, source: Pile, count: int) -> str | None:
    game, cards = layout.game, layout[source]
    lift, is_reserve = game.description.columns.lift, source.kind is _RESERVE
    if lift == "card":
        return say("one_at_a_time", pile=game.pile_name(source))
    if source.kind is not _COLUMN and not (is_reserve and game.description.reserves.build):
        if is_reserve and len(game.reserves) > 1:
            return SENTENCES["only_top_of_reserve"]
        return say("only_top_card", pile=game.pile_name(source))
    if count > len(cards) - layout.hidden_in(source):
        return SENTENCES["face_down"]
    order = DOWN_IN_SUIT if lift == "suit-run" else game.column_order
    if lift != "any" and order.run_length(cards[-count:], layout.base) < count:
        return SENTENCES[_NOT_A_RUN[order.build]]
    return None


_NOT_A_RUN = {"suit": "not_a_run_in_suit", "alternating": "not_a_run_alternating", "any": "not_a_run"}


def drop_objection(layout: Layout, move: Move) -> str | None:
    """Why cards that can be picked up cannot be put down there."""
    game, target = layout.game, move.target
    if move.source == target:
        return SENTENCES["same_pile"]
    if target.kind is _FOUNDATION:
        return _foundation_objection(layout, move)
    if target.kind is not _COLUMN and (reason := _closed_objection(layout, target)):
        return reason
    columns = game.description.columns
    below = layout.piles[game.index[target]]
    is_gap = not below and target.kind is _COLUMN
    if is_gap and columns.gap == "none":
        return SENTENCES["gap_stays_empty" if set(columns.refill) == {"waste", "stock"} else "gap_takes_none"]
    if move.source.kind is _RESERVE and game.description.reserves.to == "foundations":
        return SENTENCES["reserve_to_foundation"]
    if target.kind is _CELL:
        if move.is_take_back:
            return SENTENCES["no_take_back_to_cell"]
        return SENTENCES["cell_is_full"] if below or move.count > 1 else None
    card = layout.piles[game.index[move.source]][-move.count]
    reason = (
        _gap_objection(layout, move) if is_gap else game.column_order.objection(card, below[-1], layout.base)
    )
    return reason or (
        _room_objection(layout, move) if move.count > 1 and columns.lift == "supermove" else None
    )


def _foundation_objection(layout: Layout, move: Move) -> str | None:
    if not layout.game.has_modes:
        return SENTENCES["only_whole_suits"]
    if move.is_take_back:
        return SENTENCES["between_foundations"]
    if move.count > 1:
        return SENTENCES["group_to_foundation"]
    card = layout[move.source][-1]
    if cards := layout[move.target]:
        return layout.game.foundation_order.objection(card, cards[-1], layout.base)
    return None if card.rank == layout.base else say("empty_foundation", rank=a_rank(layout.base))


def _closed_objection(layout: Layout, target: Pile) -> str | None:
    """Why the pile takes no card at all."""
    game = layout.game
    if target.kind is _CELL:
        return None
    if target.kind is _RESERVE and game.description.reserves.build:
        return None if layout[target] else SENTENCES["reserve_stays_empty"]
    if target.kind is _RESERVE and len(game.reserves) > 1:
        return SENTENCES["nothing_on_reserve"]
    return say("nothing_placed", pile=game.pile_name(target))


def _gap_objection(layout: Layout, move: Move) -> str | None:
    gap, base, highest = layout.game.description.columns.gap, layout.base, SUIT_LENGTH - 1
    if gap == "waste" and move.source != WASTE:
        return SENTENCES["gap_takes_waste"]
    if gap == "king" and height(layout[move.source][-move.count], base) != highest:
        return (
            SENTENCES["gap_takes_king"]
            if base == ACE
            else say("gap_takes_rank", rank=a_rank(rank_at(highest, base)))
        )
    return None


def building_objection(layout: Layout, move: Move) -> str | None:
    """Why the moving cards do not follow the target's top card in the columns' order."""
    if not (below := layout[move.target]):
        return None
    return layout.game.column_order.objection(layout[move.source][-move.count], below[-1], layout.base)


def _room_objection(layout: Layout, move: Move) -> str | None:
    """A run moves as far as the empty cells, and any gaps that take any card, could carry it."""
    game = layout.game
    cells = sum(not layout[cell] for cell in game.cells)
    gaps_help = game.description.columns.gap == "any"
    gaps = sum(not layout[column] for column in game.columns if column != move.target) * gaps_help
    if move.count <= (most := (cells + 1) << gaps):
        return None
    keys = _NO_ROOM if layout[move.target] else _NO_ROOM_IN_A_GAP
    key = keys[min(gaps, 2)] if gaps_help else "no_room_in_cells"
    return say(key, most=most, moving=move.count, count=cells, columns=gaps)


_NO_ROOM = ("no_room_no_columns", "no_room_one_column", "no_room_columns")
_NO_ROOM_IN_A_GAP = ("no_room_no_other_columns", "no_room_one_other_column", "no_room_other_columns")
