"""A short, seeded run of each of the fuzzer's targets."""

from random import Random

import pytest

from fuzz.spoiling import spoiled_bytes
from fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_parser_reads_its_samples_and_reads_or_refuses_them_spoiled(name):
    target, chance = TARGETS[name], Random(0)
    samples = target.samples()
    for sample in samples:
        target.read(sample)
    accepted = [target.accepts(spoiled_bytes(chance, chance.choice(samples))) for _ in range(100)]
    assert not all(accepted)
