"""Groups things by their size, since one game can be ten thousand times as large as another."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

_BATCH_BYTES = 192 * 1024

_Item = TypeVar("_Item")


def batches(sized: Iterable[tuple[_Item, int]]) -> Iterator[list[_Item]]:
    """Lists of a few hundred ordinary games, or of fewer long ones."""
    batch: list[_Item] = []
    total = 0
    for item, size in sized:
        batch.append(item)
        total += size
        if total >= _BATCH_BYTES:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
