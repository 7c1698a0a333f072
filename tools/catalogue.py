"""Rates the catalogues' deals, and adds more where a level is short: ``python -m tools.catalogue [GAME...]``.

The panel is seeded and the solver's budgets are in nodes, so every machine writes the same files.
"""

import argparse
from collections import Counter
from itertools import count
from pathlib import Path

from tools import ROOT
from tools.panel import Panel
from tools.panel.minds import PLAYERS
from woodwave.play.catalogue import Level
from woodwave.play.daily import FROZEN_DEALS
from woodwave.rules.automatic import Mode, build
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.verdicts import Verdict

FOLDER = ROOT / "src/woodwave/play/catalogue"
SEED = 1
DEALS_A_LEVEL = 600
EASY_FROM, HARD_UP_TO = 0.75, 0.10


def level_of(panel: Panel, game: Game, number: int) -> Level:
    """The deal's level, by the share of the panel that wins it."""
    share = panel.wins(deal(game.slug, number), luck=number) / PLAYERS
    return Level.EASY if share >= EASY_FROM else Level.HARD if share <= HARD_UP_TO else Level.MEDIUM


def is_quickly_won(game: Game, number: int) -> bool:
    """Whether the solver wins the deal in every mode, within the budget that the table can count on."""
    modes = list(Mode) if game.has_foundations else [game.default_mode]
    start, nodes = deal(game.slug, number), search_for(game).quick_nodes
    return all(
        find_line(build(start, mode)[0], mode, Budget(nodes=nodes))[0] is Verdict.WINNABLE for mode in modes
    )


def rebuild(
    path: Path, game: Game, in_all: int = FROZEN_DEALS, a_level: int = DEALS_A_LEVEL
) -> Counter[Level]:
    """Rates the listed deals afresh, and appends winnable ones until there are enough. Returns the counts."""
    panel = Panel(game, SEED)
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    levels = {number: level_of(panel, game, number) for number in (int(line.split()[0]) for line in lines)}
    counts = Counter(levels.values())
    for number in count(max(levels, default=0) + 1):
        if len(levels) >= in_all and all(counts[level] >= a_level for level in Level):
            break
        level = level_of(panel, game, number)
        if (len(levels) < in_all or counts[level] < a_level) and is_quickly_won(game, number):
            levels[number] = level
            counts[level] += 1
    text = "".join(f"{number} {level}\n" for number, level in levels.items())
    path.write_text(text, encoding="ascii", newline="\n")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.catalogue", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless some are named")
    slugs = parser.parse_args().games or list(GAMES)
    if unknown := [slug for slug in slugs if slug not in GAMES]:
        parser.error(f"there is no game {unknown[0]!r}; the games are {', '.join(GAMES)}")
    for slug in slugs:
        counts = rebuild(FOLDER / f"{slug}.txt", GAMES[slug])
        print(f"{slug}: {', '.join(f'{counts[level]:,} {level}' for level in Level)}", flush=True)


if __name__ == "__main__":
    main()
