"""Seeded malformed input at every route. The test client raises on a 500, so none can pass unseen."""

import base64
import io
import json
import re
import zlib
from contextlib import suppress
from random import Random
from urllib.parse import quote
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodwave
from tests.support.client import everything_stored
from tests.support.exports import checksum
from tests.support.tables import Table
from woodwave.service.clock import now_ms
from woodwave.service.player_data import export_file
from woodwave.web.app import ROUTERS

ODD_TEXT = [
    *(
        "",
        " ",
        "0",
        "-1",
        "9" * 30,
        "1e999",
        "١٢",
        "\0",
        "\x1b[2J",
        "<script>",
        "' OR 1=1 --",
        "%",
        "../..",
        "x" * 5000,
    ),
    *("wood", "s", "t1", "t1-t2x999", "off", "0001-01-01", "9999-12-31", "9999-12", str(uuid4()), "\ud800"),
]
ODD_VALUES = [
    *ODD_TEXT,
    None,
    True,
    -1,
    0,
    1,
    2**31,
    2**63,
    10**400,
    1.5,
    float("nan"),
    [],
    [[]],
    {},
    {"": None},
]


def examples(view, code):
    """A good value for every name that a path, a query or a body uses."""
    start = {"game": "wood", "deal": 617, "auto": "off", "daily": None}
    path = {
        "game_id": view["id"],
        "name": "wood",
        "number": "5",
        "day": "2026-03-01",
        "code": code,
        "version": "1",
        "device_id": "0" * 16,
    }
    query = {"auto": "off", "id": view["id"], "game": "wood", "deal": "5", "page": "1", "month": "2026-03"}
    query |= {"line": "2-0123456789", "part": "1"}
    new = {"id": str(uuid4()), "game": "wave-motion"}
    change = {"revision": view["revision"], "key": "k", "clock_ms": 1, "start": start}
    bodies = {
        "games": [
            new | {"deal": 1, "auto": "off", "leaving": str(uuid4())},
            new | {"level": "easy"},
            new | {"layout": "t1:"},
        ],
        "commands": [change | {"action": "move", "move": "s"}, change | {"action": "rewind", "cursor": 1}],
        "batches": [
            {"sent_at": 1, "batches": [{}], "preferences": {"theme": "light"}, "levels": {"wood": "hard"}}
        ],
        "devices": [{"code": "AAAAA-AAAAA"}],
        "clock": [{"clock_ms": 5}],
        "why": [{"source": "t1", "count": 1, "target": "t2", "start": start}],
        "solver": [{"question": "hint", "revision": 99, "start": start}, {"code": code}],
        "share": [{"start": start}],
        "review": [{"code": code}, {"game_id": view["id"], "line": query["line"]}],
        "practice": [
            {"id": "0" * 16, "moves": ["s"]},
            {"replay": {"code": code}, "cursor": 9, "moves": []},
            {"replay": {"game_id": view["id"]}, "cursor": 9, "moves": ["r1-t1"]},
        ],
        "play-on": [
            {"id": new["id"], "code": code, "cursor": 1},
            {"id": new["id"], "game_id": view["id"], "cursor": 1},
        ],
        "preferences": [{"theme": "light", "guides_seen": ["wood"]}],
    }
    return path, query, bodies


def spoiled(chance, value):
    """The value with one part, at any depth, replaced or left out."""
    if isinstance(value, list) and value and chance.random() < 0.9:
        place = chance.randrange(len(value))
        return [spoiled(chance, each) if index == place else each for index, each in enumerate(value)]
    if isinstance(value, dict) and value and chance.random() < 0.9:
        name = chance.choice(list(value))
        rest = {each: value[each] for each in value if each != name}
        return rest if chance.random() < 0.1 else rest | {name: spoiled(chance, value[name])}
    return chance.choice(ODD_VALUES)


def in_address(chance, good):
    return quote(good if chance.random() < 0.6 else chance.choice(ODD_TEXT), safe="", errors="surrogatepass")


def test_no_route_fails_on_malformed_input(client):
    chance = Random(0)
    view = client.play(client.open("/wave-motion/1"), "r1-t1")
    code = client.post(f"/api/games/{view['id']}/share", json={}).json()["replay"].removeprefix("/replay/")
    routes = [
        (method, route.path) for router in ROUTERS for route in router.routes for method in route.methods
    ]
    statuses = set()
    # Deleting goes last, so that the others have a game to work on.
    for method, pattern in sorted(routes, key=lambda route: (route[0] == "DELETE", route)):
        for _ in range({"POST": 30, "GET": 8 if "{" in pattern or "hist" in pattern else 2}.get(method, 1)):
            path, query, bodies = examples(view, code)
            address = re.sub(
                r"\{(\w+)[^}]*\}", lambda part, path=path: in_address(chance, path[part[1]]), pattern
            )
            address += "?" + "&".join(f"{name}={in_address(chance, good)}" for name, good in query.items())
            body = json.dumps(spoiled(chance, chance.choice(bodies.get(pattern.rpartition("/")[2], [{}]))))
            if pattern == "/feedback":
                body = "&".join(
                    f"{name}={in_address(chance, good)}" for name, good in (query | {"message": "Hi"}).items()
                )
            reply = client.request(
                method, address, content=body, headers={"content-type": "application/json"}
            )
            assert reply.status_code < 500, (method, address, body)
            statuses.add(reply.status_code)
    assert statuses >= {200, 404, 422}


def test_a_spoiled_batch_never_stands_in_the_way_of_the_next(client):
    chance, errors = Random(0), set()
    for _ in range(200):
        table = Table(client).play("s")
        if chance.random() < 0.3:
            table.flush()
        batch = table.skip().play("s").do("mode", mode="off").do("rewind", cursor=2).batch()
        if chance.random() < 0.2:
            batch["base"] |= {"deal": None, "layout": str(woodwave.deal("wood", 617))}
        choices = spoiled(chance, {"preferences": {"theme": "light"}, "levels": {"wood": "hard"}})
        body = {"sent_at": now_ms(), "batches": [spoiled(chance, batch), Table(client).play("s").batch()]}
        content = json.dumps(body | choices if isinstance(choices, dict) and "" not in choices else body)
        reply = client.post("/api/batches", content=content, headers={"content-type": "application/json"})
        first, second = reply.json()["results"]
        assert second == {"revision": 1}
        errors.add(first.get("error"))
    assert errors == {None, "invalid", "illegal"}
    assert all(client.get(page).status_code == 200 for page in ("/wood", "/history", "/export"))


def test_a_forged_export_is_refused_whole_or_leaves_every_page_working(client, new_browser, database):
    chance = Random(0)
    client.new_game("wood", leaving=client.play(client.open("/wood/617"), "s")["id"])
    client.post("/api/preferences", json={"theme": "light"})
    exported = client.get("/export").json()
    statuses = set()
    for _ in range(30):
        browser = new_browser()
        browser.get("/data")
        content = spoiled(chance, {"choices": exported["choices"], "games": exported["games"]})
        if isinstance(content, dict):
            content = exported | content | {"checksum": checksum(content)}
        before = everything_stored(database)
        status = browser.post("/api/import", content=json.dumps(content)).status_code
        statuses.add(status)
        if status == 200:
            assert all(browser.get(page).status_code == 200 for page in ("/wood", "/history", "/daily"))
        else:
            assert everything_stored(database) == before
    assert statuses == {200, 422}


def test_a_forged_replay_link_is_played_or_refused(client):
    chance, good = Random(0), [1, "wood", 617, "auto:off s"]
    forged = [good, *(spoiled(chance, good) for _ in range(40))]
    codes = [zlib.compress(json.dumps(each).encode()) for each in forged]
    statuses = {
        client.get(f"/replay/{base64.urlsafe_b64encode(code).decode()}").status_code for code in codes
    }
    assert statuses == {200, 422}


@given(
    st.binary()
    | st.text('"{}[]:, 1version\\é').map(lambda text: f'{{"kind": "woodwave export", {text}'.encode())
)
def test_any_other_bytes_are_no_export(file):
    with pytest.raises(export_file.ImportFileError), export_file.read(io.BytesIO(file)):
        pass


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_a_scrambled_layout_of_any_game_is_playable_or_refused(game):
    chance, tries, playable = Random(0), 100, []
    for _ in range(tries):
        words = re.split("( |\n)", str(woodwave.deal(game, 1)))
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(3, len(words))
            word = words.pop(place)
            spoilt = chance.choice([f"<{word}>", *ODD_TEXT[:8]]) if chance.random() < 0.5 else word
            words.insert(chance.choice([place - 2, chance.randrange(len(words))]), f" {spoilt} ")
        with suppress(woodwave.LayoutError):
            playable.append(woodwave.parse("".join(words), game))
    assert 0 < len(playable) < tries
    assert any(position.legal_moves() for position in playable)
    for position in playable:
        assert all(position.play(move) != position for move in position.legal_moves())
        assert woodwave.parse(str(position)) == position
