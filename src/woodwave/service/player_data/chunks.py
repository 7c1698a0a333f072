"""Groups things by their size, since one game can be ten thousand times as large as another."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

_CHUNK_BYTES = 192 * 1024

_Item = TypeVar("_Item")


def in_chunks(sized: Iterable[tuple[_Item, int]]) -> Iterator[list[_Item]]:
    """Lists of a few hundred ordinary games, or of fewer long ones."""
    chunk: list[_Item] = []
    total = 0
    for item, size in sized:
        chunk.append(item)
        total += size
        if total >= _CHUNK_BYTES:
            yield chunk
            chunk, total = [], 0
    if chunk:
        yield chunk
