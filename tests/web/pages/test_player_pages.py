"""What the pages of statistics, history, daily deals and replays say."""

import re
from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from tests.support.winning_lines import WINNING_LINES
from woodwave.service.games import results
from woodwave.storage.tables import games
from woodwave.web.rendering import filters

WON = {"outcome": "won", "result_at": 1, "result_moves": 90, "result_clock_ms": 187_000}
GIVEN_UP = WON | {"outcome": "given-up", "start_verdict": "winnable"}


@pytest.fixture
def store(client, database):
    """`store(**columns)` adds a game of Wood with one move, and gives its id."""
    client.open("/wood")

    def store(**columns):
        view = client.play(client.new_game("wood", deal=617), "s")
        if columns:
            with database.begin() as connection:
                change = update(games).where(games.c.id == view["id"])
                connection.execute(change.values({"result_mode": "always"} | columns))
        return view["id"]

    return store


def words(page):
    assert page.status_code == 200
    return " ".join(re.sub(r"<[^>]+>", " ", page.text).split())


@pytest.mark.parametrize(
    ("path", "invitation"),
    [
        ("/statistics", "A clean slate"),
        ("/history", "No games yet"),
        ("/history?game=flow", "Play Flow"),
        ("/history?page=9", "No older games"),
        ("/daily", "Start a streak"),
        ("/wood/calendar", "Streak 0 Best streak 0 Days won 0"),
    ],
)
def test_a_newcomer_is_invited(client, path, invitation):
    assert invitation in words(client.get(path))


def test_statistics_keep_help_impossible_deals_and_modes_apart(client, store):
    store(**GIVEN_UP)
    store(**WON | {"result_at": 2})
    store(**GIVEN_UP | {"result_at": 3, "start_verdict": "lost"})
    store(**WON | {"result_at": 4, "help": "hint", "result_moves": 80, "result_clock_ms": 60_000})
    store(**GIVEN_UP | {"result_mode": "safe", "start_verdict": "lost"})
    page = client.get("/statistics")
    always, safe = words(page).split("Auto-build")[1:]
    assert "Played 3 Won 2 Win rate 67% Streak 2 Best streak 2" in always
    assert "Unaided 1 3:07 90 With help 1 1:00 80 1 deal could not be won" in always
    assert "Played 0 Won 0 Win rate –" in safe
    assert "Oldest first: 1 given up, 1 won, 1 impossible deal, 1 won with help." in page.text


def test_history_resumes_only_unfinished_games_and_opens_no_damaged_one(client, store):
    won, unfinished, damaged = store(**WON), store(), store(is_damaged=True)
    page = client.get("/history")
    assert set(re.findall(r'href="([^"]+-[0-9a-f]{12})"', page.text)) == {
        f"/history/{won}",
        f"/history/{unfinished}",
        f"/wood?id={unfinished}",
    }
    assert "Damaged" in words(page)
    assert client.get(f"/history/{damaged}").status_code == 410


def test_paging_keeps_the_filter(client, store, monkeypatch):
    monkeypatch.setattr(results, "HISTORY_PAGE", 1)
    for _ in range(3):
        store()
    page = client.get("/history?game=wood&page=2").text
    assert 'rel="prev" href="/history?game=wood&amp;page=1"' in page
    assert 'rel="next" href="/history?game=wood&amp;page=3"' in page


def test_a_daily_win_shows_today_and_in_the_calendar(client, store):
    today = datetime.now(UTC).date()
    store(**WON, daily=today.isoformat(), help="hint")
    assert re.search("Wood (Easy|Medium|Hard) · Won with help 1-day streak", words(client.get("/daily")))
    page = client.get("/wood/calendar").text
    day = filters.day_name(today)
    assert re.search(f'"{day}, (easy|medium|hard), won with help" aria-current="date"', page)
    assert page.count('href="/wood/daily/') == today.day


@pytest.mark.postgresql_once
@pytest.mark.parametrize("game", WINNING_LINES)
def test_every_game_has_a_replay_for_its_player_and_for_a_friend(client, new_browser, game):
    deal, mode, line = WINNING_LINES[game]
    view = client.play(client.open(f"/{game}/{deal}?auto={mode}"), line[0])
    own = client.get(f"/history/{view['id']}")
    assert "counts as help" in words(own)
    shared = new_browser().get(re.search(r'"link": "([^"]+)"', own.text)[1])
    assert "counts as help" not in words(shared)
    assert view["id"] not in shared.text


def test_a_rate_is_never_rounded_to_all_or_none():
    assert [filters.percent(won, 1000) for won in (0, 1, 999, 1000)] == ["0%", "1%", "99%", "100%"]


def test_a_long_game_shows_its_hours():
    assert [filters.clock(ms) for ms in (999, 3_599_000, 3_787_000)] == ["0:00", "59:59", "1:03:07"]
