"""Fills the disk cache on all cores, so that the tests do not compile in every process."""

from concurrent.futures import ProcessPoolExecutor

from woodwave.coaching import estimates, reasons
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.solving.searches.ranges import tuned_search_for
from woodwave.solving.solver import shortener_for


def compile_game(game: Game) -> str:
    shortener_for(game)
    return game.slug


def main() -> None:
    # Games that share a search would each compile it, if they started together.
    firsts = [*{tuned_search_for(game.description): game for game in GAMES.values()}.values()][::-1]
    with ProcessPoolExecutor() as pool:
        coach = [pool.submit(estimates.warm_up), pool.submit(reasons.warm_up)]
        names = [*pool.map(compile_game, firsts)]
        names += pool.map(compile_game, [game for game in GAMES.values() if game not in firsts])
    for compiling in coach:
        compiling.result()
    print("Compiled:", *names)


if __name__ == "__main__":
    main()
