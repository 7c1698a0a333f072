"""Reads Solvitaire's boards: a deal in its JSON, and a position as it prints one."""

import json
import re
from collections.abc import Iterable, Iterator

from woodwave.rules.cards import RANKS
from woodwave.rules.errors import LayoutError, quoted
from woodwave.rules.layout_words import Line
from woodwave.rules.piles import Kind

_START = re.compile(r"(?:^|(?<=\r))[\ufeff \t]*(?=\{\s*\")", re.MULTILINE)
_COLUMNS, _CELLS, _FOUNDATIONS = "tableau piles", "cells", "foundations"
_BANNER = re.compile(rf"\s*-{{3,}} ({_COLUMNS}|{_CELLS}|{_FOUNDATIONS}) -+\s*", re.IGNORECASE)


def labelled_by_banners(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The numbered lines, with a heading on each that stands below a banner such as ``--- Cells ---``."""
    part = ""
    for number, line in lines:
        if banner := _BANNER.fullmatch(line):
            part = banner[1].lower()
        elif line.strip().startswith("==="):
            part = ""
        elif not part:
            yield number, line
        elif line.strip():
            # Only the order of rows counts, not their numbers.
            yield number, f"{'Row 1' if part == _COLUMNS else part}:\t{line.replace('[]', '--')}"


def read_solvitaire(text: str) -> list[Line]:
    """A line for each pile. Empty if the text holds no such JSON."""
    start = _START.search(text) if f'"{_COLUMNS}"' in text else None
    if not start:
        return []
    whole = Line(text.count("\n", 0, start.end()) + 1, "", ())
    try:
        deal, _ = json.JSONDecoder().raw_decode(text, start.end())
    except json.JSONDecodeError as error:
        raise LayoutError(f"Line {error.lineno}: the JSON is damaged ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise whole.error("this JSON is not a deal.") from None
    piles = {
        Kind.TABLEAU: _piles(whole, deal, _COLUMNS),
        Kind.CELL: _piles(whole, deal, _CELLS),
        Kind.FOUNDATION: _foundations(whole, _piles(whole, deal, _FOUNDATIONS)),
    }
    return [
        Line(_line_of(text, start.end(), cards) or whole.number, f"{kind}{place}", cards)
        for kind, of_kind in piles.items()
        for place, cards in enumerate(of_kind, start=1)
    ]


def _piles(whole: Line, deal: dict[str, object], key: str) -> list[tuple[str, ...]]:
    """Each entry is a list of cards, one card, or nothing."""
    entries = deal.get(key, [])
    if isinstance(entries, list):
        piles = [entry if isinstance(entry, list) else [entry] if entry else [] for entry in entries]
        if len(piles) <= len(RANKS) * 4 and all(isinstance(card, str) for pile in piles for card in pile):
            return [tuple(pile) for pile in piles]
    raise whole.error(f"{quoted(key)} must list piles of cards, each card in quotes.")


def _foundations(whole: Line, piles: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Each suit up to its highest card, whether all the cards are listed or only the top one."""
    heights: dict[str, int] = {}
    for card in (whole.card(word) for pile in piles for word in pile):
        heights[card.suit] = max(card.rank, heights.get(card.suit, 0))
    return [tuple(rank + suit for rank in RANKS[:height]) for suit, height in heights.items()]


def _line_of(text: str, start: int, cards: tuple[str, ...]) -> int:
    """The line on which the pile starts, or 0."""
    found = re.compile(r"\s*,\s*".join(re.escape(f'"{card}"') for card in cards[:2])).search(text, start)
    return text.count("\n", 0, found.start()) + 1 if found else 0
