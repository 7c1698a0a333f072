"""Statistics, history and daily deals, from games played through the routes."""

from datetime import UTC, date, datetime, timedelta

import pytest
from sqlalchemy import update

from tests.support.winning_lines import WINNING_LINES
from woodwave.play.catalogue import catalogue
from woodwave.play.daily import daily_deal
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.games import dailies, results
from woodwave.service.solver import start_verdicts
from woodwave.storage.tables import games

WAVE = GAMES["wave-motion"]
DEAL, _, LINE = WINNING_LINES["wave-motion"]
IMPOSSIBLE = next(number for number in range(1, 99) if number not in catalogue(WAVE))


def win(client, *, hint=False):
    view = client.new_game("wave-motion", deal=DEAL)
    if hint:
        client.ask(view, "hint")
    return client.play(view, *LINE)


def give_up(client, deal):
    view = client.play(client.new_game("wave-motion", deal=deal), "r1-t1")
    client.new_game("wave-motion", leaving=view["id"])
    start_verdicts.fill_in(client.site, client.player).result(120)


def tally(client):
    return results.statistics(client.site, client.player)[WAVE][None]


@pytest.fixture(autouse=True)
def _cookie(client):
    client.open("/wave-motion")


def test_win_undo_win_is_one_result_and_a_replayed_deal_another(client):
    client.play(client.do(win(client), "undo"), LINE[-1])
    assert (tally(client).played, tally(client).won) == (1, 1)
    win(client)
    assert (tally(client).played, tally(client).won, tally(client).streak) == (2, 2, 2)
    assert tally(client).unaided.fewest_moves == len(LINE)


def test_a_win_with_help_is_shown_apart_and_help_after_a_win_does_not_count(client):
    assert win(client, hint=True)["win"]["helped"]
    client.ask(client.do(win(client), "undo"), "hint")
    assert (tally(client).helped.count, tally(client).unaided.count) == (1, 1)


def test_giving_up_breaks_a_streak_unless_the_deal_was_impossible(client):
    win(client)
    give_up(client, IMPOSSIBLE)
    assert (tally(client).played, tally(client).impossible, tally(client).streak) == (1, 1, 1)
    give_up(client, DEAL)
    assert (tally(client).played, tally(client).streak, tally(client).best_streak) == (2, 0, 1)


def test_wood_counts_under_the_freest_mode_in_which_a_move_was_made(client):
    view = client.do(client.do(client.open("/wood/617?auto=off"), "mode", mode="safe"), "move", move="s")
    view = client.play(client.do(view, "mode", mode="always"), "s")
    client.new_game("wood", leaving=view["id"])
    by_mode = results.statistics(client.site, client.player)[GAMES["wood"]]
    assert {mode: each.played for mode, each in by_mode.items()} == {
        Mode.ALWAYS: 0,
        Mode.SAFE: 1,
        Mode.OFF: 0,
    }


def test_a_damaged_game_leaves_the_statistics_whole(client, database):
    broken = win(client)
    win(client)
    with database.begin() as connection:
        connection.execute(update(games).where(games.c.id == broken["id"]).values(steps="?"))
    assert client.get(f"/history/{broken['id']}").status_code == 410
    assert tally(client).won == 2
    assert [entry.is_damaged for entry in results.history(client.site, client.player, None, 1)[0]] == [
        False,
        True,
    ]


def test_a_pasted_position_is_played_and_kept_out_of_the_statistics(client):
    near = client.play(client.open(f"/wave-motion/{DEAL}"), *LINE[:-1])
    layout = client.post(f"/api/games/{near['id']}/share", json={}).json()["layout"]
    pasted = client.new_game("wood", layout=layout.lower())
    assert (pasted["game"], pasted["deal"], pasted["piles"]) == ("wave-motion", None, near["piles"])
    assert client.open(f"/wave-motion?id={near['id']}")["id"] == near["id"]
    assert client.play(pasted, LINE[-1])["state"] == "won"
    assert tally(client).played == 0


def test_the_daily_deal_is_everyones_in_the_games_own_mode(client, new_browser):
    client.do(client.open("/wood/5"), "mode", mode="off")
    mine, theirs = client.open("/wood/daily/2026-03-01"), new_browser().open("/wood/daily/2026-03-01")
    assert (mine["mode"], mine["daily"], mine["piles"]) == ("always", "2026-03-01", theirs["piles"])
    assert mine["deal"] == daily_deal(GAMES["wood"], date(2026, 3, 1))
    client.play(mine, "s")
    assert client.open("/wood/daily/2026-03-01")["moves"] == 1


def test_today_is_the_visitors_own_date(client):
    days = set()
    for minutes in (-720, 840):
        client.cookies.set("utc_offset", str(minutes))
        days.add(client.open("/wood/daily")["daily"])
    assert len(days) == 2


@pytest.mark.parametrize("day", ["2025-12-31", str(datetime.now(UTC).date() + timedelta(3)), "2026-02-30"])
def test_a_day_without_a_deal_is_not_found(client, day):
    assert client.get(f"/wood/daily/{day}").status_code == 404


def test_the_calendar_shows_a_day_won(client):
    view = client.open("/wave-motion/daily/2026-03-02")
    client.play(view, *(turn["move"] for turn in client.ask(view, "solution")["solution"]))
    offered = dailies.of_player(client.site, client.player, [WAVE], today=date(2026, 3, 3))[WAVE]
    shown = offered.calendar(date(2026, 3, 9))
    days = [day for week in shown.weeks for day in week if day]
    assert [(day.date.day, day.result) for day in days if day.won] == [(2, "helped")]
    assert (sum(bool(day.level) for day in days), offered.streak, shown.later) == (3, 1, None)
