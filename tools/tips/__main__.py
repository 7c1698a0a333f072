"""python -m tools.tips [GAME…]: plays every trial of those games, and keeps the other games' figures."""

import argparse
import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from tools import ROOT
from tools.tips import wave_motion, wood
from tools.tips.trials import compare, wins_of

FILE = ROOT / "src/woodwave/web/rendering/tips.json"
DEALS = range(1, 2001)
TRIALS = {"wood": wood.TRIALS, "wave-motion": wave_motion.TRIALS}


def measure(slug: str, deals: range) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each trial's name and figures. A side that several share plays once."""
    wins = cache(wins_of)
    for name, trial in TRIALS[slug].items():
        yield name, compare(wins(trial.with_tip, slug, deals), wins(trial.without, slug, deals))


def line_for(name: str, figures: dict[str, Any]) -> str:
    low, high = (100 * end for end in figures["interval"])
    won = f"won {figures['won_with']:>4} with, {figures['won_without']:>4} without"
    return f"  {name:<30}{won}; {low:+.1f} to {high:+.1f} in 100: {'holds' if low > 0 else 'FAILS'}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tips")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless some are named")
    slugs = parser.parse_args().games or list(TRIALS)
    if unknown := [slug for slug in slugs if slug not in TRIALS]:
        parser.error(f"there are no trials of {unknown[0]!r}; the games are {', '.join(TRIALS)}")
    results = json.loads(FILE.read_text(encoding="utf-8"))
    for slug in slugs:
        print(f"{slug}, deals {DEALS[0]} to {DEALS[-1]:,}")
        results[slug] = {}
        for name, figures in measure(slug, DEALS):
            print(line_for(name, figures), flush=True)
            results[slug][name] = figures
    FILE.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
