"""Fills the disk cache on all cores, so that the tests do not compile the solvers in every process."""

from concurrent.futures import ProcessPoolExecutor

from woodwave.rules.games import GAMES
from woodwave.solving.searches import search_for


def compile_solver(slug: str) -> str:
    search_for(GAMES[slug])
    return slug


def main() -> None:
    with ProcessPoolExecutor() as pool:
        print("Compiled:", *pool.map(compile_solver, GAMES))


if __name__ == "__main__":
    main()
