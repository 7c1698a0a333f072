"""How templates write times, dates, counts and results."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from woodwave.play.saved_game import Outcome
from woodwave.play.statistics import Finished
from woodwave.storage.game_lists import Entry

RESULT_NAMES = {
    "won": "Won",
    "helped": "Won with help",
    "lost": "Lost",
    "given-up": "Given up",
    "played-on": "Won from a replay",
    "impossible": "Impossible deal",
    "unfinished": "Unfinished",
    "damaged": "Damaged",
}
_SMALL_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def clock(milliseconds: int) -> str:
    """3:07, or 1:03:07."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def number(count: int) -> str:
    """1,234."""
    return f"{count:,}"


def counted(count: int, noun: str) -> str:
    """1 move, or 2 moves."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def in_words(count: int, noun: str = "") -> str:
    """Eight, or eight cards. A large number stays in figures."""
    word = _SMALL_NUMBERS[count] if count < len(_SMALL_NUMBERS) else number(count)
    return f"{word} {noun}{'' if count == 1 else 's'}" if noun else word


def listed(items: Iterable[object], last_joint: str) -> str:
    """A, B and C."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def percent(part: int, whole: int) -> str:
    """Rounded, but 0% only for none and 100% only for all."""
    share = round(100 * part / whole) if whole else 0
    return f"{min(99, max(1, share)) if 0 < part < whole else share}%"


def day_name(day: date) -> str:
    """Friday 25 December."""
    return f"{day:%A} {day.day} {day:%B}"


def result_kind(result: Finished) -> str:
    """A key of ``RESULT_NAMES``."""
    if result.won:
        return "helped" if result.helped else "won"
    return "impossible" if result.impossible else "lost" if result.stuck else "given-up"


def entry_kind(entry: Entry) -> str:
    """A key of ``RESULT_NAMES``."""
    if entry.is_damaged:
        return "damaged"
    if entry.outcome == Outcome.WON:
        return "played-on" if entry.played_on else "helped" if entry.helped else "won"
    if entry.outcome is None:
        return "unfinished"
    if entry.impossible:
        return "impossible"
    return "lost" if entry.outcome == Outcome.STUCK else "given-up"


def in_runs(kinds: Iterable[str]) -> str:
    """Results in their order, for someone who cannot see the chart: "3 won, 1 given up, 2 won"."""
    return ", ".join(f"{len(list(run))} {RESULT_NAMES[kind].lower()}" for kind, run in groupby(kinds))


TEMPLATE_FILTERS = {
    each.__name__: each
    for each in (
        clock,
        number,
        counted,
        in_words,
        listed,
        percent,
        day_name,
        result_kind,
        entry_kind,
        in_runs,
    )
}
