"""How a player is coming on: what their mistakes cost, and their wins beside the coach's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage.coaching import summaries
from woodwave.storage.coaching.summaries import Standing

MOST_BARS = 20
_LATELY = 10


class Stretch(NamedTuple):
    """Games that followed one another, and the points that mistakes cost in each, on average."""

    games: int
    points: int

    @classmethod
    def of(cls, costs: Sequence[float]) -> "Stretch":
        """A point is a hundredth of the chance to win."""
        return cls(len(costs), round(100 * fmean(costs)) if costs else 0)


@dataclass(frozen=True, slots=True)
class Progress:
    """Of one game, or of one mode of it."""

    waiting: int
    """How many games are still to be reviewed."""
    bars: list[Stretch]
    """The oldest first. Only that one may have fewer games than the others."""
    lately: Stretch
    earlier: Stretch
    """All that came before ``lately``."""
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
        return cls(
            waiting=sum(not each.is_reviewed for each in results),
            bars=[Stretch.of(costs[max(0, end - size) : end]) for end in ends],
            lately=Stretch.of(costs[-_LATELY:]),
            earlier=Stretch.of(costs[:-_LATELY]),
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
