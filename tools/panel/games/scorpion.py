"""The panel at Scorpion."""

from tools.panel.minds import GAPS, HIGH_CARDS, JOINING, LAST_RESORT, UNCOVERING, consider, liking
from tools.panel.table import (
    KING_HEIGHT,
    NO_CARD,
    NOWHERE,
    UNSEEN,
    Table,
    card_at,
    gaps_among,
    height_of,
    holds,
    place_for,
    run_length,
    turn_over,
    wanted_on,
)
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

COLUMNS, STOCK = (0, 7), 7


@helper
def think(table: Table, mind: Words) -> None:
    """Makes every move, and first those that turn a card, empty a column or open another move."""
    taken, gap = wanted_on(table, table.builds_on, COLUMNS), gaps_among(table, COLUMNS)[0]
    for source in range(STOCK):
        for count in range(1, table.sizes[source] + 1):
            card = card_at(table, source, count - 1)
            if holds(taken, card):
                target, appeal = place_for(table, table.builds_on, COLUMNS, card), 60
            elif height_of(card) == KING_HEIGHT and count < table.sizes[source]:
                target, appeal = gap, liking(mind, HIGH_CARDS, 35)
            else:
                continue
            if target != source and target != NOWHERE:
                consider(mind, source, target, count, appeal + _gain(table, mind, source, count))
    if table.sizes[STOCK]:
        consider(mind, STOCK, STOCK, 0, LAST_RESORT)


@helper
def _gain(table: Table, mind: Words, source: int, count: int) -> int:
    """What it is worth to uncover whatever lies under these cards."""
    beneath = card_at(table, source, count)
    if beneath == UNSEEN:
        return liking(mind, UNCOVERING, 200)
    if beneath == NO_CARD:
        return liking(mind, GAPS, 130)
    for pile in range(STOCK):
        for depth in range(count if pile == source else table.sizes[pile]):
            if holds(table.builds_on[beneath], card_at(table, pile, depth)):
                return liking(mind, JOINING, 80)
    return 0


@helper
def follow_up(table: Table, source: int) -> None:
    """The stock is dealt to the first columns."""
    if source == STOCK:
        for column in range(table.sizes[STOCK]):
            turn_over(table, STOCK, column)


@helper
def is_won(table: Table) -> bool:
    """Whether four columns hold a suit each."""
    suits = 0
    for pile in range(STOCK):
        suits += table.sizes[pile] == KING_HEIGHT + 1 == run_length(table, pile)
    return suits == 4
