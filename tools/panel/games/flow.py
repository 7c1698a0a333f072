"""The panel at Flow."""

from tools.panel.games import wave_motion
from tools.panel.games.wave_motion import COLUMNS, FREE_MOVE, RESERVES
from tools.panel.minds import CAUTION, HIGH_CARDS, JOINING, UNCOVERING, consider, liking
from tools.panel.table import (
    NO_CARD,
    NOWHERE,
    Table,
    card_at,
    gaps_among,
    height_of,
    holds,
    place_for,
    run_length,
    wanted_on,
)
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

PILES = (RESERVES[0], COLUMNS[1])

follow_up, is_won = wave_motion.follow_up, wave_motion.is_won


@helper
def think(table: Table, mind: Words) -> None:
    """Joins runs, and then spends a gap on the run that covers the most useful card."""
    taken, gap = wanted_on(table, table.builds_on, PILES), gaps_among(table, COLUMNS)[0]
    heads = 0
    for source in range(PILES[1]):
        count = run_length(table, source)
        if count:
            card = card_at(table, source, count - 1)
            heads |= 1 << card
            if holds(taken, card):
                consider(mind, source, place_for(table, table.builds_on, PILES, card), count, FREE_MOVE)
    for source in range(RESERVES[1]):
        count = run_length(table, source)
        if count and gap != NOWHERE:
            beneath = card_at(table, source, count)
            appeal = 1 + liking(mind, HIGH_CARDS, 4 * height_of(card_at(table, source, count - 1)))
            appeal += liking(mind, CAUTION, 100 * (beneath != NO_CARD))
            appeal += liking(mind, JOINING, 70 * (table.builds_on[beneath] & heads != 0))
            appeal += liking(mind, UNCOVERING, 70 * holds(taken, beneath))
            consider(mind, source, gap, count, appeal)
