"""Numbered deals: the Microsoft FreeCell shuffle with FreeCell Pro's extension."""

import re
from numbers import Integral

from woodwave.rules.cards import PACK, Card
from woodwave.rules.errors import DealNumberError, quoted

LAST_DEAL = 2**33 - 1

MULTIPLIER = 214_013
INCREMENT = 2_531_011

_ADVICE = f"Deals are numbered 1 to {LAST_DEAL:,}."
DEAL_PREFIX = r"(?i:(?:# ?)?ms ?#?|#) ?"
"""What may stand before a deal's digits. PySolFC calls Microsoft's deals ``ms617``."""
_DIGITS = re.compile(r"[0-9]{1,20}|[0-9]{1,3}(,[0-9]{3}){1,5}")


def check_deal_number(number: object) -> int:
    """The number, if a deal has it."""
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise DealNumberError(f"{quoted(number)} is not a deal number. {_ADVICE}")
    whole = int(number)
    if not 1 <= whole <= LAST_DEAL:
        shown = whole if abs(whole) < 10**30 else "with a number that long"
        raise DealNumberError(f"There is no deal {shown}. {_ADVICE}")
    return whole


def parse_deal_number(text: str) -> int:
    """A deal number as people write it: ``617``, ``#617``, ``ms617``, ``#ms617`` or ``11,982``."""
    digits = re.sub(f"^{DEAL_PREFIX}", "", text.strip())
    return check_deal_number(int(digits.replace(",", "")) if _DIGITS.fullmatch(digits) else text)


def shuffled(number: int, decks: int) -> list[Card]:
    """The cards of a deal, in the order drawn."""
    pack = list(PACK * decks)
    state = number % 2**32
    drawn = []
    while pack:
        state = (MULTIPLIER * state + INCREMENT) % 2**32
        index = _random_value(number, state) % len(pack)
        drawn.append(pack[index])
        pack[index] = pack[-1]
        pack.pop()
    return drawn


def _random_value(number: int, state: int) -> int:
    if number < 2**31:
        return (state >> 16) & 0x7FFF
    if number < 2**32:
        return (state >> 16) | 0x8000
    return (state >> 16) + 1
