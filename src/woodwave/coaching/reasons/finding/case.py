"""One record that holds a question, the room to work on it, and the answer.

A *spot* is a card's place in ``start.cards``. It names the card wherever the plan takes it, and tells apart
the two of each that two decks have.
"""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.reasons.claims import Claim
from woodwave.engine.moves import MOST_MOVES
from woodwave.engine.state import RULES, STATE
from woodwave.solving.kernel.compiler import helper, plain

Case: TypeAlias = Any
"""A record of type ``CASE``."""
Step: TypeAlias = Any
"""A record of type ``STEP``."""
Table: TypeAlias = Any
"""A record of type ``TABLE``."""

NOTHING = plain(-1)
"""No spot, pile or number."""
MOST_STEPS = 160
_MOST_FACTS = 64

TABLE = np.dtype([("state", STATE), ("spots", STATE)])
"""A state, and its shadow, which has each card's spot in place of the card."""

STEP = np.dtype(
    [
        ("turn", np.int64),  # How many moves the player has made, counting this one or the one it follows.
        ("source", np.int64),
        ("target", np.int64),
        ("count", np.int64),
        ("card", np.int64),  # The lowest that moves. NOTHING if the stock is used.
        ("onto", np.int64),  # The card that it lands on.
        ("top", np.int64),  # The highest that moves.
        ("uncovered", np.int64),  # The card that it lay on, if that could be seen.
        ("left", np.int64),  # How many cards lay under it.
        ("run", np.int64),  # How long a run it makes: in suit, if it lands in suit.
        ("gaps", np.int64),  # How many columns were empty before.
        ("shows", np.int64),  # The pile of which a hidden card comes to light.
        ("refill", np.int64),  # The card that then fills the column that it emptied.
        ("is_refilled", np.bool_),
        ("goes_up", np.bool_),
        ("empties", np.bool_),  # A column's last card leaves, for anywhere but another gap.
        ("was_in_order", np.bool_),  # It lay on a card that it may lie on.
        ("was_free", np.bool_),  # It could have been picked up for this move at the start.
        ("joins", np.bool_),  # It lands in order, and did not lie so.
        ("in_suit", np.bool_),  # It lands on the next card of its suit.
        ("joins_suit", np.bool_),  # It does, and did not lie so.
        ("clears_suit", np.bool_),
        ("follows", np.bool_),  # It uses a pile that the first step, or one that follows it, has changed.
    ],
    align=True,
)
"""One move, the player's or an automatic one. Its cards are spots."""

FACT = np.dtype([(name, np.int16) for name in ("claim", "card", "other", "pile", "number")])

CASE = np.dtype(
    [
        # The question.
        ("rules", RULES),
        ("mode", np.int64),
        ("start", STATE),
        ("plan", np.int64, MOST_STEPS),
        ("planned", np.int64),  # None to ask why there is no move.
        ("chance", np.float64),  # After the plan's first move, or UNDECIDED.
        ("rival", np.float64),  # The best chance after any other.
        ("is_proved", np.bool_),
        ("equals", np.int64),  # How many other moves come to the same as the first.
        # The work.
        ("table", TABLE),
        ("steps", STEP, MOST_STEPS),
        ("traced", np.int64),
        ("at_once", np.int64),  # How many steps the first move and its building are.
        ("tried", STEP),
        ("moves", np.int32, MOST_MOVES),  # Those that are legal at the start.
        ("legal", np.int64),
        ("next_table", TABLE),  # After the first move and its building.
        ("next_moves", np.int32, MOST_MOVES),
        ("next_legal", np.int64),
        # The answer.
        ("facts", FACT, _MOST_FACTS),
        ("found", np.int64),
        ("by_colour", np.bool_),
    ],
    align=True,
)


@helper
def note(
    case: Case,
    claim: Claim,
    card: int = NOTHING,
    other: int = NOTHING,
    pile: int = NOTHING,
    number: int = NOTHING,
) -> None:
    """Adds a fact. Once they fill their room, it takes the place of the last."""
    case.found = min(case.found + 1, _MOST_FACTS)
    fact = case.facts[case.found - 1]
    fact.claim, fact.card, fact.other, fact.pile, fact.number = claim, card, other, pile, number


@helper
def pile_of(case: Case, spot: int) -> int:
    """Where the card lies at the start."""
    pile = plain(0)
    while case.start.starts[pile + 1] <= spot:
        pile += 1
    return pile


@helper
def card_of(case: Case, spot: int) -> int:
    """Which card it is."""
    return plain(case.start.cards[spot])


@helper
def is_column(case: Case, pile: int) -> bool:
    """Whether the pile is one of the columns."""
    return bool(case.rules.first_column <= pile < case.rules.waste)
