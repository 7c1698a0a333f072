"""Nothing that a player did is overwritten, by an import or by their own later play."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update

from tests.support.winning_lines import WINNING_LINES
from woodwave.play.merge import absorb
from woodwave.play.playthrough import Playthrough
from woodwave.play.view import pile_view
from woodwave.rules.games import GAMES
from woodwave.service.games import merging, results, saved_games
from woodwave.storage.tables import games

DEAL, _, LINE = WINNING_LINES["wave-motion"]
LOSING = [*LINE[:47], "r7-t3"]
DAILY = "/wave-motion/daily/2026-03-02"


@pytest.fixture
def other(new_browser):
    browser = new_browser()
    browser.get("/data")
    return browser


def bring(target, source):
    reply = target.post("/api/import", content=source.get("/export").content)
    assert reply.status_code == 200, reply.text
    return reply.json()


def tally(browser):
    found = results.statistics(browser.site, browser.player)[GAMES["wave-motion"]][None]
    return found.played, found.won, found.streak


def replay(browser, address):
    page = browser.get(address)
    assert page.status_code == 200, page.text
    return json.loads(re.search(r'id="replay">(.*?)</script>', page.text)[1])


def moves_in(browser, address):
    return [step["played"][0] for step in replay(browser, address)["steps"]]


def side_lines(browser, view):
    links = re.findall(r'href="([^"]+\?line=[^"]+)"', browser.get(f"/history/{view['id']}").text)
    return {link: moves_in(browser, link) for link in links}


@pytest.mark.parametrize("winner_first", [True, False])
def test_a_game_won_on_one_device_and_given_up_on_another_is_won_once_on_both(client, other, winner_first):
    view = client.play(client.open(f"/wave-motion/{DEAL}"), *LINE[:3])
    bring(other, client)
    other.play(view, *LINE[3:])
    client.new_game("wave-motion", leaving=client.do(view, "undo")["id"])
    first, second = (other, client) if winner_first else (client, other)
    bring(first, second)
    bring(second, first)
    assert tally(client) == tally(other) == (1, 1, 1)
    assert bring(first, second)["imported"] == bring(second, first)["imported"] == 0


def test_an_import_brings_back_a_daily_win_over_a_later_move(client):
    view = client.open(DAILY)
    won = client.play(view, *(turn["move"] for turn in client.ask(view, "solution")["solution"]))
    exported = client.get("/export").content
    assert client.delete("/api/player").status_code == 204
    assert client.play(client.open(DAILY), "r8-t8")["id"] == won["id"]
    assert client.post("/api/import", content=exported).json()["imported"] == 1
    assert (client.open(DAILY)["win"], tally(client)) == (won["win"], (1, 1, 1))
    assert list(side_lines(client, won).values()) == [["r8-t8"]]


def test_moves_confirmed_during_imports_are_all_kept(client, elsewhere, other):
    view = client.play(client.open("/wood/617?auto=off"), "s")
    bring(other, client)
    theirs, importer, confirmed = view, elsewhere(), []
    with ThreadPoolExecutor(1) as pool:
        for _ in range(12):
            theirs = other.play(
                other.do(theirs, "mode", mode="safe" if theirs["mode"] == "off" else "off"), "s"
            )
            importing = pool.submit(importer.post, "/api/import", content=other.get("/export").content)
            for _ in range(3):
                reply = client.command(view, "move", move="s").json()
                view = reply.get("view", reply)
                confirmed += [] if "error" in reply else [view["piles"]]
            assert importing.result().status_code == 200
    game = saved_games.get(client.site, client.player, view["id"])
    lines = [Playthrough.resume(game.play.record.along(line)) for line in game.all_lines()]
    kept = [
        [pile_view(at.position, pile) for pile in line.game.piles] for line in lines for at in line.moments()
    ]
    assert len(confirmed) >= 12
    assert all(piles in kept for piles in [*confirmed, theirs["piles"]])


def test_a_move_that_lands_in_the_middle_of_an_import_is_kept(client, elsewhere, other, monkeypatch):
    view = client.play(client.open(f"/wave-motion/{DEAL}"), LINE[0])
    bring(other, client)
    other.play(view, *LINE[1:4])
    interruptions = [lambda: elsewhere().play(view, "r8-t8")]

    def interrupted(stored, other):
        while interruptions:
            interruptions.pop()()
        return absorb(stored, other)

    monkeypatch.setattr(merging, "absorb", interrupted)
    bring(client, other)
    assert moves_in(client, f"/history/{view['id']}") == LINE[:4]
    assert list(side_lines(client, view).values()) == [[LINE[0], "r8-t8"]]


def test_a_win_keeps_its_replay_through_restart_and_other_moves(client):
    won = client.play(client.open(f"/wave-motion/{DEAL}"), *LINE)
    view = client.play(client.do(won, "restart"), "r8-t8")
    link = client.post(f"/api/games/{view['id']}/share", json={}).json()["replay"]
    assert moves_in(client, f"/history/{view['id']}") == moves_in(client, link) == LINE
    assert list(side_lines(client, view).values()) == [["r8-t8"]]
    assert client.open("/wave-motion")["moves"] == 1


def test_a_lost_line_can_be_replayed_and_reviewed_after_going_back(client):
    lost = client.play(client.open(f"/wave-motion/{DEAL}"), *LOSING)
    view = client.play(client.do(lost, "rewind", cursor=len(LOSING)), *LINE[47:])
    ((link, moves),) = side_lines(client, view).items()
    answer = client.post("/api/replays/solver", json=replay(client, link)["source"]).json()
    assert (moves, answer["turning_point"]["move"]) == (LOSING, LOSING[-1])


def test_a_lines_link_lasts_when_it_is_played_further_and_names_no_other(client):
    view = client.do(client.play(client.open(f"/wave-motion/{DEAL}"), *LINE[:2]), "undo")
    (link,) = side_lines(client, view)
    client.play(client.do(view, "redo"), LINE[2])
    assert moves_in(client, link) == LINE[:2]
    for name in ("3-0000000000", "x", "0-e3b0c44298", "²-a"):
        assert client.get(f"/history/{view['id']}?line={name}").status_code == 404


def test_a_replay_and_its_link_leave_out_what_was_undone(client):
    view = client.do(client.play(client.open(f"/wave-motion/{DEAL}"), *LINE[:3]), "undo")
    shared = client.post(f"/api/games/{view['id']}/share", json={}).json()["replay"]
    own = f"/history/{view['id']}"
    assert [moves_in(client, each) for each in (own, shared, replay(client, own)["link"])] == [LINE[:2]] * 3


def test_a_game_whose_moves_were_all_overwritten_is_not_forgotten_by_new_game(client):
    view = client.do(client.do(client.play(client.open("/wood/617"), "s"), "undo"), "mode", mode="off")
    client.new_game("wood", leaving=view["id"])
    assert list(side_lines(client, view).values()) == [["s"]]


def test_another_deal_under_the_same_id_is_kept_beside_it(client, other, database):
    mine, theirs = client.play(client.open("/wood/617"), "s"), other.play(other.open("/wood/5"), "s")
    with database.begin() as connection:
        connection.execute(update(games).where(games.c.id == theirs["id"]).values(id=mine["id"]))
    assert [bring(client, other)["imported"] for _ in range(2)] == [1, 0]
    assert client.play(mine, "s")["deal"] == 617
    assert client.open("/wood/5")["moves"] == 1


def test_a_whole_copy_repairs_a_damaged_game_and_a_damaged_copy_spoils_nothing(client, other, database):
    view = client.play(client.open("/wood/617"), "s")
    bring(other, client)
    with database.begin() as connection:
        connection.execute(
            update(games)
            .where(games.c.player == client.player.id)
            .values(steps="auto:off\nr1-t1", last_key="x")
        )
    assert bring(other, client)["imported"] == 0
    assert "set aside" in client.get("/wood").text
    assert bring(client, other)["imported"] == 1
    assert client.open("/wood")["piles"] == other.open("/wood")["piles"] == view["piles"]
    with database.connect() as connection:
        assert list(connection.scalars(select(games.c.is_damaged))) == [False, False]


def test_a_daily_deal_won_on_two_devices_counts_once_when_they_are_linked(client, other):
    view = client.open(DAILY)
    line = [turn["move"] for turn in client.ask(view, "solution")["solution"]]
    client.play(view, *line)
    other.play(other.open(DAILY), *line)
    other.link_with(client)
    assert tally(client) == (1, 1, 1)
