"""Rates the catalogues' deals, and adds more where a level is short: ``python -m tools.catalogue [GAME...]``.

The panel is seeded and the solver's budgets are in nodes, so every machine writes the same files.
"""

import argparse
from collections import Counter
from itertools import count
from pathlib import Path
from statistics import fmean

from tools import ROOT
from tools.panel import Panel
from tools.panel.minds import PLAYERS
from woodwave.play.catalogue import Level
from woodwave.play.daily import FROZEN_DEALS
from woodwave.rules.automatic import build
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.verdicts import Verdict

FOLDER = ROOT / "src/woodwave/play/catalogue"
SEED = 1
DEALS_A_LEVEL = 600
EASY_FROM, HARD_UP_TO = 0.75, 0.10
MEDIUM_MEAN = 0.40


def share_won(panel: Panel, game: Game, number: int) -> float:
    """The share of the panel that wins the deal."""
    return panel.wins(deal(game, number), luck=number) / PLAYERS


def level_of(share: float) -> Level:
    """The level of a deal that this share of the panel wins."""
    return Level.EASY if share >= EASY_FROM else Level.HARD if share <= HARD_UP_TO else Level.MEDIUM


def has_room(shares: list[float], share: float, wanted: int) -> bool:
    """Whether a level whose deals have these shares needs this one."""
    if len(shares) >= wanted:
        return False
    # In some games most medium deals are nearly hard, and taking them as they come would make the level so.
    return (
        level_of(share) is not Level.MEDIUM or share >= MEDIUM_MEAN or fmean([*shares, share]) >= MEDIUM_MEAN
    )


def is_quickly_won(game: Game, number: int) -> bool:
    """Whether the solver wins the deal in every mode, within the budget that the table can count on."""
    modes = list(Mode) if game.has_foundations else [game.default_mode]
    start, nodes = deal(game, number), search_for(game).quick_nodes
    return all(
        find_line(build(start, mode)[0], mode, Budget(nodes=nodes))[0] is Verdict.WINNABLE for mode in modes
    )


def rebuild(
    path: Path, game: Game, in_all: int = FROZEN_DEALS, a_level: int = DEALS_A_LEVEL
) -> Counter[Level]:
    """Rates the listed deals afresh, and appends winnable ones until there are enough. Returns the counts."""
    panel = Panel(game, SEED)
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    levels: dict[int, Level] = {}
    shares: dict[Level, list[float]] = {level: [] for level in Level}

    def add(number: int, share: float) -> None:
        levels[number] = level_of(share)
        shares[levels[number]].append(share)

    for number in (int(line.split()[0]) for line in lines):
        add(number, share_won(panel, game, number))
    for number in count(max(levels, default=0) + 1):
        if len(levels) >= in_all and min(map(len, shares.values())) >= a_level:
            break
        share = share_won(panel, game, number)
        is_needed = len(levels) < in_all or has_room(shares[level_of(share)], share, a_level)
        if is_needed and is_quickly_won(game, number):
            add(number, share)
    text = "".join(f"{number} {level}\n" for number, level in levels.items())
    path.write_text(text, encoding="ascii", newline="\n")
    return Counter(levels.values())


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
