"""Sets of deal numbers, as people write them: ``1-10,617``."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain

from woodwave.rules.errors import DealNumberError, quoted
from woodwave.rules.shuffle import DEAL_PREFIX, parse_deal_number

_DASH = re.compile(r"\s*(?:-|–|\.\.)\s*")
_RANGE = re.compile(rf"((?:{DEAL_PREFIX})?[0-9]+)(?:-((?:{DEAL_PREFIX})?[0-9]+))?")
_THOUSANDS = re.compile(r"[0-9],0[0-9]{2}\b")
_ADVICE = "Write deals like 1-32000 or 1-10,617."


class DealSet:
    """Deal numbers held as ranges, so that a million in a row take no more room than one."""

    def __init__(self, ranges: Iterable[range] = ()) -> None:
        """The ranges ascend, and do not overlap."""
        self._ranges = list(ranges)

    def __len__(self) -> int:
        return sum(map(len, self._ranges))

    def __iter__(self) -> Iterator[int]:
        return chain(*self._ranges)

    def __contains__(self, deal: int) -> bool:
        place = self._place_after(deal)
        return place > 0 and deal in self._ranges[place - 1]

    def add(self, deal: int) -> None:
        """Adds a deal that is not in the set."""
        place = self._place_after(deal)
        if place and (before := self._ranges[place - 1]).stop == deal:
            self._ranges[place - 1] = range(before.start, deal + 1)
        else:
            self._ranges.insert(place, range(deal, deal + 1))

    def _place_after(self, deal: int) -> int:
        return bisect_right(self._ranges, deal, key=lambda span: span.start)


def parse_deal_ranges(text: str) -> list[range]:
    """The deals in ascending order, each once however often it is named."""
    if _THOUSANDS.search(text):
        raise DealNumberError(f"In {quoted(text)}, a comma separates deals, not thousands. {_ADVICE}")
    merged: list[range] = []
    for span in sorted(map(_span, text.split(",")), key=lambda span: span.start):
        if merged and span.start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, span.stop))
        else:
            merged.append(span)
    return merged


def _span(text: str) -> range:
    match = _RANGE.fullmatch(_DASH.sub("-", text.strip()))
    if not match:
        raise DealNumberError(f"{quoted(text)} is neither a deal nor a range of deals. {_ADVICE}")
    first, last = parse_deal_number(match[1]), parse_deal_number(match[2] or match[1])
    if last < first:
        raise DealNumberError(f"The range {quoted(text)} runs backwards. {_ADVICE}")
    return range(first, last + 1)
