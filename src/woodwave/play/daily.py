"""The daily deal: the same for everyone on a date, in every release."""

from collections.abc import Collection
from datetime import date, timedelta
from functools import reduce
from itertools import islice

from woodwave.play.catalogue import deal_list
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.sentences import say

# These two, and each catalogue's daily deals, must never change. The stride is a prime.
FIRST_DAY = date(2026, 1, 1)
_STRIDE = 1_237

_ONE_DAY = timedelta(days=1)


class NoDailyDealError(WoodwaveError):
    """There is no daily deal for a date, or not yet."""


def daily_deal(game: Game, day: date) -> int:
    """A winnable deal. The stride visits every daily deal before any comes round again."""
    if day < FIRST_DAY:
        raise NoDailyDealError(say("no_daily_deal", day=str(FIRST_DAY)))
    listed = deal_list(game)
    return next(islice(listed.levels, (day - FIRST_DAY).days * _STRIDE % listed.daily, None))


def daily_id(game: Game, day: date, attempt: int) -> str:
    """A UUID. It is the same on every device, so that two histories of a daily deal merge and count once."""
    return f"{day:%Y%m%d}-{attempt:04x}-4000-8000-{_name_in_an_id(game)}"


def _name_in_an_id(game: Game) -> str:
    """Twelve hex digits, which must never change. Variants' names start alike, so all of theirs counts."""
    letters = game.slug.encode()
    if not game.parent:
        return f"{letters[:6].hex():0<12}"
    return f"{reduce(lambda digest, letter: (31 * digest + letter) % 16**12, letters, 0):012x}"


def current_streak(days_won: Collection[date], today: date) -> int:
    """The days won in a row up to today, which does not break the streak while it can still be played."""
    day = today if today in days_won else today - _ONE_DAY
    streak = 0
    while day in days_won:
        streak, day = streak + 1, day - _ONE_DAY
    return streak


def best_streak(days_won: Collection[date]) -> int:
    """The most days ever won in a row."""
    return max(
        (current_streak(days_won, day) for day in days_won if day + _ONE_DAY not in days_won), default=0
    )
