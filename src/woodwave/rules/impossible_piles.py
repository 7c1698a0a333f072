"""Why no game could have reached a pile that layout text gives."""

from functools import reduce

from woodwave.rules import sentences
from woodwave.rules.cards import SUIT_LENGTH, Cards, a_rank
from woodwave.rules.layout import Layout
from woodwave.rules.layout_words import say
from woodwave.rules.moving import REFILL_SOURCES
from woodwave.rules.orders import Order
from woodwave.rules.piles import STOCK, Kind, Pile


def pile_fault(layout: Layout, pile: Pile) -> str | None:
    """None if some game could have these cards on this pile."""
    rules, cards = layout.game.description, layout[pile]
    match pile.kind:
        case Kind.FOUNDATION if cards:
            return _foundation_fault(layout, pile)
        case Kind.CELL:
            return _too_many(layout, pile, 1)
        case Kind.RESERVE if not rules.reserves.build:
            return _too_many(layout, pile, max(rules.reserves.cards))
        case Kind.RESERVE:
            return _out_of_order(layout, pile, max(rules.reserves.cards))
        case Kind.TABLEAU if not cards:
            return gap_fault(layout, pile, "unfilled_column")
        case Kind.TABLEAU if rules.stock.to != "columns":
            return _out_of_order(layout, pile, max(rules.columns.cards))
        case Kind.STOCK if cards and rules.stock.to == "columns" and "stock" not in rules.columns.refill:
            return _uneven_stock(layout)
    return None


def _foundation_fault(layout: Layout, pile: Pile) -> str | None:
    cards = layout[pile]
    if cards[0].rank != layout.base:
        return say("wrong_first_card", pile=pile, rank=a_rank(layout.base), card=cards[0])
    if not layout.game.has_modes and len(cards) < SUIT_LENGTH:
        return say("part_of_a_suit", pile=pile)
    return _order_fault(layout.game.foundation_order, pile, cards, layout.base)


def _too_many(layout: Layout, pile: Pile, most: int) -> str | None:
    extra = layout[pile][most:]
    return say("one_too_many", pile=pile, card=extra[0], most=most) if extra else None


def _out_of_order(layout: Layout, pile: Pile, dealt: int) -> str | None:
    """A pile grows past its deal only by building, unless cards carry others along in any order."""
    if layout.game.description.columns.lift == "any":
        return None
    return _order_fault(layout.game.column_order, pile, layout[pile][max(dealt - 1, 0) :], layout.base)


def _order_fault(order: Order, pile: Pile, cards: Cards, base: int) -> str | None:
    length = order.run_length(cards, base)
    if length == len(cards):
        return None
    sentence = f"not_{'up' if order.step > 0 else 'down'}_{order.build}"
    return say(sentence, pile=pile, card=cards[-length], below=cards[-length - 1])


def gap_fault(layout: Layout, column: Pile, sentence: str) -> str | None:
    """Of an empty column. It would have been filled from any pile that cannot have gained cards since."""
    if not layout.game.description.columns.cards[column.number - 1]:
        return None
    refill = layout.game.description.columns.refill
    has_both = {"waste", "stock"} <= set(refill)
    never_grows = {"reserve": True, "waste": has_both, "stock": has_both or not layout.game.redeals}
    piles = [REFILL_SOURCES[name] for name in refill if never_grows[name]]
    if not any(layout[pile] for pile in piles):
        return None
    names = (sentences.say("only_pile", noun=sentences.PILE_NOUNS[pile.kind]) for pile in piles)
    sources = reduce(lambda first, second: say("either_pile", first=first, second=second), names)
    return say(sentence, pile=column, sources=sources)


def _uneven_stock(layout: Layout) -> str | None:
    """It goes a row at a time."""
    cards, sizes = layout[STOCK], range(layout.game.description.stock_size, 0, -len(layout.game.columns))
    if len(cards) in sizes:
        return None
    return say("uneven_stock", pile=STOCK, sizes=", ".join(map(str, sizes)), count=len(cards), card=cards[-1])
