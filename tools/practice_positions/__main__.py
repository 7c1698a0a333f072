"""Writes a game's prepared positions: ``python -m tools.practice_positions wood``."""

import argparse
import random
import sys

from tools.practice_positions.choosing import position_from
from woodwave.coaching.practice.codes import to_code
from woodwave.coaching.practice.prepared import prepared_file
from woodwave.rules.games import GAMES

# Far from the catalogues, and from the deals on which anything was trained or measured.
_DEALS = (7_000_000_000, 8_000_000_000)


def main() -> None:
    """The same arguments write the same file."""
    parser = argparse.ArgumentParser(prog="python -m tools.practice_positions")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    deals, coin = random.Random(options.seed), random.Random(options.seed)
    holds_back = [coin.choice([True, False]) for _ in range(options.count)]
    lines: list[str] = []
    tried = 0
    while len(lines) < options.count:
        number, tried = deals.randrange(*_DEALS), tried + 1
        if sight := position_from(GAMES[options.game], number, holds_back=holds_back[len(lines)]):
            lines.append(f"{number} {to_code(sight)}\n")
            print(f"{len(lines)} positions from {tried} deals", file=sys.stderr)
    prepared_file(options.game).write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
