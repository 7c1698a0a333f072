"""How often the beginner, who rates no deal, wins each level: ``python -m benchmarks.levels``."""

import argparse
import sys
from collections import Counter

from benchmarks.harness import Figure, report
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.play.catalogue import Level, deals_at
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.solving.surveys.confidence_interval import winnable_interval
from woodwave.solving.verdicts import Verdict

BANDS = {Level.EASY: (75, None), Level.MEDIUM: (30, 55), Level.HARD: (None, 10)}


class Share(Figure):
    @property
    def target(self) -> str:
        return f"{self.at_least or 0:g} to {self.at_most or 100:g} %: {'MISSED' if self.missed else 'met'}"


def measure(game: Game, level: Level) -> Figure:
    """The beginner plays every deal of the level once, in the game's default mode."""
    numbers, won = deals_at(game, level), 0
    for number in numbers:
        outcome = play_out(beginner, deal(game, number), game.default_mode)
        if outcome.ending is Ending.FAILED:
            sys.exit(f"The beginner failed at {game.title} {number}: {outcome.fault}")
        won += outcome.won
    low, high = winnable_interval(Counter({Verdict.WINNABLE: won, Verdict.LOST: len(numbers) - won}))
    what = f"{level}: {won:,} of {len(numbers):,} (95%: {100 * low:.1f} to {100 * high:.1f})"
    at_least, at_most = BANDS[level]
    return Share(game.title, what, 100 * won / len(numbers), "%", at_most, at_least)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.levels", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless some are named")
    slugs = parser.parse_args().games or list(GAMES)
    if unknown := [slug for slug in slugs if slug not in GAMES]:
        parser.error(f"there is no game {unknown[0]!r}; the games are {', '.join(GAMES)}")
    return report([measure(GAMES[slug], level) for slug in slugs for level in Level])


if __name__ == "__main__":
    sys.exit(main())
