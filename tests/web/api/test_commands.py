import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

import woodwave
from tests.support.client import at_rest, everything_stored


def cards(view, pile):
    return next(each["cards"] for each in view["piles"] if each["id"] == pile)


def test_a_view_hides_the_stock_but_for_its_next_few_cards(client):
    view = client.open("/wood/617")
    stock = woodwave.deal("wood", 617)["s"]
    assert cards(view, "s") == [None] * 78
    assert view["upcoming"] == [[str(card)] for card in stock[:-11:-1]]
    assert view["piles"][0]["needs"] == {"rank": "8", "suits": "CS"}


def test_a_retry_is_answered_and_not_applied_again(client):
    view = client.open("/wood/617")
    first = client.do(view, "move", move="s", key="same")
    assert at_rest(client.do(view, "move", move="s", key="same")) == at_rest(first)
    assert first["revision"] == first["moves"] == 1


@pytest.mark.parametrize("moves_before", [0, 1])
def test_racing_commands_apply_each_revision_once(client, moves_before):
    view = client.play(client.open("/wood/617"), *["s"] * moves_before)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: client.command(view, "move", move="s"), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409, 409]
    assert client.open("/wood")["moves"] == moves_before + 1


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"move": "r1-t1"}, 422, "reserve card can only go to a foundation"),
        ({"move": "sideways"}, 422, "'sideways' is not a move"),
        ({"move": "s", "revision": 0}, 409, "stale"),
        ({"move": "s", "revision": 7}, 409, "stale"),
        ({"move": "s", "revision": "1"}, 422, "revision"),
        ({"move": "s", "clock_ms": -1}, 422, "clock_ms"),
        ({"move": "s", "key": ""}, 422, "key"),
        ({"move": "s", "mvoe": "s"}, 422, "mvoe"),
        ({}, 422, "the field move"),
        ({"action": "redo"}, 422, "nothing to redo"),
        ({"action": "mode", "mode": "fast"}, 422, "mode"),
        ({"action": "cheat"}, 422, "action"),
    ],
)
def test_a_bad_command_names_its_cause_and_changes_nothing(client, database, fields, status, cause):
    view = client.play(client.open("/wood/617"), "s")
    before = everything_stored(database)
    reply = client.command(view, **{"action": "move"} | fields)
    assert (reply.status_code, everything_stored(database)) == (status, before)
    assert cause in reply.json()["message"]


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xfe", b'{"id": NaN}', b"[" * 50_000, rb'{"game": "\ud800", "\ud800": 1}'],
)
@pytest.mark.parametrize("route", ["/api/games", "/api/games/{id}/commands"])
def test_a_malformed_body_is_a_4xx(client, database, route, body):
    reply = client.post(
        route.format(**client.open("/wood")), content=body, headers={"content-type": "application/json"}
    )
    assert reply.status_code in (400, 422)
    assert reply.json()["error"] == "invalid"
    assert everything_stored(database) == []


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    ("kind", "encoding", "status"),
    [
        ("application/json; charset=utf-8", "utf-8-sig", 200),
        ("application/json", "utf-16", 200),
        ("text/plain", "utf-8", 422),
    ],
)
def test_a_command_is_json_in_any_of_its_encodings_and_says_so(client, kind, encoding, status):
    view = client.play(client.open("/wood/617"), "s")
    body = json.dumps({"action": "move", "move": "s", "revision": 1, "key": "k"}).encode(encoding)
    reply = client.post(f"/api/games/{view['id']}/commands", content=body, headers={"content-type": kind})
    assert (reply.status_code, reply.headers.get("content-encoding")) == (status, None)


@pytest.mark.parametrize("deal", [0, -3, 2**33, 10**40])
def test_a_bad_deal_number_gives_up_no_game(client, database, deal):
    view = client.play(client.open("/wood/617"), "s")
    before = everything_stored(database)
    body = {"id": str(uuid4()), "game": "wood", "deal": deal, "leaving": view["id"]}
    reply = client.post("/api/games", json=body)
    assert (reply.status_code, everything_stored(database)) == (422, before)
    assert "1 to 8,589,934,591" in reply.json()["message"]


def test_a_game_belongs_to_its_player(client, new_browser):
    view = client.play(client.open("/wood/617"), "s")
    stranger = new_browser()
    assert stranger.get(f"/api/games/{view['id']}").json()["error"] == "no-cookie"
    assert stranger.open("/wood/617")["moves"] == 0
    assert stranger.get(f"/api/games/{view['id']}").status_code == 404
    assert stranger.command(view, "undo").status_code == 404


def test_a_program_plays_with_the_documented_api_alone(client):
    assert 'id="view"' not in client.get("/wood").text
    game_id = client.post("/api/games", json={"id": str(uuid4()), "game": "wood", "deal": 617}).json()["id"]
    command = {"action": "move", "move": "s", "revision": 0, "key": "first", "clock_ms": 1200}
    view = client.post(f"/api/games/{game_id}/commands", json=command).json()
    assert (view["moves"], view["clock_ms"]) == (1, 1200)
    assert client.get(f"/api/games/{game_id}").json() == at_rest(view)
    for route in ("why", "clock"):
        assert client.post(f"/api/games/{game_id}/{route}", json={}).status_code == 404
