"""The browser's rules against Python's, on a million positions: ``python -m benchmarks.twin``.

It plays the games of ``tests/twin/`` for longer, and stops at the first difference. It needs Node.js.
"""

import argparse
import shutil
import sys
import time

from benchmarks.harness import Figure, report
from tests.twin.comparison import TwinDiffersError, compare
from tests.twin.players import play_edge_cases, play_random_game, play_round
from tests.twin.transcript import Transcript
from woodwave.rules.games import GAMES


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.twin", description=__doc__)
    parser.add_argument(
        "--positions", type=int, default=1_000_000, metavar="N", help="at least N (1,000,000)"
    )
    parser.add_argument("--seed", type=int, default=1, help="which random games (1; the tests use 0)")
    arguments = parser.parse_args()
    if not shutil.which("node"):
        parser.error("this needs Node.js")

    def play(transcript: Transcript) -> None:
        play_edge_cases(transcript)
        while transcript.positions < arguments.positions:
            for game in GAMES.values():
                play_round(transcript, game)
            for _ in range(50):
                play_random_game(transcript)

    started = time.monotonic()
    try:
        transcript = compare(play, arguments.seed)
    except TwinDiffersError as error:
        print(error, file=sys.stderr)
        return 1
    figures = [
        Figure(slug, state, transcript.seen[slug, state], "positions")
        for slug in GAMES
        for state in ("playing", "stuck", "won")
    ]
    figures += [
        Figure("all", "with no difference", transcript.positions, "positions", at_least=arguments.positions),
        Figure("all", "distinct sentences", len(transcript.sentences), ""),
        Figure("all", "time", round(time.monotonic() - started), "s"),
    ]
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
