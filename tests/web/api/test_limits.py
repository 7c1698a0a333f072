from uuid import uuid4

import pytest

from tests.support.client import Browser, everything_stored
from woodwave.service import limits

HALF_PAST = 1_800_000_000_000 + 30 * 60_000


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [HALF_PAST]
    monkeypatch.setattr("woodwave.service.limits.now_ms", lambda: now[0])
    return now


def tighten(monkeypatch, name, per_player, per_address):
    monkeypatch.setattr(
        limits, name, getattr(limits, name)._replace(per_player=per_player, per_address=per_address)
    )


def deal(browser, **fields):
    browser.get("/wood/1")
    return browser.post("/api/games", json={"id": str(uuid4()), "game": "wood", "deal": 617} | fields)


def test_new_games_are_limited_by_player_and_by_address_and_others_play_on(
    client, new_browser, database, monkeypatch, clock
):
    tighten(monkeypatch, "NEW_GAMES", 2, 3)
    deal(client)
    view = client.play(deal(client).json(), "s")
    before = everything_stored(database)
    refused = deal(client, leaving=view["id"])
    assert (refused.status_code, refused.headers["retry-after"], everything_stored(database)) == (
        429,
        "1801",
        before,
    )
    assert client.play(view, "s")["moves"] == 2
    assert [deal(new_browser()).status_code for _ in range(2)] == [200, 429]
    assert deal(Browser(client.app, client=("192.0.2.1", 1))).status_code == 200
    clock[0] += 30 * 60_000
    assert deal(client).status_code == 200


def test_one_households_ipv6_addresses_share_a_limit(client, monkeypatch):
    tighten(monkeypatch, "NEW_GAMES", 1, 1)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:1::1"]
    assert [deal(Browser(client.app, client=(each, 1))).status_code for each in addresses] == [200, 429, 200]


def test_a_message_over_the_limit_comes_back_whole(client):
    client.open("/wood")
    replies = [
        client.post("/feedback", data={"message": f"note {n}"}) for n in range(limits.FEEDBACK.per_player + 1)
    ]
    assert [reply.status_code for reply in replies[-2:]] == [200, 429]
    assert "note 10" in replies[-1].text


def test_a_game_that_is_too_long_can_still_be_undone(client, monkeypatch):
    monkeypatch.setattr("woodwave.play.record.MOST_STEPS", 2)
    view = client.play(client.open("/wood/617"), "s", "s")
    assert client.command(view, "move", move="s").status_code == 413
    assert client.play(client.do(view, "undo"), "s")["moves"] == 2


def test_solver_time_is_limited_but_a_known_line_is_still_free(client):
    view = client.open("/wave-motion/1")
    hint = client.ask(view, "hint")["hint"]["move"]
    with pytest.raises(limits.LimitError):
        client.site.limits.spend(client.player, limits.SOLVER_MS, limits.SOLVER_MS.per_player + 1)
    assert client.question(client.play(view, hint), "hint").status_code == 200
    assert client.question(client.open("/wave-motion/2"), "hint").json()["error"] == "limit"


def test_going_through_long_games_is_limited(client, monkeypatch):
    client.play(client.open("/wood/617"), "s", "s")
    monkeypatch.setattr(limits, "FREE_STEPS", 2)
    tighten(monkeypatch, "REPLAYED_STEPS", 5, 5)
    assert [client.get("/wood").status_code for _ in range(2)] == [200, 429]


def test_going_back_through_a_long_game_is_limited(client, monkeypatch):
    view = client.play(client.open("/wood/617"), *["s"] * 20)
    monkeypatch.setattr(limits, "FREE_STEPS", 2)
    tighten(monkeypatch, "REPLAYED_STEPS", 5, 5)
    restarted = client.do(view, "restart", key="once")
    assert client.do(view, "restart", key="once") == restarted
    view = client.do(restarted, "redo")
    assert client.command(view, "undo").json()["error"] == "limit"


def test_a_full_database_takes_nothing_new_and_games_go_on(client, database, new_app):
    view = client.play(client.open("/wood/617"), "s")
    full = Browser(new_app(database, most_bytes=1), cookies=client.cookies)
    assert "storage is full" in deal(full).json()["message"]
    assert full.post("/feedback", data={"message": "Hello"}).status_code == 429
    assert full.play(view, "s")["moves"] == 2


def test_a_body_of_unstated_length_is_cut_off_too(client):
    client.open("/wood")
    assert client.post("/api/games", content=(b" " * 50_000 for _ in range(9))).status_code == 413
