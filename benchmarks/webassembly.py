"""The processor time of the browser's coach and searches, under Node.js, against the native ones."""

import sys
from concurrent.futures import ThreadPoolExecutor

from benchmarks.harness import Figure, report
from tests.twin.advising import Asked, in_python, in_webassembly, seeded_game
from woodwave.play.playthrough import Playthrough
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.service.solver.answers import Question

COACHED = ["wood", "klondike-draw-3", "spider-2-suits"]
# How many deals.
SEARCHED = {"wood": 8, "klondike-draw-3": 8, "spider-2-suits": 100, "freecell-2-cells": 100, "canfield": 20}
SEARCHED |= {"wave-motion": 300, "scorpion": 300, "flow": 100}


def advice(game: Game) -> list[Asked]:
    plays = (play for deal in (1, 2, 3) for play in seeded_game(game, deal, game.default_mode))
    return [Asked(play, Question.ADVICE) for play in plays]


def verdicts(game: Game) -> list[Asked]:
    deals = range(1, SEARCHED[game.slug] + 1)
    return [Asked(Playthrough.begin(game, deal, game.default_mode), Question.VERDICT) for deal in deals]


def figures(slug: str, what: str, questions: list[Asked]) -> list[Figure]:
    """Each time includes filling and reading the record."""
    in_python(questions[:1])
    # A new thread's coach remembers nothing, like a new worker's.
    with ThreadPoolExecutor(1) as thread:
        both = thread.submit(in_python, questions).result(), in_webassembly(questions)
    native, browser = (sum(each.seconds for each in answers) for answers in both)
    return [
        Figure(slug, f"{what}, native, mean", 1000 * native / len(questions), "ms"),
        Figure(slug, f"{what}, WebAssembly against native", browser / native, "times", at_most=3),
        Figure(slug, f"{what}, memory", both[1][-1].bytes / 1e6, "MB", at_most=256),
    ]


def main() -> int:
    found = [each for slug in COACHED for each in figures(slug, "advice", advice(GAMES[slug]))]
    found += [each for slug in SEARCHED for each in figures(slug, "verdict", verdicts(GAMES[slug]))]
    return report(found)


if __name__ == "__main__":
    sys.exit(main())
