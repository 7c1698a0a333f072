"""A board as a program writes it: a list of lists, one for each row or column."""

import re
from collections.abc import Iterator

_INNER = re.compile(r"\[([^\[\]]*+)\]")
_NESTED = re.compile(r"\[\s*+(?:\[[^\[\]]*+\][\s,]*+)++\]")
_NO_CARD = re.compile(r"\b(?:null|none|nil)\b", re.IGNORECASE)


def one_list_a_line(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The numbered lines, with the inner lists in place of those that hold the nested one."""
    text = "\n".join(line for _, line in lines)
    if not (nested := _NESTED.search(text)):
        yield from lines
        return
    place, counted = text.count("\n", 0, nested.start()), nested.start()
    yield from lines[:place]
    for inner in _INNER.finditer(text, *nested.span()):
        place, counted = place + text.count("\n", counted, inner.start()), inner.start()
        # Only a column is ever empty, and a colon alone says so.
        yield lines[place][0], " ".join(_NO_CARD.sub("", inner[1]).split()) or ":"
    yield from lines[place + text.count("\n", counted, nested.end()) + 1 :]
