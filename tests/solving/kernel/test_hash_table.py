"""The compiled hash set behaves as a dictionary that numbers its keys."""

import numba
import numpy as np
import pytest

from woodwave.solving.kernel.hash_table import FULL, KNOWN, new_table, table_add, table_capacity


@numba.njit
def add_all(table, keys):
    return [table_add(table, key) for key in keys]


@pytest.mark.parametrize(("words", "spread"), [(1, 100_000), (2, 200), (5, 5)])
def test_keys_are_numbered_in_order_of_arrival(words, spread):
    # With this many keys, some have the same hash.
    keys = np.random.default_rng(1).integers(-spread, spread, (200_000, words)) << 40
    numbers, added, found = {}, [], []
    for key in map(tuple, keys.tolist()):
        added.append(KNOWN if key in numbers else len(numbers))
        found.append(numbers.setdefault(key, len(numbers)))
    table = new_table(words, len(keys))
    assert add_all(table, keys) == added
    assert (table.rows[found, :words] == keys).all()


def test_a_full_table_says_so():
    assert add_all(new_table(1, 2), np.array([[7], [0], [9], [7]])) == [0, 1, FULL, KNOWN]


def test_a_table_keeps_to_its_memory():
    table = new_table(3, table_capacity(3, 1_000_000))
    assert table.rows.nbytes + table.buckets.nbytes == pytest.approx(1_000_000, rel=0.01)
