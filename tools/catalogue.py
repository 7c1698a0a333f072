"""Rates the catalogues' deals, and adds more where a level is short: ``python -m tools.catalogue [GAME...]``.

The panel is seeded and the solver's budgets are in nodes, so every machine writes the same files.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count, islice
from pathlib import Path

from tools.panel import Panel
from tools.panel.tastes import PLAYERS
from woodwave.play.catalogue import DealList, Level, Rating
from woodwave.rules.automatic import build
from woodwave.rules.game import Game
from woodwave.rules.games import FOLDER, GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.verdicts import Verdict

SEED = 1
EASY_FROM, HARD_UP_TO = 0.90, 0.10


def level_of(wins: int) -> Level:
    """The level of a deal that so many of the panel win."""
    share = wins / PLAYERS
    return Level.EASY if share >= EASY_FROM else Level.HARD if share <= HARD_UP_TO else Level.MEDIUM


def rate(results: Iterable[bool], wanted: Collection[Level] = tuple(Level)) -> Level | None:
    """The level, or None if it is not a wanted one. It takes only as many results as that needs."""
    wins = 0
    for played, won in enumerate(results, 1):
        wins += won
        possible = {level_of(wins + more) for more in range(PLAYERS - played + 1)}
        if len(possible) == 1 or possible.isdisjoint(wanted):
            break
    return next(iter(possible.intersection(wanted)), None)


def rank(scores: dict[int, int]) -> dict[int, Level]:
    """The third of the deals with the best scores is easy, and the third with the worst is hard."""
    best_first = sorted(scores, key=scores.__getitem__, reverse=True)
    levels = {
        number: list(Level)[len(Level) * place // len(scores)] for place, number in enumerate(best_first)
    }
    return {number: levels[number] for number in scores}


def is_quickly_won(game: Game, number: int, effort: float) -> bool:
    """Whether the deal can be won in every mode, and the table's solver soon finds how in the game's own.

    A player can make the automatic moves by hand, so a win in another mode proves one with building off.
    """
    modes = [Mode.ALWAYS, Mode.SAFE] if game.has_modes else []
    start, nodes = deal(game, number), int(effort * search_for(game).quick_nodes)
    return all(
        find_line(build(start, mode)[0], mode, Budget(nodes=nodes))[0] is Verdict.WINNABLE
        for mode in dict.fromkeys([*modes, game.default_mode])
    )


def levels_by_wins(game: Game, listed: DealList) -> dict[int, Level]:
    """Rating costs less than proving, so a deal is proved only if its level is short of deals."""
    panel = Panel(game, SEED)
    levels: dict[int, Level] = {}
    counts: Counter[Level] = Counter()

    def add(number: int, wanted: Collection[Level], *, proved: bool) -> None:
        level = rate(panel.results(deal(game, number), luck=number), wanted)
        if level and (proved or is_quickly_won(game, number, listed.effort)):
            levels[number] = level
            counts[level] += 1

    for number in listed.levels:
        add(number, tuple(Level), proved=True)
    for number in count(max(listed.levels, default=0) + 1):
        wanted = [level for level in Level if len(levels) < listed.daily or counts[level] < listed.each_level]
        if not wanted:
            break
        add(number, wanted, proved=False)
    return levels


def levels_by_progress(game: Game, listed: DealList) -> dict[int, Level]:
    """Any winnable deal will do, since each level gets a third of them."""
    panel = Panel(game, SEED)
    short = max(listed.daily, len(Level) * listed.each_level) - len(listed.levels)
    unlisted = count(max(listed.levels, default=0) + 1)
    added = islice((each for each in unlisted if is_quickly_won(game, each, listed.effort)), max(short, 0))
    return rank({each: sum(panel.scores(deal(game, each), luck=each)) for each in (*listed.levels, *added)})


def rebuild(path: Path, game: Game) -> Counter[Level]:
    """Rates the listed deals afresh, and appends as many as the settings ask for. Returns the counts."""
    listed = DealList.parse(path.read_text(encoding="ascii")) if path.exists() else DealList({})
    levels = (levels_by_wins if listed.rated_by is Rating.WINS else levels_by_progress)(game, listed)
    # Written once, so that neither a new rating nor a new deal changes any day's deal.
    weekly = listed.weekly or "".join(level[0] for level in levels.values())
    path.write_text(str(listed._replace(levels=levels, weekly=weekly)), encoding="ascii", newline="\n")
    return Counter(levels.values())


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.catalogue", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless some are named")
    slugs = parser.parse_args().games or list(GAMES)
    if unknown := [slug for slug in slugs if slug not in GAMES]:
        parser.error(f"there is no game {unknown[0]!r}; the games are {', '.join(GAMES)}")
    for slug in slugs:
        counts = rebuild(FOLDER / slug / "deals.txt", GAMES[slug])
        print(f"{slug}: {', '.join(f'{counts[level]:,} {level}' for level in Level)}", flush=True)


if __name__ == "__main__":
    main()
