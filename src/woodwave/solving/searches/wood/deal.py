"""What stays the same throughout a search."""

from typing import Protocol

import numpy as np

from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.links import COPIES, LINKS

RESERVE_SIZE = 10
CARDS = COPIES * LINKS


class Deal(Protocol):
    """A NumPy record, so that compiled helpers pass it as one pointer."""

    greedy: bool
    """Whether every card that fits goes up, or only the safe ones."""
    by_hand: bool
    """Whether building is off, so that a safe card stays where it could be of use."""
    take_backs: bool
    refills: bool
    """Whether a gap is filled at once."""
    spare_columns: int
    """How many of a state's columns the game does not have."""
    counts_climbs: bool
    """Whether the test for a locked reserve, and the scoring, count the cards that reserve cards go up on."""
    counts_columns: bool
    """Whether the dead ends, and the scoring, count the columns that it takes to clear the waste."""
    talon: Words
    """The first waste from the bottom, then the stock in the order in which it is turned."""
    first_layer: int
    """How many cards of the talon have been turned at the start."""
    last_layer: int
    reserve: Words
    allowance: Words
    """For each reserve card, how many copies of it may be up while it and all above it still wait."""
    ready: Words
    """At ``COPIES * link + n``, a guess at the first layer in which the link's nth copy can go up."""
    coming_soon: Words
    """For each layer, the set of links among the next few cards of the stock."""
    still_to_come: Words
    """For each layer, the set of links in the stock."""


DEAL = np.dtype(
    [
        ("greedy", np.int64),
        ("by_hand", np.int64),
        ("take_backs", np.int64),
        ("refills", np.int64),
        ("spare_columns", np.int64),
        ("counts_climbs", np.int64),
        ("counts_columns", np.int64),
        ("talon", np.int64, CARDS),
        ("first_layer", np.int64),
        ("last_layer", np.int64),
        ("reserve", np.int64, RESERVE_SIZE),
        ("allowance", np.int64, RESERVE_SIZE),
        ("ready", np.int64, CARDS),
        ("coming_soon", np.int64, CARDS + 1),
        ("still_to_come", np.int64, CARDS + 1),
    ],
    align=True,
)
