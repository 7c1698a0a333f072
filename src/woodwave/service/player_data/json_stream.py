"""Reads a JSON object of any size a value at a time, so that memory never depends on the file."""

import codecs
import json
from collections.abc import Iterator
from typing import IO, Any

import ijson

# In characters. An item of the long list has room for the largest game.
_LONGEST_ITEM = 8 * 1024 * 1024
_LONGEST_VALUE = 512 * 1024
_MOST_EVENTS = 500
_BUFFER = 128 * 1024
_DEPTH = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class NotJsonError(Exception):
    """The file is not one whole JSON object."""


class ValueTooLargeError(Exception):
    """One value is too long, or has too many parts."""


def members(file: IO[bytes], *, long_list: str) -> Iterator[tuple[str, Any]]:
    """The object's names and values. The list of that name comes as an iterator, to be used up at once."""
    source = _Source(file)
    events = _events(source)
    if next(events)[0] != "start_map":
        raise NotJsonError
    # It runs past the closing brace, so that anything after that is found.
    for kind, name in events:
        if kind == "map_key":
            first = next(events)
            if name == long_list and first[0] == "start_array":
                yield name, _items(events, source)
            else:
                yield name, _value(first, events)
            source.allowed = _LONGEST_VALUE


class _Source:
    """The file as UTF-8. The parser holds a whole string before it reports one, so it is stopped here."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._text = codecs.getreader(encoding)(file)
        self.allowed = _LONGEST_VALUE

    def read(self, size: int) -> bytes:
        text = self._text.read(size)
        self.allowed -= len(text)
        if self.allowed < 0:
            raise ValueTooLargeError
        return text.encode()


_Event = tuple[str, Any]


def _events(source: _Source) -> Iterator[_Event]:
    try:
        yield from ijson.basic_parse(source, buf_size=_BUFFER, use_float=True)
    except (ijson.JSONError, ValueError):
        raise NotJsonError from None


def _items(events: Iterator[_Event], source: _Source) -> Iterator[Any]:
    source.allowed = _LONGEST_ITEM
    while (first := next(events))[0] != "end_array":
        yield _value(first, events)
        source.allowed = _LONGEST_ITEM


def _value(first: _Event, events: Iterator[_Event]) -> Any:
    builder, depth = ijson.ObjectBuilder(), 0
    kind, content = first
    for _ in range(_MOST_EVENTS):
        builder.event(kind, content)
        depth += _DEPTH.get(kind, 0)
        if not depth:
            return builder.value
        kind, content = next(events)
    raise ValueTooLargeError
