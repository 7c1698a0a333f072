"""The daily deal: the same for everyone on a date, in every release.

Until February 2027 a stride walks the catalogue, whatever the level. From then on each weekday has a level.
A release that knew only the stride may still have dealt a later day, and whoever played that keeps its cards.
"""

from collections.abc import Collection
from datetime import date, timedelta
from functools import cache, reduce

from woodwave.play.catalogue import Level, deal_list
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.sentences import say

# These, and each catalogue's lines `daily` and `weekly`, must never change. The stride is a prime.
FIRST_DAY = date(2026, 1, 1)
FIRST_MONDAY = date(2027, 2, 1)
_STRIDE = 1_237
_WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD)

_ONE_DAY = timedelta(days=1)


class NoDailyDealError(WoodwaveError):
    """There is no daily deal for a date, or not yet."""


def daily_deal(game: Game, day: date, *, played: int | str | None = None) -> int:
    """A winnable deal. A player who has ``played`` the stride's deal of that day gets it again."""
    if day < FIRST_DAY:
        raise NoDailyDealError(say("no_daily_deal", day=str(FIRST_DAY)))
    by_stride = _by_stride(game, (day - FIRST_DAY).days)
    if day < FIRST_MONDAY or played == by_stride:
        return by_stride
    weeks, weekday = divmod((day - FIRST_MONDAY).days, len(_WEEK))
    level = _WEEK[weekday]
    queue = _queue(game, level)
    return queue[(weeks * _WEEK.count(level) + _WEEK[:weekday].count(level)) % len(queue)]


@cache
def _numbers(game: Game) -> tuple[int, ...]:
    return tuple(deal_list(game).levels)


def _by_stride(game: Game, days: int) -> int:
    """It visits each of its deals before any comes round again."""
    return _numbers(game)[days * _STRIDE % deal_list(game).daily]


@cache
def _queue(game: Game, level: Level) -> tuple[int, ...]:
    """A level's deals in their turn: those that the stride never dealt, then its own from the oldest on."""
    listed, numbers = deal_list(game), _numbers(game)
    days = (FIRST_MONDAY - FIRST_DAY).days
    # Backwards, since a host who upgrades late has dealt the first of these too.
    to_come = range(listed.daily - 1, days - 1, -1)
    past = range(max(0, days - listed.daily), days)
    in_turn = [*numbers[listed.daily :], *(_by_stride(game, each) for each in (*to_come, *past))]
    initials = dict(zip(numbers, listed.weekly, strict=False))
    return tuple(number for number in in_turn if initials.get(number) == level[0])


def daily_id(game: Game, day: date, attempt: int, *, played: int | str | None = None) -> str:
    """A UUID. It is the same on every device, so that two histories of a daily deal merge and count once.

    The week's deal has other ids than the stride's, since histories of different cards cannot merge.
    """
    is_by_week = daily_deal(game, day, played=played) != _by_stride(game, (day - FIRST_DAY).days)
    return f"{day:%Y%m%d}-{attempt:04x}-400{is_by_week:d}-8000-{_name_in_an_id(game)}"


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
