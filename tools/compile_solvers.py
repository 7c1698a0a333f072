"""Fills the disk cache on all cores, so that the tests do not compile in every process."""

from concurrent.futures import ProcessPoolExecutor

from woodwave.coaching import estimates
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.solving import general_search
from woodwave.solving.searches import shortener_for
from woodwave.solving.searches.ranges import tuned_search_for


def compile_game(game: Game) -> str:
    shortener_for(game)
    if estimates.serves(game):
        estimates.warm_up(game)
    return game.slug


def main() -> None:
    # Games that share a search would each compile it, if they started together.
    firsts = [*{tuned_search_for(game.description): game for game in reversed(GAMES.values())}.values()]
    with ProcessPoolExecutor() as pool:
        general = pool.submit(general_search.SEARCH.warm_up, firsts[0])
        names = [*pool.map(compile_game, firsts)]
        general.result()
        names += pool.map(compile_game, [game for game in GAMES.values() if game not in firsts])
    print("Compiled:", *names)


if __name__ == "__main__":
    main()
