from types import SimpleNamespace
from uuid import uuid4

import pytest

from tests.support.client import Browser, everything_stored
from tests.support.tables import Table, send
from woodwave.play.moment import Moment
from woodwave.play.record import MOST_STEPS
from woodwave.service import limits, pacing, preferences
from woodwave.service.games import checkpoint_cache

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


def test_solver_time_is_limited(client):
    view = client.open("/wave-motion/1")
    assert client.ask(view, "hint")["hint"]
    with pytest.raises(limits.LimitError):
        client.site.limits.spend(client.player, limits.SOLVER_MS, limits.SOLVER_MS.per_player + 1)
    assert client.question(client.open("/wave-motion/2"), "hint").json()["error"] == "limit"


def test_going_through_long_games_is_limited(client, monkeypatch):
    client.play(client.open("/wood/617"), "s", "s")
    monkeypatch.setattr(limits, "FREE_STEPS", 2)
    tighten(monkeypatch, "REPLAYED_STEPS", 5, 5)
    assert [client.get("/wood").status_code for _ in range(2)] == [200, 429]


def long_game(client):
    """A table with 300 moves stored, in a line that no other test has left checkpoints along."""
    checkpoint_cache._kept.clear()
    table = Table(client, "wave-motion", 1).play("r1-t1", *["t1-t2", "t2-t1"] * 150)
    table.flush()
    return table


def use_up_replays(client, monkeypatch):
    monkeypatch.setattr(limits, "FREE_STEPS", 100)
    with pytest.raises(limits.LimitError):
        client.site.limits.spend(client.player, limits.REPLAYED_STEPS, limits.REPLAYED_STEPS.per_player + 1)


def test_a_long_rewind_is_limited_but_a_few_undos_are_free(client, monkeypatch):
    view = client.get(f"/api/games/{long_game(client).game.id}").json()
    use_up_replays(client, monkeypatch)
    assert client.command(view, "rewind", cursor=200).json()["error"] == "limit"
    for _ in range(5):
        view = client.do(view, "undo")
    assert view["moves"] == 296


def test_undoing_goes_through_a_long_game_only_once(client, monkeypatch):
    table = long_game(client)
    monkeypatch.setattr(checkpoint_cache, "SPACING", 16)
    batch, steps, then = table.do(*["undo"] * 50).batch(), [], Moment.then
    monkeypatch.setattr(Moment, "then", lambda *arguments: steps.append(1) or then(*arguments))
    assert send(client, batch) == [{"revision": 351}]
    assert len(steps) < 700
    assert table.stored().play == table.game.play
    checkpoint_cache._kept.clear()


def test_a_batch_over_the_allowance_waits_and_the_others_do_not(client, monkeypatch, clock):
    monkeypatch.setattr(limits, "FREE_STEPS", 100)
    tighten(monkeypatch, "REPLAYED_STEPS", 5, 5)
    tables = [Table(client, "wave-motion", 1).play("r1-t1", *["t1-t2", "t2-t1"] * 60) for _ in range(2)]
    first, second = (table.skip().play("t1-t2").batch() for table in tables)
    results = send(client, first, second, Table(client).play("s").batch())
    assert [each.get("error") for each in results] == [None, "limit", None]
    assert results[1]["retry_ms"] == 1_801_000
    clock[0] += 30 * 60_000
    assert send(client, second) == [{"revision": 122}]


def test_batches_count_toward_new_games_and_choices_over_the_limit_are_let_go(client, monkeypatch):
    tighten(monkeypatch, "NEW_GAMES", 1, 1)
    tighten(monkeypatch, "CHOICES", 0, 0)
    first, second = Table(client).play("s"), Table(client).play("s")
    batches = [first.batch(), second.batch(), first.skip().play("s").batch()]
    results = send(client, *batches, preferences={"theme": "light"})
    assert [each.get("error") for each in results] == [None, "limit", None]
    assert preferences.load(client.site, client.player).theme == "dark"


def test_the_longest_game_fits_in_a_batch(client):
    table = Table(client, "wave-motion", 1).play("r1-t1")
    batch = table.skip().do("undo").batch()
    steps = [*batch["base"]["steps"], *["t1-t2", "t2-t1"] * MOST_STEPS][: MOST_STEPS + 1]
    batch["base"] |= {"steps": steps, "cursor": len(steps), "padding": " " * 200_000}
    assert send(client, batch) == [{"revision": 2}]
    batch["base"] |= {"id": str(uuid4()), "steps": [*steps, "t2-t1"]}
    assert send(client, batch)[0]["error"] == "too-long"
    assert client.post("/api/batches", json={"batches": [batch] * 4}).status_code == 413


def test_the_pause_grows_with_the_players_heard_from_lately(monkeypatch):
    now = [0]
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: now[0]))
    worker = pacing.Pacing()
    assert {worker.pause_ms_for("ann") for _ in range(500)} == {300}
    pauses = [worker.pause_ms_for(str(number)) for number in range(2000)]
    assert 300 < pauses[100] < pauses[400] < pauses[-1] == 20_000
    now[0] += 61
    assert worker.pause_ms_for("ann") == 300


def test_a_full_database_takes_nothing_new_and_games_go_on(client, database, new_app):
    view = client.play(client.open("/wood/617"), "s")
    full = Browser(new_app(database, most_bytes=1), cookies=client.cookies)
    assert "storage is full" in deal(full).json()["message"]
    assert full.post("/feedback", data={"message": "Hello"}).status_code == 429
    assert full.play(view, "s")["moves"] == 2


def test_a_body_of_unstated_length_is_cut_off_too(client):
    client.open("/wood")
    assert client.post("/api/games", content=(b" " * 50_000 for _ in range(9))).status_code == 413
