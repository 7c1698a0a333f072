"""Fills the disk cache on all cores, so that the tests do not compile in every process."""

from concurrent.futures import ProcessPoolExecutor

from woodwave.coaching import estimates, reasons
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.solving.analyst.answering import answer_question
from woodwave.solving.searches.ranges import tuned_search_for
from woodwave.solving.solver import shortener_for


def compile_game(game: Game) -> str:
    shortener_for(game)
    return game.slug


def compile_analyst() -> None:
    answer_question.load()


def main() -> None:
    # Games that share a search would each compile it, if they started together.
    firsts = [*{tuned_search_for(game.description): game for game in GAMES.values()}.values()][::-1]
    with ProcessPoolExecutor() as pool:
        advisers = [
            pool.submit(estimates.warm_up),
            pool.submit(reasons.warm_up),
            pool.submit(compile_analyst),
        ]
        names = [*pool.map(compile_game, firsts)]
        names += pool.map(compile_game, [game for game in GAMES.values() if game not in firsts])
    for compiling in advisers:
        compiling.result()
    print("Compiled:", *names)


if __name__ == "__main__":
    main()
