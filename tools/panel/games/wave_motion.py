"""The panel at Wave Motion."""

from tools.panel.minds import HIGH_CARDS, JOINING, UNCOVERING, consider, liking
from tools.panel.table import (
    NOWHERE,
    Table,
    card_at,
    cards_in,
    gaps_among,
    height_of,
    holds,
    place_for,
    top,
    wanted_on,
)
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

RESERVES, COLUMNS = (0, 8), (8, 16)
FREE_MOVE = 1000


@helper
def think(table: Table, mind: Words) -> None:
    """Makes the free moves, and then spends a gap on the card that promises most."""
    taken, gap = wanted_on(table, table.builds_on, COLUMNS), gaps_among(table, COLUMNS)[0]
    heads = waiting = 0
    for source in range(COLUMNS[1]):
        count = min(table.sizes[source], 1) if source < COLUMNS[0] else table.sizes[source]
        if not count:
            continue
        card = card_at(table, source, count - 1)
        if source < COLUMNS[0]:
            waiting |= 1 << card
        else:
            heads |= 1 << card
        if holds(taken, card):
            consider(mind, source, place_for(table, table.builds_on, COLUMNS, card), count, FREE_MOVE)
    for source in range(RESERVES[1]):
        if gap != NOWHERE and table.sizes[source]:
            card, beneath = top(table, source), card_at(table, source, 1)
            follower = table.builds_on[card]
            appeal = 1 + liking(mind, HIGH_CARDS, 4 * height_of(card))
            appeal += liking(mind, JOINING, 300 * (follower & heads != 0) + 70 * (follower & waiting != 0))
            appeal += liking(mind, UNCOVERING, 70 * holds(follower | taken, beneath))
            consider(mind, source, gap, 1, appeal)


@helper
def follow_up(table: Table, source: int) -> None:
    """Nothing follows a move."""


@helper
def is_won(table: Table) -> bool:
    """Whether the reserves are clear."""
    return not cards_in(table, RESERVES)
