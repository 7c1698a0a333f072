"""An exact set of keys, each a fixed number of int64, numbered from 0 in the order of their arrival.

It is a linear hash table: it splits a bucket or two for each new key, so it never pauses to grow. Its memory
is reserved at once but touched only as it fills, so a small search pays little for a large capacity.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import bit_length, mix
from woodwave.solving.kernel.compiler import helper, shared
from woodwave.solving.kernel.memory import new_array, new_zeros
from woodwave.solving.kernel.words import Words

Key = Words | tuple[int, ...]

# What stands in for an entry's number when there is none.
ABSENT, KNOWN, FULL = -1, -2, -3

_BUCKETS_PER_ENTRY = 2
_FIRST_BUCKETS = 256
_HASH_MASK = 2**31 - 1
_HALF_WORD = 32
_LOW_HALF = 2**_HALF_WORD - 1


class Table(NamedTuple):
    """Make one with ``new_table``."""

    rows: Words
    """Row ``n`` holds the key of entry ``n``, then one word: the next entry in its bucket, and its hash."""
    buckets: NDArray[np.int32]
    """The first entry in each bucket."""
    size: Words
    """One cell: the number of entries."""


@shared
def table_capacity(words: int, memory: int) -> int:
    """How many keys of that many words fit in that many bytes."""
    return memory // (8 * (words + 1) + 4 * _BUCKETS_PER_ENTRY)


@shared
def new_table(words: int, capacity: int) -> Table:
    """An empty table for at most ``capacity`` keys of that many words."""
    buckets = new_array(_FIRST_BUCKETS + _BUCKETS_PER_ENTRY * capacity, np.int32)
    for bucket in range(_FIRST_BUCKETS):
        buckets[bucket] = ABSENT
    return Table(new_array((capacity, words + 1), np.int64), buckets, new_zeros(1, np.int64))


@helper
def table_add(table: Table, key: Key) -> int:
    """Adds a new key and returns its number. Otherwise ``KNOWN``, or ``FULL`` if there is no room for it."""
    digest = _hash(key)
    if _look_up(table, key, digest) != ABSENT:
        return KNOWN
    entry: int = table.size[0]
    if entry == len(table.rows):
        return FULL
    for word in range(len(key)):
        table.rows[entry, word] = key[word]
    in_use = _buckets_in_use(table)
    _link(table, entry, digest, _bucket_of(digest, in_use))
    for bucket in range(in_use, in_use + _BUCKETS_PER_ENTRY):
        _open_bucket(table, bucket)
    table.size[0] = entry + 1
    return entry


@helper
def _hash(key: Key) -> int:
    digest = 0
    for word in range(len(key)):
        digest = mix(digest, key[word])
    return digest & _HASH_MASK


@helper
def _buckets_in_use(table: Table) -> int:
    return int(_FIRST_BUCKETS + _BUCKETS_PER_ENTRY * table.size[0])


@helper
def _bucket_of(digest: int, in_use: int) -> int:
    """The hash's low bits, less the highest of them if that bucket is not open yet."""
    mask = (1 << bit_length(in_use)) - 1
    return digest & (mask if digest & mask < in_use else mask >> 1)


@helper
def _look_up(table: Table, key: Key, digest: int) -> int:
    entry: int = table.buckets[_bucket_of(digest, _buckets_in_use(table))]
    while entry != ABSENT:
        link = table.rows[entry, len(key)]
        if link & _LOW_HALF == digest and _holds(table, entry, key):
            break
        entry = link >> _HALF_WORD
    return entry


@helper
def _holds(table: Table, entry: int, key: Key) -> bool:
    difference = 0
    for word in range(len(key)):
        difference |= table.rows[entry, word] ^ key[word]
    return difference == 0


@helper
def _link(table: Table, entry: int, digest: int, bucket: int) -> None:
    table.rows[entry, -1] = table.buckets[bucket] << _HALF_WORD | digest
    table.buckets[bucket] = entry


@helper
def _open_bucket(table: Table, bucket: int) -> None:
    """Shares out the entries of the bucket that has stood in for this one."""
    top_bit = 1 << bit_length(bucket) - 1
    older = bucket - top_bit
    entry: int = table.buckets[older]
    table.buckets[older] = table.buckets[bucket] = ABSENT
    while entry != ABSENT:
        link = table.rows[entry, -1]
        _link(table, entry, link & _LOW_HALF, older | link & top_bit)
        entry = link >> _HALF_WORD
