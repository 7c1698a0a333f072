"""Runs one target under libFuzzer: ``python -m fuzz.engine TARGET FOLDER|FILE [-OPTION=VALUE ...]``."""

import sys
from random import Random

import atheris

from fuzz.spoiling import spoiled_bytes


def _mutate(data: bytes, most: int, seed: int) -> bytes:
    """Half of the changes are to words and values, which changes to bytes seldom leave whole."""
    chance = Random(seed)
    return (spoiled_bytes(chance, data) if chance.random() < 0.5 else atheris.Mutate(data, most))[:most]


def main() -> None:
    with atheris.instrument_imports(include=["woodwave"]):
        from fuzz.targets import TARGETS
    target = TARGETS[sys.argv.pop(1)]

    def try_one(data: bytes) -> None:
        target.accepts(data)

    atheris.Setup(sys.argv, try_one, custom_mutator=_mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
