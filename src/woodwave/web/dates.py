"""The visitor's own calendar, as far as their browser has told it."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from fastapi import Request

from woodwave.rules.errors import quoted
from woodwave.web.errors import RefusedError

_MOST_MINUTES_EAST = 14 * 60
_zone_names = cache(available_timezones)


def has_told_zone(request: Request) -> bool:
    """Whether a page's script has run in this browser. On a first visit none has."""
    return not request.cookies.keys().isdisjoint({"time_zone", "utc_offset"})


def zone_of(request: Request) -> tzinfo:
    """The named zone; or, if this server does not know the name, its present offset; or else UTC."""
    if (name := request.cookies.get("time_zone", "")) in _zone_names():
        return ZoneInfo(name)
    offset = request.cookies.get("utc_offset", "")
    if re.fullmatch(r"-?[0-9]{1,3}", offset) and abs(int(offset)) <= _MOST_MINUTES_EAST:
        return timezone(timedelta(minutes=int(offset)))
    return UTC


def today_of(request: Request) -> date:
    """The date where the visitor is."""
    return datetime.now(zone_of(request)).date()


def parse_date(text: str) -> date:
    """A date in an address."""
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise RefusedError(404, "not-found", f"{quoted(text)} is not a date. Write one like 2026-12-25.")
