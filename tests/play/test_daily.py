import hashlib
from collections import defaultdict
from datetime import date, timedelta
from functools import cache
from uuid import UUID

import pytest

from woodwave.play import daily
from woodwave.play.catalogue import Level, deal_list
from woodwave.play.daily import FIRST_DAY, FIRST_MONDAY, best_streak, current_streak, daily_deal, daily_id
from woodwave.rules.games import GAMES

# Digests of the stride's deals. If one changes, so have players' past and future days: undo that change.
FROZEN = {
    "wood": "ef25bef5c74f972e",
    "wave-motion": "33599b85f8608219",
    "flow": "06fdb9c0fef30607",
    "blondes-and-brunettes": "9cef20b91bd4d898",
    "canfield": "6c615fe2a565dace",
    "scorpion": "d3207587648c65a0",
    "freecell": "3618bdd716aed7a2",
    "canfield-draw-1": "6adde10ad5b6d82b",
    "freecell-3-cells": "fa2f01886eaac4d1",
    "freecell-2-cells": "46396724edd7d40c",
    "bakers-game": "866ca0299364e214",
    "eight-off": "e80c8559abedf695",
    "seahaven-towers": "9eb4035a8034862f",
    "klondike": "eb7ccabc318abb57",
    "klondike-draw-3": "9c8a943b2a03f5a1",
    "yukon": "ee2c8835f0e5c610",
    "spider": "e413d6b254630b9c",
    "spider-2-suits": "5281627f35a2c4b6",
    "spider-1-suit": "e16690ecf89dc2d2",
    "forty-thieves": "90c20af32e024813",
}
# Each game's deals of the week from 1 February 2027, and a digest of its first forty years.
RECORDED = {
    "wood": ([2593, 2595, 2600, 2607, 2620, 2596, 2597], "36462e7f66abf5a8"),
    "wave-motion": ([5538, 5565, 5529, 5530, 5550, 5533, 5545], "92db3b3a5e1661d5"),
    "klondike": ([1007, 2028, 758, 2160, 1526, 379, 1395], "02341a6ebeca0879"),
    "spider": ([359, 1031, 968, 795, 563, 663, 66], "4e9bf92272456d50"),
    "freecell": ([2006, 2025, 2002, 2004, 2007, 2003, 2005], "e53eb57a8148252e"),
    "flow": ([2001, 2002, 2004, 2011, 2015, 2036, 2063], "6c476bc3df2f956b"),
    "blondes-and-brunettes": ([2917, 2918, 2915, 2916, 2921, 2919, 2922], "b88c8ffd44e488ff"),
    "canfield": ([3446, 3461, 3504, 3560, 3605, 3430, 3431], "e01e89af7bf08cd2"),
    "scorpion": ([16293, 16318, 16300, 16304, 16356, 16287, 16288], "bd04604beb7910fb"),
    "yukon": ([1406, 1616, 68, 1062, 137, 997, 691], "20894f469ee3f14e"),
    "forty-thieves": ([3912, 3654, 2861, 2415, 1937, 321, 3994], "dad9285c9ad2919c"),
    "klondike-draw-3": ([1597, 1608, 1581, 1586, 1599, 1208, 822], "ef1d14ca6cd786c6"),
    "spider-2-suits": ([459, 421, 571, 534, 496, 308, 270], "c648680d0341a18a"),
    "spider-1-suit": ([290, 64, 253, 27, 138, 519, 611], "aa7f10b40d79c458"),
    "canfield-draw-1": ([1818, 356, 2475, 2499, 2504, 908, 1243], "6aca6ffc423297e8"),
    "freecell-3-cells": ([2176, 2195, 2022, 2025, 2167, 1542, 293], "67618c312c8b81aa"),
    "freecell-2-cells": ([3742, 6110, 2723, 2871, 4784, 1969, 366], "28dfae85c93b4e79"),
    "bakers-game": ([2626, 2640, 2705, 2736, 2850, 998, 1999], "adaf442972f293f0"),
    "eight-off": ([209, 789, 1529, 290, 1055, 766, 499], "6e245f544d9be379"),
    "seahaven-towers": ([2281, 2291, 2414, 2474, 2500, 1703, 2027], "8b1e21f73212920a"),
}


def days_from(first, count):
    return [first + timedelta(days) for days in range(count)]


def schedule(game):
    return [daily_deal(game, day) for day in days_from(FIRST_MONDAY, 40 * 365)]


def digest(deals):
    return hashlib.sha256(str(deals).encode()).hexdigest()[:16]


@pytest.mark.parametrize("slug", GAMES)
def test_earlier_days_keep_their_deals_and_so_does_whoever_played_a_later_one_by_the_stride(slug):
    game, listed = GAMES[slug], deal_list(GAMES[slug])
    numbers = list(listed.levels)
    deals = [numbers[days * 1_237 % listed.daily] for days in range(listed.daily)]
    assert digest(deals) == FROZEN[slug]
    for day, deal in zip(days_from(FIRST_DAY, 3 * listed.daily), 3 * deals, strict=True):
        assert daily_deal(game, day, played=deal if day >= date(2027, 2, 1) else None) == deal


@pytest.mark.parametrize("slug", GAMES)
def test_the_weeks_deals_never_change(slug):
    deals = schedule(GAMES[slug])
    assert (deals[:7], digest(deals)) == RECORDED[slug]


@pytest.mark.parametrize("slug", GAMES)
def test_the_week_runs_from_easy_to_hard_and_each_day_has_the_deal_of_its_level_that_waited_longest(slug):
    game, listed = GAMES[slug], deal_list(GAMES[slug])
    initials = dict(zip(listed.levels, listed.weekly, strict=False))
    last_dealt = {daily_deal(game, day): day for day in days_from(FIRST_DAY, (FIRST_MONDAY - FIRST_DAY).days)}
    dealt = defaultdict(list)
    for days, deal in enumerate(schedule(game)):
        assert initials[deal] == "eemmmhh"[days % 7]
        dealt[initials[deal]].append(deal)
    for initial, deals in dealt.items():
        size = listed.weekly.count(initial)
        assert len(set(deals[:size])) == size
        assert deals[size:] == deals[:-size]
        waited_since = [last_dealt.get(deal, date.min) for deal in deals[:size]]
        assert waited_since == sorted(waited_since)


def test_rating_deals_again_and_adding_more_changes_no_day(monkeypatch):
    game = GAMES["wood"]
    listed = deal_list(game)
    levels = dict.fromkeys([*listed.levels, *range(10**6, 10**6 + 50)], Level.EASY)
    monkeypatch.setattr(daily, "deal_list", lambda _: listed._replace(levels=levels))
    for name in ("_numbers", "_queue"):
        monkeypatch.setattr(daily, name, cache(getattr(daily, name).__wrapped__))
    assert digest(schedule(game)) == RECORDED["wood"][1]


def test_a_streak_lasts_while_today_can_still_be_played():
    won = {date(2026, 3, day) for day in (1, 2, 3, 5, 6)}
    assert [current_streak(won, date(2026, 3, day)) for day in (6, 7, 8)] == [2, 2, 0]
    assert best_streak(won) == 3


def test_every_games_daily_deal_has_an_id_of_its_own():
    ids = {daily_id(game, FIRST_DAY, attempt) for game in GAMES.values() for attempt in (0, 1)}
    assert len(ids) == 2 * len(GAMES)
    assert all(str(UUID(each)) == each for each in ids)
