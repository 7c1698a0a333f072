import numpy as np
import pytest

from woodwave.solving.kernel import units
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.hash_table import new_table, table_add
from woodwave.solving.kernel.memory import (
    copy_record,
    local_array,
    local_record,
    memory_mark,
    new_array,
    new_record,
    new_zeros,
    record_in,
    release_to,
)
from woodwave.solving.kernel.units import unit

PAIR = np.dtype([("given", np.int64), ("found", np.int64)], align=True)
OUTER = np.dtype([("pair", PAIR), ("words", np.int64, 2), ("total", np.int64)], align=True)
FEW = 4


@unit("test-squares", PAIR)
def count_squares(pair):
    """How many last digits the squares below a number have."""
    table, key = new_table(1, pair.given), local_array(1, np.int64)
    for number in range(pair.given):
        key[0] = number * number % 10
        table_add(table, key)
    pair.found = table.size[0]


@helper
def corner_of_a_grid(rows):
    grid, pairs = new_zeros((rows, FEW), np.int32), new_array(rows, PAIR)
    grid[1, 0] = 5
    pairs[1].given = 7
    return grid[0, FEW - 1] + grid[1, 0] + pairs[1].given


@unit("test-outer", OUTER)
def call_another(outer):
    mark, copy = memory_mark(), local_record(PAIR)
    borrowed = new_record(PAIR)
    copy_record(borrowed, outer.pair)
    count_squares(borrowed)
    copy_record(copy, borrowed)
    release_to(mark)
    outer.total = copy.found + corner_of_a_grid(2) + record_in(outer.words, PAIR).found


def asked(given):
    outer = np.zeros(1, OUTER)[0]
    outer["pair"]["given"], outer["words"] = given, [0, 100]
    call_another(outer)
    return outer


def test_a_unit_borrows_memory_and_calls_another():
    assert asked(50)["total"] == 6 + 12 + 100
    assert not units._host.lent


def test_a_lack_of_memory_in_an_inner_unit_reaches_python():
    with pytest.raises(MemoryError):
        asked(2**55)
    assert not units._host.lent


def test_another_kind_of_record_is_refused():
    with pytest.raises(TypeError, match="test-squares"):
        count_squares(np.zeros(1, OUTER)[0])
