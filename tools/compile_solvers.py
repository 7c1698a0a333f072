"""Fills the disk cache on all cores, so that the tests do not compile in every process."""

from concurrent.futures import ProcessPoolExecutor

from woodwave.coaching import estimates
from woodwave.rules.games import GAMES
from woodwave.solving.searches import shortener_for


def compile_game(slug: str) -> str:
    game = GAMES[slug]
    shortener_for(game)
    if estimates.serves(game):
        estimates.warm_up(game)
    return slug


def main() -> None:
    with ProcessPoolExecutor() as pool:
        print("Compiled:", *pool.map(compile_game, GAMES))


if __name__ == "__main__":
    main()
