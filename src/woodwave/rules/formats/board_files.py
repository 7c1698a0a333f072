"""Reads a board that names no piles: Freecell Solver's files, and boards as people write them."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import filterfalse
from typing import NamedTuple

from woodwave.rules.cards import PACK, RANKS, SUITS
from woodwave.rules.errors import LayoutError, quoted
from woodwave.rules.formats.board_rows import Rows, is_gap_mark
from woodwave.rules.formats.nested_lists import one_list_a_line
from woodwave.rules.formats.solvitaire import labelled_by_banners, read_solvitaire
from woodwave.rules.layout_words import Line, is_prose, read_card, split_words, tidy_lines
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position

_HEADING = re.compile(r"[\s,;|]*+(?P<name>foundations|founds|free ?cells|cells|fc|)[\s,;|]*+:", re.IGNORECASE)
_LINE_WORD = r"row|column|col\.?|cascade|pile|stack|tableau"
_NUMBER_SIGN = re.compile(rf"\b({_LINE_WORD})[^\S\r\n]*+#(?=[0-9])", re.IGNORECASE)
_NUMBERING = re.compile(
    rf"[\s,;|]*+(?:(?P<word>{_LINE_WORD}) ?)?"
    r"(?P<number>[0-9]{1,2})(?: ?[:.)=]|(?=[\s,;|])|$)(?: *+[\t,;|]| )?",
    re.IGNORECASE,
)
_KINDS = {
    "foundations": Kind.FOUNDATION,
    "founds": Kind.FOUNDATION,
    "freecells": Kind.CELL,
    "free cells": Kind.CELL,
    "cells": Kind.CELL,
    "fc": Kind.CELL,
    "": Kind.TABLEAU,
}
_FOUNDATION = re.compile(rf"(?P<suit>[{SUITS}])-(?P<rank>[{RANKS}01]|10)")
_HEIGHTS = {"0": 0, "1": 1, "10": 10} | {rank: height for height, rank in enumerate(RANKS, start=1)}
_NOTHING = re.compile(r"[\s,;|(]*+(?:empty|none)[\s,;|)]*+", re.IGNORECASE)
_ROW = "row"
_EITHER_WAY = (
    "This board can be read in rows or in columns, and the cards do not say which. "
    "Start the lines with 'Column 1:', 'Column 2:' and so on, "
    "or with 'Row 1:', 'Row 2:' and write - in each place with no card."
)


class _Written(NamedTuple):
    line: Line
    """Its label is the kind of pile that it has, if it starts with a heading or a colon."""
    spacing: str
    """Its cards, where they were written."""
    number: int | None = None
    """The number before the cards."""
    numbered_as: str = ""
    """The word before that number."""


def read_board(text: str, columns: int, build: Callable[[list[Line]], Position]) -> Position | None:
    """The board's position, or None if there is no board. ``build`` refuses piles that make no position."""
    if lines := read_solvitaire(text):
        return build(lines)
    # Elsewhere the sign in "Column #1" would start a comment.
    tidy = tidy_lines(_NUMBER_SIGN.sub(r"\1 ", text))
    written = [_written(*line) for line in one_list_a_line(list(labelled_by_banners(tidy)))]
    above = _cells_and_foundations([entry.line for entry in written])
    tableau = _without_title_and_note(
        [w for w in written if w.line.label not in (Kind.FOUNDATION, Kind.CELL)]
    )
    if not above and not tableau:
        return None
    return _read_tableau(tableau, columns, lambda lines: build(sorted(lines + above, key=lambda x: x.number)))


def _read_tableau(tableau: list[_Written], columns: int, build: Callable[[list[Line]], Position]) -> Position:
    """A line is a column, as Freecell Solver has it, unless the lines look like rows."""
    filled = [entry for entry in tableau if entry.line.words]
    named = {entry.numbered_as for entry in tableau} - {""}
    if named - {_ROW} or not filled or len(filled) > len(PACK):
        return build(_as_columns(tableau, columns))
    rows = Rows([entry.line for entry in filled], [entry.spacing for entry in filled], columns)
    if named:
        return build(rows.columns())
    try:
        in_columns = build(_as_columns(tableau, columns))
    except LayoutError:
        if not rows.look_right:
            raise
        return build(rows.columns())
    differs = any(_differs(reading, in_columns, build) for reading in (rows.columns, rows.closed_up))
    if _could_be_rows(tableau) and (differs or rows.are_plausible):
        raise LayoutError(_EITHER_WAY)
    return in_columns


def _could_be_rows(tableau: list[_Written]) -> bool:
    """No row starts with a colon, and numbered rows come in order, with none missing or empty."""
    numbers = [entry.number for entry in tableau if entry.number is not None]
    filled = sum(1 for entry in tableau if entry.line.words)
    in_order = not numbers or numbers in (list(range(filled)), list(range(1, filled + 1)))
    return in_order and not any(entry.line.label for entry in tableau)


def _differs(
    reading: Callable[[], list[Line]], position: Position, build: Callable[[list[Line]], Position]
) -> bool:
    """Whether the reading makes a position, and another one."""
    try:
        columns = reading()
        return bool(columns) and build(columns) != position
    except LayoutError:
        return False


def _written(number: int, text: str) -> _Written:
    if heading := _HEADING.match(text):
        rest = _after(heading)
        return _Written(Line(number, _KINDS[heading["name"].lower()], _words(rest)), rest)
    if numbering := _NUMBERING.match(text):
        rest, word = _after(numbering), (numbering["word"] or "").lower()
        line = Line(number, "", _words(rest))
        # Only in a row does a dash keep a place.
        if word not in ("", _ROW):
            line = replace(line, words=tuple(filterfalse(is_gap_mark, line.words)))
        if not _is_prose(line):
            return _Written(line, rest, int(numbering["number"]), word)
    return _Written(Line(number, "", _words(text)), text)


def _after(label: re.Match[str]) -> str:
    rest = label.string[label.end() :]
    return "" if _NOTHING.fullmatch(rest) else rest


def _words(text: str) -> tuple[str, ...]:
    return tuple(split_words(text))


def _is_prose(line: Line) -> bool:
    return bool(line.words) and is_prose([word for word in line.words if not is_gap_mark(word)])


def _without_title_and_note(written: list[_Written]) -> list[_Written]:
    """Nothing is lost unseen: a card that goes with them is reported missing."""
    kept = [
        place
        for place, (line, _, number, _) in enumerate(written)
        if line.label or number == 0 or (line.words and not _is_prose(line))
    ]
    return written[kept[0] : kept[-1] + 1] if kept else []


def _cells_and_foundations(written: list[Line]) -> list[Line]:
    # Of two lines with one heading, the later counts.
    latest = {line.label: line for line in written}
    lines = []
    if row := latest.get(Kind.CELL):
        lines += _piles(row, [() if is_gap_mark(word) else (word,) for word in row.words])
    if row := latest.get(Kind.FOUNDATION):
        lines += _piles(row, [_foundation(row, word) for word in row.words])
    return lines


def _as_columns(tableau: list[_Written], most: int) -> list[Line]:
    numbered = [(entry.number, entry.line) for entry in tableau if entry.number is not None]
    if not numbered:
        return _columns([entry.line for entry in tableau], most)
    for line, _, number, _ in tableau:
        if line.words and number is None:
            raise line.error(f"{quoted(' '.join(line.words))} has no column number, though other lines do.")
    shift = int(any(number == 0 for number, _ in numbered))
    return [replace(line, label=f"{Kind.TABLEAU}{number + shift}") for number, line in numbered]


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
    if is_gap_mark(word):
        return ()
    if top := read_card(word):
        return tuple(rank + top.suit for rank in RANKS[: top.rank])
    match = _FOUNDATION.fullmatch(word.upper())
    if not match:
        raise row.error(
            f"{quoted(word)} is not a foundation. Write a suit and its top rank, like H-5 or S-0."
        )
    return tuple(rank + match["suit"] for rank in RANKS[: _HEIGHTS[match["rank"]]])
