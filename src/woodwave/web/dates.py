"""The visitor's own calendar, as far as their browser has told it."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone

from fastapi import Request

from woodwave.rules.errors import quoted
from woodwave.web.errors import RefusedError

_MOST_MINUTES_EAST = 14 * 60


def zone_of(request: Request) -> timezone:
    """From the cookie ``utc_offset``, in minutes east, which every page's script sets. Without it, UTC."""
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
