"""How a player is coming on: what they give away, their costliest habit, and the coach beside them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance
from typing import Literal, NamedTuple

from woodwave.coaching.themes import Theme, themes_of
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage.coaching import summaries
from woodwave.storage.coaching.summaries import Standing

MOST_BARS = 20
LATEST_GAMES = 40
FEWEST_FOR_A_HABIT = 5
FEWEST_FOR_A_TREND = 20
# A difference of so many standard errors seldom comes by chance.
_CLEAR_CHANGE = 2
_GOOD_PART = 0.25

Trend = Literal["better", "worse", "unclear"]


class Stretch(NamedTuple):
    """Games that followed one another, and the wins in every 100 games that were given away in them."""

    games: int
    wins: int

    @classmethod
    def of(cls, costs: Sequence[float]) -> "Stretch":
        """Luck can hand back a chance to be lost again, but no more than every game can be given away."""
        return cls(len(costs), min(100, round(100 * fmean(costs))) if costs else 0)


class Course(NamedTuple):
    """What something cost in the latest games, and in each half of them."""

    overall: Stretch
    earlier: Stretch
    lately: Stretch
    trend: Trend | None
    """None while there are too few games to tell."""

    @classmethod
    def of(cls, costs: Sequence[float]) -> "Course":
        """The oldest first."""
        earlier, lately = costs[: len(costs) // 2], costs[len(costs) // 2 :]
        trend = _trend(earlier, lately) if len(costs) >= FEWEST_FOR_A_TREND else None
        return cls(Stretch.of(costs), Stretch.of(earlier), Stretch.of(lately), trend)


class Habit(NamedTuple):
    """The theme whose errors cost most in the latest games."""

    theme: Theme
    cost: Course

    @classmethod
    def of(cls, game: Game, latest: Sequence[Standing]) -> "Habit | None":
        """None with too few games, or if nothing cost a win in 100.

        Both halves have a say in which theme it is. Chosen by the later alone, it would seem to get worse.
        """
        by_theme = {theme: [each.habits.get(theme, 0.0) for each in latest] for theme in themes_of(game)}
        theme, costs = max(by_theme.items(), key=lambda each: sum(each[1]))
        cost = Course.of(costs)
        return cls(theme, cost) if len(latest) >= FEWEST_FOR_A_HABIT and cost.overall.wins else None


def _trend(earlier: Sequence[float], lately: Sequence[float]) -> Trend:
    change = fmean(lately) - fmean(earlier)
    error = sqrt(variance(earlier) / len(earlier) + variance(lately) / len(lately))
    if abs(change) <= _CLEAR_CHANGE * error or Stretch.of(earlier).wins == Stretch.of(lately).wins:
        return "unclear"
    return "better" if change < 0 else "worse"


@dataclass(frozen=True, slots=True)
class Progress:
    """Of one game, or of one mode of it."""

    waiting: int
    """How many games are still to be reviewed."""
    bars: list[Stretch]
    """The oldest first. Only that one may have fewer games than the others."""
    given_away: Course
    by_leaving: int
    """How many of those wins went by leaving games that could still be won. 0 unless it is a good part."""
    habit: Habit | None
    deals: int
    """How many results have the coach's beside them."""
    wins: int
    wins_with_help: int
    coach_wins: int
    coach_is_solver: bool

    @classmethod
    def of(cls, results: Sequence[Standing]) -> "Progress":
        """Sums up results that are in the order in which they came."""
        game = GAMES[results[0].game]
        costs = [each.cost for each in results if each.cost is not None]
        size = max(1, -(-len(costs) // MOST_BARS))
        ends = reversed(range(len(costs), 0, -size))
        compared = [each for each in results if each.coach_won is not None]
        latest = [each for each in results if each.cost is not None][-LATEST_GAMES:]
        given_away = Course.of(costs[-LATEST_GAMES:])
        by_leaving = Stretch.of([each.chance_left for each in latest]).wins
        return cls(
            waiting=sum(not each.is_reviewed for each in results),
            bars=[Stretch.of(costs[max(0, end - size) : end]) for end in ends],
            given_away=given_away,
            by_leaving=by_leaving if by_leaving >= _GOOD_PART * given_away.overall.wins else 0,
            habit=Habit.of(game, latest),
            deals=len(compared),
            wins=sum(each.won for each in compared),
            wins_with_help=sum(each.won and each.helped for each in compared),
            coach_wins=sum(bool(each.coach_won) for each in compared),
            coach_is_solver=not game.hides_cards,
        )


def of_player(site: Site, player: Player) -> dict[tuple[Game, Mode | None], Progress]:
    """Under the same game and mode as in the statistics, for those that have a result to review."""
    grouped: defaultdict[tuple[str, str | None], list[Standing]] = defaultdict(list)
    with site.database.autocommit() as connection:
        for each in summaries.standings(connection, player.id):
            grouped[each.game, each.mode if GAMES[each.game].counted_by_mode else None].append(each)
    return {
        (GAMES[slug], Mode(mode) if mode else None): Progress.of(results)
        for (slug, mode), results in grouped.items()
    }
