import base64
import json
import zlib
from uuid import uuid4

import pytest

import woodwave
from tests.support.client import everything_stored
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.replays.code import ReplayCodeError, from_code
from woodwave.play.replays.view import replay_of

DEAL, _, LINE = WINNING_LINES["wave-motion"]
LOSING = [*LINE[:47], "r7-t3"]


def code_of(client, view):
    return client.post(f"/api/games/{view['id']}/share", json={}).json()["replay"].removeprefix("/replay/")


def test_a_link_holds_the_cards_and_the_moves_and_nothing_else(client):
    view = client.do(client.play(client.open("/wood/617"), "s", "t1-t4"), "mode", mode="off")
    content = json.loads(zlib.decompress(base64.urlsafe_b64decode(code_of(client, view) + "==")))
    assert content == [1, "wood", 617, "auto:always s t1-t4 auto:off"]


def test_a_replays_steps_lead_to_the_table_as_it_was_played(client):
    view = client.play(client.open(f"/wave-motion/{DEAL}"), *LINE)
    replay = replay_of(from_code(code_of(client, view)))
    piles = {pile["id"]: pile for step in [replay, *replay["steps"]] for pile in step["piles"]}
    assert (list(piles.values()), len(replay["steps"]), replay["won"]) == (view["piles"], len(LINE), True)


def test_anyone_can_find_the_turning_point_and_play_on_from_it(client, new_browser, database):
    code = code_of(client, client.play(client.open(f"/wave-motion/{DEAL}"), *LOSING))
    friend = new_browser()
    friend.open("/wood")
    before = everything_stored(database)
    point = friend.post("/api/replays/solver", json={"code": code}).json()["turning_point"]
    assert (point["move"], point["number"], everything_stored(database)) == (LOSING[-1], len(LOSING), before)
    body = {"code": code, "id": str(uuid4()), "cursor": point["cursor"]}
    view = friend.post("/api/replays/play-on", json=body).json()
    assert friend.play(view, *LINE[47:])["win"]["helped"]


def test_a_replay_by_id_is_the_players_alone(client, new_browser):
    view = client.play(client.open("/wood/617"), "s")
    assert new_browser().get(f"/history/{view['id']}").status_code == 404


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()


@pytest.mark.parametrize("comment", ["\0", "\ud800"], ids=["null", "lone surrogate"])
def test_only_the_cards_of_a_links_layout_are_kept(client, comment):
    layout = str(woodwave.deal("wood", 617))
    code = packed([1, "wood", f"{layout} # {comment}", "auto:off s"])
    assert client.get(f"/replay/{code}").status_code == 200
    view = client.post("/api/replays/play-on", json={"code": code, "id": str(uuid4()), "cursor": 2}).json()
    assert [game["layout"] for game in client.get("/export").json()["games"]] == [layout]
    assert client.play(view, "s")["moves"] == 2


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x", "damaged"),
        (packed([1, "wood", 617, "auto:off s"])[:-8], "cut off"),
        (packed([1, "wood", 617, "auto:off r1-t1"]), "damaged"),
        (packed([1, "wood", [], "s"]), "damaged"),
        (packed([2, "wood", 617, "auto:off"]), "newer release"),
    ],
)
def test_a_bad_link_names_its_cause(code, cause):
    with pytest.raises(ReplayCodeError, match=cause):
        from_code(code)
