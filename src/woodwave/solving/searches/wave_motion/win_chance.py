"""How likely a person is to win a deal at the first try."""

from heapq import heappop, heappush

from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import compiled, helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wave_motion.state import free_cards, has_empty_pile, play

# How much likelier the player is to start a run with a card that lets another follow at once.
_INVITING = 8.0


@compiled
def chance_of_winning(out: int, tops: int, beneath: Words) -> float:
    """The exact chance for a player who plays every free card, and looks only one move ahead."""
    won = 0.0
    chance_of = {out: 1.0}
    # A move only adds a bit, so in ascending order a position comes after all that lead to it.
    waiting = [(out, tops)]
    while waiting:
        out, tops = heappop(waiting)
        chance = chance_of.pop(out)
        if not tops:
            won += chance
        choices = _choices(out, tops)
        total = _total_appeal(out, tops, choices, beneath)
        while choices:
            card = lowest_bit(choices)
            choices &= choices - 1
            after = play(out, tops, card, beneath)
            if after[0] not in chance_of:
                chance_of[after[0]] = 0.0
                heappush(waiting, after)
            chance_of[after[0]] += chance * _appeal(out, tops, card, beneath) / total
    return won


@helper
def _choices(out: int, tops: int) -> int:
    free = free_cards(out, tops)
    if free:
        return free & -free
    return tops if has_empty_pile(out) else 0


@helper
def _appeal(out: int, tops: int, card: int, beneath: Words) -> float:
    out, tops = play(out, tops, card, beneath)
    return _INVITING if free_cards(out, tops) else 1.0


@helper
def _total_appeal(out: int, tops: int, choices: int, beneath: Words) -> float:
    total = 0.0
    while choices:
        total += _appeal(out, tops, lowest_bit(choices), beneath)
        choices &= choices - 1
    return total
