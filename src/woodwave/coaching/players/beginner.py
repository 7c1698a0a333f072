"""The beginner: a greedy player with no plan and no luck, who sees only what a person sees."""

from collections.abc import Iterable

from woodwave.coaching.players.glance import Glance, Preference
from woodwave.coaching.players.preferences import PREFERENCES, PREFERENCES_IN_SUITS
from woodwave.coaching.sight import Sight
from woodwave.rules.moves import Move


def beginner(sight: Sight) -> Move | None:
    """The move that a sensible newcomer would make in any game, or None when nothing gets anywhere.

    Its games always end, provided that a stock which comes round again is remembered once it has been seen.
    """
    minds_suits = sight.game.description.columns.lift == "suit-run"
    return first_choice(PREFERENCES_IN_SUITS if minds_suits else PREFERENCES, sight)


def first_choice(preferences: Iterable[Preference], sight: Sight) -> Move | None:
    """The move of the first preference that has one."""
    glance = Glance(sight)
    return next(filter(None, (preference(glance) for preference in preferences)), None)
