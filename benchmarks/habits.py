"""Whether Progress names the habit that was planted in a player: ``python -m benchmarks.habits``."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

import woodwave
from benchmarks import planted_faults as faults
from benchmarks.harness import Figure, report
from tests.support.reviewed import moves_of
from woodwave.coaching import proofs
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.turns import turns_from
from woodwave.coaching.sight import Sight
from woodwave.coaching.themes import Theme
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.reviews.findings import cost_by_theme
from woodwave.service.reviews.progress import Progress
from woodwave.service.reviews.views import review_view
from woodwave.storage.coaching.summaries import Standing

GAMES_IN_A_SET = 20
LEAST_PERCENT_NAMED = 90


class Plant(NamedTuple):
    game: str
    mode: Mode
    theme: Theme
    habit: faults.Habit
    share: float
    """Of its chances, how many the habit takes."""

    def __str__(self) -> str:
        return f"{self.game}:{self.theme}"


PLANTS = (
    Plant("wood", Mode.ALWAYS, Theme.EARLY_STOCK, faults.hurries_through_the_stock, 0.2),
    Plant("wood", Mode.ALWAYS, Theme.EARLY_GAP, faults.fills_every_gap, 1),
    Plant("wood", Mode.ALWAYS, Theme.MISSED_GAP, faults.leaves_a_last_card, 1),
    Plant("wood", Mode.ALWAYS, Theme.BURIED_CARD, faults.builds_whatever_fits, 1),
    # Under always, the player has no say in what goes up.
    Plant("wood", Mode.SAFE, Theme.EARLY_FOUNDATION, faults.sends_everything_up, 1),
    Plant("wave-motion", Mode.SAFE, Theme.LOOSE_RUN, faults.starts_any_run_in_sight, 0.5),
    Plant("wave-motion", Mode.SAFE, Theme.DEEP_DIG, faults.digs_in_the_tallest_reserve, 0.5),
    Plant("wave-motion", Mode.SAFE, Theme.EARLY_KING, faults.starts_piles_with_kings, 1),
    Plant("klondike", Mode.SAFE, Theme.EARLY_GAP, faults.fills_every_gap, 1),
    Plant("klondike", Mode.SAFE, Theme.HIDDEN_CARDS, faults.forgets_the_hidden_cards, 1),
    Plant("klondike", Mode.SAFE, Theme.EARLY_MOVE, faults.joins_columns_at_once, 1),
    Plant("klondike", Mode.SAFE, Theme.BURIED_CARD, faults.builds_whatever_fits, 1),
    Plant("klondike", Mode.SAFE, Theme.EARLY_FOUNDATION, faults.sends_everything_up, 1),
)


def standings(plant: Plant, first_deal: int) -> Iterator[Standing]:
    """Of one game after another. Where no card is hidden, deals that cannot be won are passed over."""
    for number in count(first_deal):
        position = woodwave.deal(plant.game, number)
        if not GAMES[plant.game].hides_cards and not proofs.chance(Sight.of(position, plant.mode)):
            continue
        moves = moves_of(faults.with_habit(plant.habit, plant.share, number), position, plant.mode)
        turns = turns_from(position, moves, plant.mode, build_first=True, stock_seen=False)
        marks = judge(turns)
        review, won = review_view(dict(enumerate(turns)), marks), any(mark.wins for mark in marks)
        yield Standing(plant.game, plant.mode, won, False, True, review["cost"], None, cost_by_theme(review))


def measure(plant: Plant, sets: int, first_deal: int) -> Iterator[Figure]:
    played = list(islice(standings(plant, first_deal), sets * GAMES_IN_A_SET))
    habits = [
        Progress.of(played[at : at + GAMES_IN_A_SET]).habit for at in range(0, len(played), GAMES_IN_A_SET)
    ]
    named = Counter(habit.theme if habit else "none" for habit in habits)
    row, listed = str(plant), ", ".join(f"{theme} {times}" for theme, times in named.most_common())
    yield Figure(row, f"named: {listed}", 100 * named[plant.theme] // sets, "%", at_least=LEAST_PERCENT_NAMED)
    yield Figure(
        row, f"won, of {len(played)} games", 100 * sum(each.won for each in played) / len(played), "%"
    )
    if cost := sum(each.cost or 0 for each in played):
        planted = sum(each.habits.get(plant.theme, 0) for each in played)
        themed = sum(sum(each.habits.values()) for each in played)
        yield Figure(row, "of the cost, under that theme", 100 * planted / cost, "%")
        yield Figure(row, "of the cost, under no theme", 100 * max(0, 1 - themed / cost), "%")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.habits", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="GAME[:THEME]", help="the default is every planted habit")
    parser.add_argument("--sets", type=int, default=10, metavar="N", help="sets of 20 games in a row (10)")
    parser.add_argument("--first-deal", type=int, default=1, metavar="N", help="where the deals start (1)")
    options = parser.parse_args()
    if unknown := set(options.rows) - {name for plant in PLANTS for name in (plant.game, str(plant))}:
        parser.error(f"no row {min(unknown)}; the rows are {', '.join(map(str, PLANTS))}")
    if options.sets < 1:
        parser.error("--sets must be 1 or more")
    figures: list[Figure] = []
    for plant in PLANTS:
        if not options.rows or {plant.game, str(plant)} & set(options.rows):
            print(f"{plant} …", file=sys.stderr)
            figures += measure(plant, options.sets, options.first_deal)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
