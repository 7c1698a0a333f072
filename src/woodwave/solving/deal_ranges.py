"""Sets of deal numbers, as people write them: ``1-10,617``."""

import re

from woodwave.rules.errors import DealNumberError, quoted
from woodwave.rules.shuffle import parse_deal_number

_DASH = re.compile(r"\s*(?:-|–|\.\.)\s*")
_RANGE = re.compile(r"(#?[0-9]+)(?:-(#?[0-9]+))?")
_THOUSANDS = re.compile(r"[0-9],0[0-9]{2}\b")
_ADVICE = "Write deals like 1-32000 or 1-10,617."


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
