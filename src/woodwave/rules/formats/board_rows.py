"""Reads a board that is written in rows, as it lies on the table."""

import re
from bisect import bisect_right
from itertools import pairwise, zip_longest

from woodwave.rules.cards import PACK
from woodwave.rules.errors import quoted
from woodwave.rules.layout_words import Line
from woodwave.rules.piles import Kind

_DELIMITER = re.compile(r"[\t,;|]")
_WORD = re.compile(r"\S+")
_GAP_MARK = re.compile(r"[-–—._*]{1,3}")
# What a missing card leaves between its neighbours, or before the first one.
_WIDE_SPACE = re.compile(r"\S {4,}\S|^ {3,}\S")


def is_gap_mark(word: str) -> bool:
    """Whether the word stands for a place with no card, as ``--`` does."""
    return bool(_GAP_MARK.fullmatch(word))


class Rows:
    """Lines of cards, taken as rows across so many columns."""

    def __init__(self, lines: list[Line], spacing: list[str], columns: int) -> None:
        """``spacing`` has each line with its cards where they were written."""
        self._lines, self._columns = lines, columns
        self._lengths = [len(line.words) for line in lines]
        self._places = _places(lines, spacing, columns)

    @property
    def is_dealt(self) -> bool:
        """Whether the rows have the shape of a deal."""
        full, rest = divmod(len(PACK), self._columns)
        return self._lengths == [self._columns] * full + [rest]

    @property
    def has_gaps(self) -> bool:
        """Whether a card has an empty place to its left, below another card. No column looks so."""
        first = self._places[0] if self._places else []
        return any(
            above and not word and any(row[place:])
            for row in self._places
            for place, (above, word) in enumerate(zip(first, row, strict=False))
        )

    @property
    def are_plausible(self) -> bool:
        """Whether the shape is one that only rows would be given, with no card below a gap."""
        hanging = all(
            above or not word
            for upper, lower in pairwise(self._places)
            for above, word in zip_longest(upper, lower)
        )
        return self.is_dealt or (self.has_gaps and hanging)

    @property
    def look_right(self) -> bool:
        """Whether the lines look more like rows than like columns, faults and all."""
        lengths = self._lengths
        marked = any(is_gap_mark(word) for line in self._lines for word in line.words)
        narrowing = lengths[:1] == [self._columns] and lengths == sorted(lengths, reverse=True)
        return marked or narrowing or self.are_plausible or lengths.count(self._columns) * 2 > len(lengths)

    def columns(self) -> list[Line]:
        """A line for each column. Refuses rows that do not show which column each card is in."""
        rows = [self._row(line, places) for line, places in zip(self._lines, self._shown(), strict=True)]
        for (_, above), (line, row) in pairwise(zip(self._lines, rows, strict=True)):
            for place, word in enumerate(row):
                if word and not above[place]:
                    raise line.error(f"{quoted(word)} lies below an empty place in column {place + 1}.")
        numbers = tuple(line.number for line in self._lines)
        return [
            Line(numbers[0], f"{Kind.TABLEAU}{place}", tuple(filter(None, words)), numbers)
            for place, words in enumerate(zip(*rows, strict=True), start=1)
        ]

    def closed_up(self) -> list[Line]:
        """A line for each column, if each row starts at the first. Empty if a card would lie below none."""
        if self._lengths != sorted(self._lengths, reverse=True):
            return []
        return [
            Line(self._lines[0].number, f"{Kind.TABLEAU}{place}", tuple(filter(None, words)))
            for place, words in enumerate(zip_longest(*(line.words for line in self._lines)), start=1)
        ]

    def _shown(self) -> list[list[str]]:
        """Each row's places. Short rows with no gap in any of them may have lost their spacing."""
        if self.is_dealt and not self.has_gaps:
            return [list(line.words) + [""] * (self._columns - len(line.words)) for line in self._lines]
        if self._places and (self.has_gaps or len(set(map(len, self._places))) == 1):
            width = max(map(len, self._places))
            return [row + [""] * (width - len(row)) for row in self._places]
        return [list(line.words) for line in self._lines]

    def _row(self, line: Line, places: list[str]) -> list[str]:
        for word in line.words:
            if not is_gap_mark(word):
                line.card(word)
        if len(line.words) == self._columns:
            places = list(line.words)
        if len(places) != self._columns:
            raise line.error(
                f"the board seems to be in rows, but this one does not show {self._columns} places. "
                "Write - for each place with no card."
            )
        return ["" if is_gap_mark(word) else word for word in places]


def _places(lines: list[Line], spacing: list[str], columns: int) -> list[list[str]]:
    """Each row's words, with an empty one for each gap. Empty if the rows are not laid out as a grid."""
    if any(_DELIMITER.search(text) for text in spacing):
        filled = _without_margins(
            [[bool(cell.strip()) for cell in _DELIMITER.split(t)] for t in spacing], columns
        )
    elif any(_WIDE_SPACE.search(text) for text in spacing):
        filled = _aligned(spacing, columns)
    else:
        return []
    if [sum(row) for row in filled] != [len(line.words) for line in lines]:
        return []
    words = iter([word for line in lines for word in line.words])
    return [[next(words) if has_word else "" for has_word in row] for row in filled]


def _without_margins(rows: list[list[bool]], columns: int) -> list[list[bool]]:
    """A spreadsheet may have empty columns around the board, which count only if the board needs them."""
    used = [place for place, cells in enumerate(zip_longest(*rows)) if any(cells)]
    if len(used) == columns:
        return [[row[place] for place in used if place < len(row)] for row in rows]
    if max(map(len, rows)) == columns + 2 and not any(row[0] or row[-1] for row in rows):
        return [row[1:-1] for row in rows]
    return rows


def _aligned(spacing: list[str], columns: int) -> list[list[bool]]:
    """Words that line up from row to row are one column. Empty if some only overlap."""
    spans = [[word.span() for word in _WORD.finditer(text)] for text in spacing]
    ends: list[int] = []
    column_start = 0
    for start, end in sorted({span for row in spans for span in row}):
        if not ends or start >= ends[-1]:
            column_start = start
            ends.append(end)
        elif start == column_start or end == ends[-1]:
            ends[-1] = end
        else:
            return []
    ends = _with_empty_columns(ends, columns)
    taken = [{bisect_right(ends, start) for start, _ in row} for row in spans]
    return [[place in row for place in range(max(row) + 1)] for row in taken]


def _with_empty_columns(ends: list[int], columns: int) -> list[int]:
    """Where each column ends. Even spacing from the first to the last shows the empty ones between."""
    step = (ends[-1] - ends[0]) // (columns - 1)
    even = [ends[0] + step * place for place in range(columns)]
    return even if step > len("AS") and ends[-1] == even[-1] and set(ends) <= set(even) else ends
