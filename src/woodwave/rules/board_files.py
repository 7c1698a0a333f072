"""Reads Freecell Solver's board files into the lines that layout text would have."""

import re
from dataclasses import replace
from itertools import dropwhile

from woodwave.rules.cards import RANKS, SUITS
from woodwave.rules.errors import quoted
from woodwave.rules.layout_words import Line, numbered_lines, read_card
from woodwave.rules.piles import Kind

_ROW = re.compile(r"(?:(?P<heading>foundations|founds|freecells|fc|) ?:)?(?P<rest>.*)", re.IGNORECASE)
_KINDS = {
    "foundations": Kind.FOUNDATION,
    "founds": Kind.FOUNDATION,
    "freecells": Kind.CELL,
    "fc": Kind.CELL,
    "": Kind.TABLEAU,
}
_FOUNDATION = re.compile(rf"(?P<suit>[{SUITS}])-(?P<rank>[{RANKS}01]|10)")
_ACE_AS_ONE = re.compile(rf"^1(?=[{SUITS}]$)", re.IGNORECASE)
_HEIGHTS = {"0": 0, "1": 1, "10": 10} | {rank: height for height, rank in enumerate(RANKS, start=1)}
_EMPTY_CELL = "-"


def read_board(text: str, columns: int) -> list[Line]:
    """A line for each pile that the board gives, under its number in the file. Empty if there is no board."""
    rows = list(dropwhile(_could_be_title, (_row(*line) for line in numbered_lines(text))))
    # Of two lines with one heading, the later counts.
    latest = {row.label: row for row in rows}
    lines = _columns([row for row in rows if row.label not in (Kind.FOUNDATION, Kind.CELL)], columns)
    if row := latest.get(Kind.CELL):
        lines += _piles(row, [() if word == _EMPTY_CELL else (word,) for word in row.words])
    if row := latest.get(Kind.FOUNDATION):
        lines += _piles(row, [_foundation(row, word) for word in row.words])
    return sorted(lines, key=lambda line: line.number)


def _row(number: int, content: str) -> Line:
    """Its label is the kind of pile that it has, if it starts with a heading or a colon."""
    match = _ROW.fullmatch(content)
    heading, rest = match.groups() if match else (None, content)
    words = tuple(_ACE_AS_ONE.sub("A", word) for word in rest.split())
    return Line(number, "" if heading is None else _KINDS.get(heading.lower(), ""), words)


def _could_be_title(row: Line) -> bool:
    return not row.label and not any(map(read_card, row.words))


def _columns(rows: list[Line], most: int) -> list[Line]:
    """Blank lines between columns are empty columns, if there is room for them all."""
    written = [row for row in rows if row.label or row.words]
    if len(written) > most:
        extra = written[most]
        raise extra.error(f"{quoted(' '.join(extra.words))} is one column too many: there are only {most}.")
    spaced = [row for row in rows if written and written[0].number <= row.number <= written[-1].number]
    kept = spaced if len(spaced) <= most else written
    return [replace(row, label=f"{Kind.TABLEAU}{place}") for place, row in enumerate(kept, start=1)]


def _piles(row: Line, piles: list[tuple[str, ...]]) -> list[Line]:
    return [Line(row.number, f"{row.label}{place}", cards) for place, cards in enumerate(piles, start=1)]


def _foundation(row: Line, word: str) -> tuple[str, ...]:
    match = _FOUNDATION.fullmatch(word.upper())
    if not match:
        raise row.error(
            f"{quoted(word)} is not a foundation. Write a suit and its top rank, like H-5 or S-0."
        )
    return tuple(rank + match["suit"] for rank in RANKS[: _HEIGHTS[match["rank"]]])
