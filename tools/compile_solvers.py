"""Fills the disk cache on all cores, so that the tests do not compile in every process."""

from concurrent.futures import ProcessPoolExecutor

from woodwave.coaching.every_unit import every_unit


def compile_unit(name: str) -> str:
    every_unit()[name].load()
    return name


def main() -> None:
    with ProcessPoolExecutor() as pool:
        print("Compiled:", *pool.map(compile_unit, every_unit()))


if __name__ == "__main__":
    main()
