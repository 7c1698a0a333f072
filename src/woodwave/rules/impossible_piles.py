"""Why no game could have reached a pile that layout text gives."""

from woodwave.rules.cards import SUIT_LENGTH, a_rank
from woodwave.rules.layout import Layout
from woodwave.rules.moving import REFILL_SOURCES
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
            return _unfilled(layout) if rules.columns.cards[pile.number - 1] else None
        case Kind.TABLEAU if rules.stock.to != "columns":
            return _out_of_order(layout, pile, max(rules.columns.cards))
        case Kind.STOCK if cards and rules.stock.to == "columns" and "stock" not in rules.columns.refill:
            return _uneven_stock(layout)
    return None


def _foundation_fault(layout: Layout, pile: Pile) -> str | None:
    cards = layout[pile]
    if cards[0].rank != layout.base:
        return f"it must start with {a_rank(layout.base)}, not {cards[0]}"
    if not layout.game.has_modes and len(cards) < SUIT_LENGTH:
        return "it holds a whole suit or nothing"
    return layout.game.foundation_order.fault(cards, layout.base)


def _too_many(layout: Layout, pile: Pile, most: int) -> str | None:
    return (
        f"{layout[pile][most]} is one too many, since it holds at most {most}"
        if layout[pile][most:]
        else None
    )


def _out_of_order(layout: Layout, pile: Pile, dealt: int) -> str | None:
    """A pile grows past its deal only by building, unless cards carry others along in any order."""
    if layout.game.description.columns.lift == "any":
        return None
    return layout.game.column_order.fault(layout[pile][max(dealt - 1, 0) :], layout.base)


def _unfilled(layout: Layout) -> str | None:
    """A gap would have been filled from any pile that cannot have gained cards since."""
    refill = layout.game.description.columns.refill
    has_both = {"waste", "stock"} <= set(refill)
    never_grows = {"reserve": True, "waste": has_both, "stock": has_both or not layout.game.redeals}
    names = [name for name in refill if never_grows[name]]
    if any(layout[REFILL_SOURCES[name]] for name in names):
        return f"a column is never empty while the {' or the '.join(names)} has a card"
    return None


def _uneven_stock(layout: Layout) -> str | None:
    """It goes a row at a time."""
    cards, sizes = layout[STOCK], range(layout.game.description.stock_size, 0, -len(layout.game.columns))
    if len(cards) in sizes:
        return None
    return (
        f"it holds {', '.join(map(str, sizes))} cards or none, not the {len(cards)} that end with {cards[-1]}"
    )
