"""The panel at Wood."""

from tools.panel.minds import BUILDING_UP, CAUTION, GAPS, JOINING, LAST_RESORT, consider, liking
from tools.panel.table import NO_CARD, Table, cards_in, height_of, holds, place_for, top, turn_over, wanted_on
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

FOUNDATIONS, RESERVE = (0, 8), 8


@helper
def think(table: Table, mind: Words) -> None:
    """Builds up, empties columns, and finds the waste's card a place before turning another."""
    waste = len(table.sizes) - 2
    columns = (RESERVE + 1, waste)
    going_up, taken = (
        wanted_on(table, table.goes_up_on, FOUNDATIONS),
        wanted_on(table, table.builds_on, columns),
    )
    for source in range(RESERVE, waste + 1):
        card = top(table, source)
        if holds(going_up, card):
            appeal = liking(mind, BUILDING_UP, 600 if source == RESERVE else 400) - 10 * height_of(card)
            consider(mind, source, place_for(table, table.goes_up_on, FOUNDATIONS, card), 1, appeal)
        # Moving a card off another only uncovers the twin of the one that it covers.
        if source == RESERVE or not holds(taken, card) or (source != waste and table.sizes[source] > 1):
            continue
        appeal = liking(mind, JOINING, 110) if source == waste else liking(mind, GAPS, 170)
        for target in range(RESERVE + 1, waste):
            if holds(table.builds_on[top(table, target)], card):
                consider(mind, source, target, 1, appeal)
    card = top(table, waste)
    for target in range(RESERVE + 1, waste):
        if card != NO_CARD and not table.sizes[target]:
            consider(
                mind,
                waste,
                target,
                1,
                liking(mind, GAPS, 45) + 4 * height_of(card) - liking(mind, CAUTION, 27),
            )
    if table.sizes[waste + 1]:
        consider(mind, waste + 1, waste + 1, 0, LAST_RESORT)


@helper
def follow_up(table: Table, source: int) -> None:
    """The stock turns one card."""
    if source == len(table.sizes) - 1:
        turn_over(table, source, source - 1)


@helper
def is_won(table: Table) -> bool:
    """Whether every card is up."""
    return cards_in(table, FOUNDATIONS) == 104
