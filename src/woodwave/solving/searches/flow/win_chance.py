"""How likely a person is to win a deal at the first try."""

from woodwave.solving.kernel.bits import lowest_bit, mix
from woodwave.solving.kernel.compiler import compiled, helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.flow.state import advance, covering, empty_piles, joinable, lift, settle

_GAMES = 1000

# How much likelier the player is to move a run that lets a join follow at once.
_INVITING = 8


@compiled
def chance_of_winning(opened: int, tops: int, beneath: Words) -> float:
    """The share of wins for a player who makes every join, and looks only one move ahead."""
    opened, tops = settle(opened, tops, beneath)
    wins = 0
    for game in range(_GAMES):
        wins += _wins(opened, tops, beneath, game)
    return wins / _GAMES


@helper
def _wins(opened: int, tops: int, beneath: Words, seed: int) -> bool:
    while covering(tops, beneath) and empty_piles(opened, tops):
        seed = mix(seed, opened)
        opened, tops = advance(opened, tops, _choose(opened, tops, beneath, seed), beneath)
    return not covering(tops, beneath)


@helper
def _choose(opened: int, tops: int, beneath: Words, seed: int) -> int:
    """A head, with a chance in proportion to its appeal."""
    heads = covering(tops, beneath)
    chosen = total = 0
    while heads:
        head = lowest_bit(heads)
        heads &= heads - 1
        next_opened, next_tops = lift(opened, tops, head, beneath)
        appeal = _INVITING if joinable(next_opened, next_tops) else 1
        total += appeal
        if mix(seed, head) % total < appeal:
            chosen = head
    return chosen
