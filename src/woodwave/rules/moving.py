"""What a move does."""

from woodwave.rules.cards import SUIT_LENGTH
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.layout import AnyLayout
from woodwave.rules.moves import Move, shared_move
from woodwave.rules.objections import objection
from woodwave.rules.orders import is_whole_suit
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Kind, Pile

REFILL_SOURCES = {"reserve": RESERVE, "waste": WASTE, "stock": STOCK}
_COLUMN = Kind.TABLEAU


def play(layout: AnyLayout, move: Move) -> AnyLayout:
    """After this one move. Raises ``IllegalMoveError`` if the rules object."""
    if reason := objection(layout, move):
        raise IllegalMoveError(reason)
    return apply(layout, move)


def apply(layout: AnyLayout, move: Move) -> AnyLayout:
    """After a move that is known to be legal, with all that is part of it."""
    game = layout.game
    after = _use_stock(layout) if move.uses_stock else _transfer(layout, move)
    if not (game.takes_suits or game.refills):
        return after
    lessened = [move.source] if move.source.kind is _COLUMN else []
    if game.takes_suits:
        after, cleared = _without_whole_suits(after)
        lessened = sorted({*lessened, *cleared})
    for column in lessened:
        after = after if after[column] else _refilled(after, column)
    return after


def _transfer(layout: AnyLayout, move: Move) -> AnyLayout:
    """Carries cards in their order, and turns over a face-down card that comes to the top."""
    index, piles, hidden = layout.game.index, list(layout.piles), layout.hidden
    source = index[move.source]
    piles[index[move.target]] += piles[source][-move.count :]
    piles[source] = piles[source][: -move.count]
    if hidden and 0 < layout.hidden_in(move.source) == len(piles[source]):
        column = move.source.number - 1
        hidden = (*hidden[:column], hidden[column] - 1, *hidden[column + 1 :])
    return layout.rearranged(tuple(piles), hidden)


def _use_stock(layout: AnyLayout) -> AnyLayout:
    rules, stock = layout.game.description.stock, layout[STOCK]
    if rules.to == "columns":
        dealt = zip(layout.game.columns, reversed(stock), strict=False)
        columns = {column: (*layout[column], card) for column, card in dealt}
        return layout.with_piles(columns | {STOCK: stock[: -len(columns)]})
    if not stock:
        return layout.with_piles({STOCK: layout[WASTE][::-1], WASTE: ()})
    return layout.with_piles(
        {STOCK: stock[: -rules.turn], WASTE: layout[WASTE] + stock[: -rules.turn - 1 : -1]}
    )


def _without_whole_suits(layout: AnyLayout) -> tuple[AnyLayout, list[Pile]]:
    """Sends each finished suit to a foundation. Also returns the columns that had one."""
    cleared = []
    for column in layout.game.columns:
        while is_whole_suit(suit := layout[column][layout.hidden_in(column) :][-SUIT_LENGTH:]):
            foundation = next(pile for pile in layout.game.foundations if not layout[pile])
            layout = _transfer(layout, Move(column, foundation, SUIT_LENGTH)).with_piles(
                {foundation: suit[::-1]}
            )
            cleared.append(column)
    return layout, cleared


def _refilled(layout: AnyLayout, column: Pile) -> AnyLayout:
    for name in layout.game.description.columns.refill:
        if layout[REFILL_SOURCES[name]]:
            return _transfer(layout, shared_move(REFILL_SOURCES[name], column))
    return layout
