"""What a link opens, and what counts as a loss, a record and help."""

import json
import re
from datetime import UTC, datetime
from random import Random
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import update

from tests.support.client import at_rest
from tests.support.winning_lines import WINNING_LINES
from woodwave.rules.games import GAMES
from woodwave.service.games import results
from woodwave.storage.tables import games

DEAL, _, LINE = WINNING_LINES["wave-motion"]
DAILY = "/wave-motion/daily/2026-03-02"


@pytest.fixture(autouse=True)
def _cookie(client):
    client.get("/data")


def tally(client):
    return results.statistics(client.site, client.player)[GAMES["wave-motion"]][None]


def win(client):
    return client.play(client.new_game("wave-motion", deal=DEAL), *LINE)


def share(client, view):
    return client.post(f"/api/games/{view['id']}/share", json={}).json()


@pytest.mark.parametrize(
    ("named", "cause"), [(uuid4(), "not saved here"), ("3f2a", "damaged"), ("", "damaged")], ids=range(3)
)
def test_a_link_to_a_game_that_is_not_here_says_so(client, named, cause):
    client.play(client.open("/wood/617"), "s")
    for path in ("/wood", "/wood/617", "/wood/daily"):
        page = client.get(f"{path}?id={named}")
        assert (page.status_code, cause in page.text) == (404, True)


@pytest.mark.parametrize("name", ["wood", "Wave Motion"])
def test_a_link_with_another_games_name_opens_the_game_with_that_id(client, name):
    named = client.play(client.open("/wave-motion/1"), "r1-t1")
    client.play(client.open("/wave-motion/2"), "r1-t1")
    assert client.open(f"/{name}?id={named['id']}") == at_rest(named)


def test_the_guide_has_a_game_of_its_own(client):
    mine = client.play(client.open("/wave-motion/17"), "r1-t1", "r3-t2")
    guided = client.open("/wave-motion/17?guide=1")
    assert (guided["moves"], guided["id"] == mine["id"]) == (0, False)
    guided = client.play(guided, "r2-t1")
    assert client.open(f"/wave-motion/17?guide=1&id={guided['id']}") == at_rest(guided)
    assert client.open("/wave-motion/17?guide=1")["id"] not in (mine["id"], guided["id"])
    client.post("/api/devices/code")
    assert client.open("/wave-motion/17") == at_rest(mine)


def test_resume_takes_back_a_new_game_with_its_streak(client):
    win(client)
    view = client.play(client.new_game("wave-motion", deal=DEAL), *LINE[:5])
    client.new_game("wave-motion", leaving=view["id"])
    assert (tally(client).played, tally(client).streak) == (2, 0)
    assert client.do(view, "resume")["piles"] == client.open("/wave-motion")["piles"] == view["piles"]
    assert (tally(client).played, tally(client).streak) == (1, 1)


def test_a_stuck_game_is_lost_at_once_until_it_is_played_on(client):
    win(client)
    view = client.new_game("wave-motion", deal=DEAL)
    chance = Random(0)
    while view["state"] == "playing":
        view = client.play(view, chance.choice(view["legal"]))
    assert (view["state"], tally(client).played, tally(client).streak) == ("stuck", 2, 0)
    assert re.search(r"</svg> Lost</p>", client.get("/history").text)
    view = client.do(view, "restart")
    assert (tally(client).played, tally(client).streak) == (1, 1)
    client.play(view, *LINE)
    assert (tally(client).played, tally(client).won) == (2, 2)


def test_playing_on_from_a_friends_win_sets_no_record(client, new_browser):
    code = share(client, win(client))["replay"].removeprefix("/replay/")
    friend = new_browser()
    friend.get("/data")
    view = friend.post(
        "/api/replays/play-on", json={"code": code, "id": str(uuid4()), "cursor": len(LINE)}
    ).json()
    assert friend.do(view, "redo")["state"] == "won"
    assert (tally(friend).played, tally(friend).helped.best_ms, tally(friend).best_streak) == (0, None, 0)
    assert friend.open(f"/wave-motion/{DEAL}")["moves"] == 0
    assert "Won from a replay" in friend.get("/history").text


def by_its_link(client, view):
    client.post("/api/replays/solver", json={"code": share(client, view)["replay"].removeprefix("/replay/")})


def by_its_replay(client, view):
    client.post("/api/replays/solver", json={"game_id": view["id"]})


def by_playing_on(client, view):
    body = {"game_id": view["id"], "id": str(uuid4()), "cursor": 2}
    client.ask(client.post("/api/replays/play-on", json=body).json(), "hint")


def by_pasting_it(client, view):
    client.ask(client.new_game("wave-motion", layout=share(client, view)["layout"]), "solution")


def by_dealing_it_again(client, _view):
    client.ask(client.new_game("wave-motion", deal=DEAL), "solution")


def after_giving_it_up(client, view):
    client.new_game("wave-motion", leaving=view["id"])
    by_its_link(client, view)


@pytest.mark.parametrize(
    "ask", [by_its_link, by_its_replay, by_playing_on, by_pasting_it, by_dealing_it_again, after_giving_it_up]
)
def test_asking_about_an_unfinished_game_is_help_by_any_route(client, ask):
    unrelated = client.play(client.new_game("wave-motion", deal=DEAL + 1), "r1-t1")
    view = client.play(client.new_game("wave-motion", deal=DEAL), *LINE[:3])
    ask(client, view)
    assert client.play(view, *LINE[3:])["win"]["helped"]
    entries, _ = results.history(client.site, client.player, None, 1)
    assert [entry.helped for entry in entries if entry.id == unrelated["id"]] == [False]


def test_a_link_to_ones_own_unfinished_game_warns_before_it_asks(client, new_browser):
    link = share(client, client.play(client.new_game("wave-motion", deal=DEAL), *LINE[:3]))["replay"]
    pages = [browser.get(link).text for browser in (client, new_browser())]
    replays = [json.loads(re.search(r'id="replay">(.*?)</script>', page)[1]) for page in pages]
    assert [replay["in_play"] for replay in replays] == [True, False]


def test_a_won_daily_deal_stays_won_after_hours_and_other_games(client, database):
    view = client.open(DAILY)
    won = client.play(view, *(turn["move"] for turn in client.ask(view, "solution")["solution"]))
    client.new_game("wave-motion", leaving=won["id"])
    with database.begin() as connection:
        connection.execute(update(games).values(updated_at=0))
    assert client.open(DAILY) == at_rest(won)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_that_of_the_named_zone(client, zone):
    client.cookies.update({"time_zone": zone, "utc_offset": "0"})
    before = str(datetime.now(ZoneInfo(zone)).date())
    assert client.open("/flow/daily")["daily"] in (before, str(datetime.now(ZoneInfo(zone)).date()))


@pytest.mark.postgresql_once
@pytest.mark.parametrize("zone", ["../../etc/passwd", "Mars/Olympus", "America", ""])
def test_an_unknown_zone_is_passed_over(client, zone):
    client.cookies.set("time_zone", zone)
    assert client.get("/daily").status_code == 200


def test_history_is_dated_across_daylight_saving(client, database):
    views = [client.play(client.new_game("wood", deal=617), "s") for _ in range(2)]
    with database.begin() as connection:
        for view, month in zip(views, (1, 7), strict=True):
            at = datetime(2026, month, 15, 11, 30, tzinfo=UTC).timestamp() * 1000
            connection.execute(update(games).where(games.c.id == view["id"]).values(updated_at=int(at)))
    client.cookies.update({"time_zone": "Pacific/Auckland", "utc_offset": "780"})
    times = re.findall(r'<time datetime="([^"]+)"', client.get("/history").text)
    assert times == ["2026-07-15T23:30+12:00", "2026-01-16T00:30+13:00"]


def test_a_position_pasted_from_a_line_that_was_undone_is_help_too(client):
    view = client.play(client.new_game("wave-motion", deal=DEAL), "r8-t8")
    layout = share(client, view)["layout"]
    view = client.play(client.do(view, "undo"), LINE[0])
    client.ask(client.new_game("wave-motion", layout=layout), "verdict")
    assert client.play(view, *LINE[1:])["win"]["helped"]


@pytest.mark.parametrize("moves", [[], ["r8-t8"]])
def test_a_second_try_at_a_daily_deal_keeps_the_help_of_the_first(client, moves):
    view = client.open(DAILY)
    line = [turn["move"] for turn in client.ask(view, "solution")["solution"]]
    client.new_game("wave-motion", leaving=client.play(view, *moves)["id"])
    assert client.play(client.open(DAILY), *line)["win"]["helped"]


def test_a_second_win_restores_a_line_that_the_first_release_overwrote(client, database):
    view = client.play(client.do(win(client), "restart"), "r8-t8")
    with database.begin() as connection:
        connection.execute(update(games).values(winning_steps=None, last_key="old"))
    client.play(client.do(view, "undo"), *LINE)
    (exported,) = client.get("/export").json()["games"]
    assert (exported["steps"].split("\n")[1:], exported["other_lines"]) == (LINE, "0\nauto:safe\nr8-t8")
