import hashlib
from datetime import date, timedelta
from uuid import UUID

import pytest

from woodwave.play.catalogue import deal_list
from woodwave.play.daily import FIRST_DAY, best_streak, current_streak, daily_deal, daily_id
from woodwave.rules.games import GAMES

# Digests of every daily deal. If one changes, so have players' past and future days: undo that change.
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


@pytest.mark.parametrize("slug", GAMES)
def test_the_daily_deals_never_change_and_none_repeats_before_all_are_used(slug):
    frozen = deal_list(GAMES[slug]).daily
    *deals, again = (daily_deal(GAMES[slug], FIRST_DAY + timedelta(days)) for days in range(frozen + 1))
    assert len(set(deals)) == frozen
    assert again == deals[0]
    assert hashlib.sha256(str(deals).encode()).hexdigest()[:16] == FROZEN[slug]


def test_a_streak_lasts_while_today_can_still_be_played():
    won = {date(2026, 3, day) for day in (1, 2, 3, 5, 6)}
    assert [current_streak(won, date(2026, 3, day)) for day in (6, 7, 8)] == [2, 2, 0]
    assert best_streak(won) == 3


def test_every_games_daily_deal_has_an_id_of_its_own():
    ids = {daily_id(game, FIRST_DAY, attempt) for game in GAMES.values() for attempt in (0, 1)}
    assert len(ids) == 2 * len(GAMES)
    assert all(str(UUID(each)) == each for each in ids)
