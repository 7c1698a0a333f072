"""Keeps winning lines, so that each hint carries on where the last one led.

A fresh search from each position could send a player round in circles. Following these cannot: a newer line
overrides the older ones wherever they meet, and leads to the win without leaving itself.
"""

from woodwave.engine.moves import is_won
from woodwave.solving.analyst.case import Known
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.turns import Turns, extend

_MOST_POSITIONS = 1_000


@helper
def follow(known: Known, line: Turns) -> bool:
    """Plays the known moves, and says whether they win. So a stale or damaged entry is never believed."""
    for _ in range(known.count):
        place = _place_of(known, line.steps[line.length].key)
        if place == known.count or not extend(line, plain(known.moves[place])):
            break
    return is_won(line.rules, line.steps[line.length].state)


@helper
def remember(known: Known, line: Turns) -> None:
    """Adds a tidy, winning line. The older ones are forgotten together when there are too many."""
    if known.count + line.length > _MOST_POSITIONS:
        known.count = 0
    for step in range(line.length):
        place = _place_of(known, line.steps[step].key)
        known.keys[place], known.moves[place] = line.steps[step].key, line.steps[step + 1].move
        known.count = max(known.count, place + 1)


@helper
def _place_of(known: Known, key: int) -> int:
    place = 0
    while place < known.count and known.keys[place] != key:
        place += 1
    return place
