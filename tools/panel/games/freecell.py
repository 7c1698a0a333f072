"""The panel at FreeCell."""

from tools.panel.minds import BUILDING_UP, CAUTION, GAPS, JOINING, UNCOVERING, consider, liking
from tools.panel.table import (
    KING_HEIGHT,
    NOWHERE,
    Table,
    card_at,
    cards_in,
    gaps_among,
    height_of,
    holds,
    place_for,
    run_length,
    top,
    wanted_on,
)
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

FOUNDATIONS, CELLS, COLUMNS = (0, 4), (4, 8), (8, 16)
_OUT_OF_REACH = 16


@helper
def think(table: Table, mind: Words) -> None:
    """Builds up, digs for a card if there is room, tidies, and otherwise makes way."""
    going_up, taken = (
        wanted_on(table, table.goes_up_on, FOUNDATIONS),
        wanted_on(table, table.builds_on, COLUMNS),
    )
    gap = gaps_among(table, COLUMNS)[0]
    heads = 0
    for source in range(CELLS[0], COLUMNS[1]):
        if not table.sizes[source]:
            continue
        card = top(table, source)
        heads |= 1 << card_at(table, source, run_length(table, source) - 1)
        if holds(going_up, card):
            appeal = 500 + liking(mind, BUILDING_UP, 200) - 10 * height_of(card)
            consider(mind, source, place_for(table, table.goes_up_on, FOUNDATIONS, card), 1, appeal)
        elif source < CELLS[1] and holds(taken, card):
            consider(
                mind,
                source,
                place_for(table, table.builds_on, COLUMNS, card),
                1,
                150 + liking(mind, CAUTION, 80),
            )
        elif source < CELLS[1] and gap != NOWHERE:
            consider(mind, source, gap, 1, 200 if height_of(card) == KING_HEIGHT else 1 + height_of(card))
    for source in range(COLUMNS[0], COLUMNS[1]):
        if table.sizes[source]:
            _think_of_column(table, mind, source, going_up, taken, heads)


@helper
def _think_of_column(table: Table, mind: Words, source: int, going_up: int, taken: int, heads: int) -> None:
    (cell, cells), (gap, gaps) = gaps_among(table, CELLS), gaps_among(table, COLUMNS)
    depth = 0
    while depth < _OUT_OF_REACH and not holds(going_up, card_at(table, source, depth)):
        depth += 1
    if 0 < depth <= cells + gaps:
        target = place_for(table, table.builds_on, COLUMNS, top(table, source))
        target = target if target != NOWHERE else cell if cells else gap
        consider(mind, source, target, 1, 400 - liking(mind, CAUTION, 16 * depth))
    count = run_length(table, source)
    head, beneath = card_at(table, source, count - 1), card_at(table, source, count)
    if holds(taken, head) and count <= (cells + 1) << gaps:
        consider(
            mind,
            source,
            place_for(table, table.builds_on, COLUMNS, head),
            count,
            170 + liking(mind, JOINING, 100),
        )
    if count == table.sizes[source]:
        return
    appeal = 80 + liking(mind, UNCOVERING, 3 * (count - depth))
    appeal += liking(mind, JOINING, 45 * (holds(taken, beneath) + (table.builds_on[beneath] & heads != 0)))
    if gaps and count <= (cells + 1) << (gaps - 1):
        consider(mind, source, gap, count, appeal + liking(mind, GAPS, 12))
    if cells and count == 1:
        consider(mind, source, cell, 1, appeal)


@helper
def follow_up(table: Table, source: int) -> None:
    """Nothing follows a move."""


@helper
def is_won(table: Table) -> bool:
    """Whether every card is up."""
    return cards_in(table, FOUNDATIONS) == 52
