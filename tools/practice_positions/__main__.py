"""Writes a game's prepared positions: ``python -m tools.practice_positions wood``."""

import argparse
import random
from collections import Counter

from tools.practice_positions.choosing import filled_up, still_sound
from woodwave.coaching.practice.prepared import prepared_file, puzzles
from woodwave.coaching.themes import themes_of
from woodwave.rules.games import GAMES

# Far from the catalogues, and from the deals on which anything was trained or measured.
_DEALS = (7_000_000_000, 8_000_000_000)


def main() -> None:
    """Positions that are still sound stay, and so keep their ids."""
    parser = argparse.ArgumentParser(prog="python -m tools.practice_positions")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "--count", type=int, help="how many to have; by default as many as now, and 30 at least"
    )
    parser.add_argument("--deals", type=int, default=50, help="how many to look through for new ones")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    game, earlier, generator = GAMES[options.game], puzzles(options.game), random.Random(options.seed)
    count = options.count or max(len(earlier), 30)
    chosen = list(filter(None, map(still_sound, earlier)))[:count]
    print(f"{game.title}: kept {len(chosen)} of {len(earlier)}")
    if len(chosen) < count:
        chosen = filled_up(chosen, game, (generator.randrange(*_DEALS) for _ in range(options.deals)), count)
    text = "".join(f"{puzzle}\n" for puzzle in chosen)
    prepared_file(game.slug).write_text(text, encoding="ascii", newline="\n")
    counts = Counter(puzzle.theme for puzzle in chosen)
    print(f"{len(chosen)} of {count}:", ", ".join(f"{counts[theme]} {theme}" for theme in themes_of(game)))


if __name__ == "__main__":
    main()
