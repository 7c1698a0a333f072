"""The panel at Canfield."""

from tools.panel.minds import BUILDING_UP, GAPS, JOINING, LAST_RESORT, UNCOVERING, consider, liking
from tools.panel.table import (
    NOWHERE,
    Table,
    card_at,
    cards_in,
    carry,
    gaps_among,
    height_of,
    holds,
    place_for,
    top,
    turn_over,
    wanted_on,
)
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.canfield.talon import CARDS_A_TURN

FOUNDATIONS, RESERVE, COLUMNS, WASTE, STOCK = (0, 4), 4, (5, 9), 9, 10


@helper
def think(table: Table, mind: Words) -> None:
    """Builds up, works the reserve down, joins columns, and plays what the waste offers."""
    going_up, taken = (
        wanted_on(table, table.goes_up_on, FOUNDATIONS),
        wanted_on(table, table.builds_on, COLUMNS),
    )
    for source in range(RESERVE, STOCK):
        card, size = top(table, source), table.sizes[source]
        if holds(going_up, card):
            appeal = liking(mind, BUILDING_UP, 600 if source == RESERVE else 400) - 5 * height_of(card)
            consider(mind, source, place_for(table, table.goes_up_on, FOUNDATIONS, card), 1, appeal)
        for count in range(1, size + 1 if RESERVE < source < WASTE else 2):
            card = card_at(table, source, count - 1)
            if not holds(taken, card):
                continue
            if source == RESERVE:
                appeal = liking(mind, UNCOVERING, 260)
            elif source == WASTE:
                appeal = liking(mind, JOINING, 100)
            elif count == size:
                appeal = liking(mind, GAPS, 200)
            else:
                appeal = liking(mind, BUILDING_UP, 150) * holds(going_up, card_at(table, source, count))
            target = place_for(table, table.builds_on, COLUMNS, card)
            if target != source:
                consider(mind, source, target, count, appeal)
    gap = gaps_among(table, COLUMNS)[0]
    if table.sizes[WASTE] and gap != NOWHERE:
        consider(mind, WASTE, gap, 1, liking(mind, GAPS, 60))
    if table.sizes[WASTE] or table.sizes[STOCK]:
        consider(mind, STOCK, STOCK, 0, LAST_RESORT)


@helper
def follow_up(table: Table, source: int) -> None:
    """The stock turns three cards or comes round again, and a gap fills from the reserve."""
    if source == STOCK and table.sizes[STOCK]:
        for _ in range(min(CARDS_A_TURN, table.sizes[STOCK])):
            turn_over(table, STOCK, WASTE)
    elif source == STOCK:
        for _ in range(table.sizes[WASTE]):
            turn_over(table, WASTE, STOCK)
    elif RESERVE < source < WASTE and not table.sizes[source] and table.sizes[RESERVE]:
        carry(table, RESERVE, source, 1)


@helper
def is_won(table: Table) -> bool:
    """Whether every card is up."""
    return cards_in(table, FOUNDATIONS) == 52
