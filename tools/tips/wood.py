"""The trials of Wood's advice."""

from collections.abc import Callable

from tools.tips.trials import Chooser, Side, Trial, preferring
from woodwave.coaching.players.beginner import beginner, first_choice
from woodwave.coaching.players.glance import Glance, Preference
from woodwave.coaching.players.preferences import (
    PREFERENCES,
    build_from_waste,
    fill_gap_from_waste,
    join_runs,
)
from woodwave.coaching.sight import Sight
from woodwave.rules.cards import Card
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import RESERVE, STOCK, WASTE

HALF_THE_STOCK = 39
# Heights count from the base rank, which is 0.
UPPER_HALF = range(7, 13)
THREE_HIGHEST = range(10, 13)


def all_but(*habits: Preference) -> list[Preference]:
    return [preference for preference in PREFERENCES if preference not in habits]


class Hasty:
    """While the stock lasts, it looks for a column only for the card that it has just turned."""

    def __init__(self) -> None:
        self._waste_after_turning = 0

    def __call__(self, sight: Sight) -> Move | None:
        looks = len(sight[WASTE]) == self._waste_after_turning or not sight[STOCK]
        move = first_choice(PREFERENCES if looks else all_but(build_from_waste, fill_gap_from_waste), sight)
        if move == USE_STOCK:
            self._waste_after_turning = len(sight[WASTE]) + 1
        return move


def choosy(deserves_a_gap: Callable[[Glance, Card], bool]) -> Chooser:
    """The beginner, but while the stock lasts it gives an empty column only to some cards."""

    def fill_gap(glance: Glance) -> Move | None:
        move = fill_gap_from_waste(glance)
        return (
            move if move and (not glance.piles[STOCK] or deserves_a_gap(glance, glance.tops[WASTE])) else None
        )

    return preferring(*(fill_gap if each is fill_gap_from_waste else each for each in PREFERENCES))


def is_high(glance: Glance, card: Card) -> bool:
    return glance.height(card) in UPPER_HALF


def is_not_high_and_early(glance: Glance, card: Card) -> bool:
    return glance.height(card) not in THREE_HIGHEST or len(glance.piles[STOCK]) <= HALF_THE_STOCK


def serves_the_reserve(glance: Glance, card: Card) -> bool:
    """The last gap is kept for a card on some foundation's way to the reserve's top card."""
    wanted = glance.tops.get(RESERVE)
    if wanted is None or len(glance.gaps) > 1:
        return True

    def leads_to(lower: Card, higher: Card) -> bool:
        steps = glance.height(higher) - glance.height(lower)
        return steps > 0 and (lower.red != higher.red) == (steps % 2 == 1)

    tops = [glance.tops[pile] for pile in glance.game.foundations if pile in glance.tops]
    return leads_to(card, wanted) and any(leads_to(top, card) for top in tops)


def take_back(glance: Glance) -> Move | None:
    """A foundation's card onto a column, to hold a waste card that has nowhere else to go."""
    card = glance.tops.get(WASTE)
    if card is None or glance.gaps or card in glance.takers or card in glance.openings:
        return None
    holders = [
        pile
        for pile in glance.game.foundations
        if pile in glance.tops and card in glance.followers(glance.tops[pile])
    ]
    return next(glance.top_moves(holders, glance.takers), None)


def use_the_take_back(glance: Glance) -> Move | None:
    """The waste's card onto one that would otherwise go straight up again."""
    move = build_from_waste(glance)
    if move and glance.tops[move.target] in glance.openings and glance.tops[WASTE] not in glance.openings:
        return move
    return None


PLAIN = Side(beginner)
PLAIN_ON_SAFE = Side(beginner, Mode.SAFE)
# Before building: a column that can take a card back is topped by one that could go up.
TAKING_BACK = preferring(use_the_take_back, take_back, *PREFERENCES)

TRIALS = {
    "thin-waste": Trial(PLAIN, Side(Hasty())),
    "empty-a-column": Trial(PLAIN, Side(preferring(*all_but(join_runs)))),
    "no-early-gap-for-a-high-card": Trial(Side(choosy(is_not_high_and_early)), PLAIN),
    "gap-for-a-high-card": Trial(Side(choosy(is_high)), PLAIN),
    "steer-to-the-reserve": Trial(Side(choosy(serves_the_reserve)), PLAIN),
    "learn-on-safe": Trial(PLAIN_ON_SAFE, PLAIN),
    "take-back": Trial(Side(TAKING_BACK, Mode.SAFE), PLAIN_ON_SAFE),
}
