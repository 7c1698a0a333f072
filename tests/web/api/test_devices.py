"""Linking devices with a code, and unlinking them."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno
from sqlalchemy import select

from tests.support.client import Browser, at_rest, everything_stored
from tests.support.winning_lines import WINNING_LINES
from woodwave.service import limits, preferences
from woodwave.service.devices import codes, leftover_rows, linking
from woodwave.service.games import saved_games
from woodwave.storage import backups, player_data
from woodwave.storage.database import Database
from woodwave.storage.tables import games
from woodwave.web.api.device_names import device_name

DEAL, _, LINE = WINNING_LINES["wave-motion"]
WAVE = f"/wave-motion/{DEAL}"
WOOD = "/wood/617?auto=off"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1"
)


@pytest.fixture
def other(new_browser):
    browser = new_browser()
    browser.get("/data")
    return browser


def games_of(browser):
    with browser.site.database.connect() as connection:
        return {
            row.id: row
            for row in connection.execute(select(games).where(games.c.player == browser.player.id))
        }


def owners(database):
    with database.connect() as connection:
        return set(connection.scalars(select(games.c.player)))


def shared_game(client, other, path, *moves):
    view = client.play(client.open(path), *moves)
    assert other.post("/api/import", content=client.get("/export").content).status_code == 200
    return view


def unlink(browser, *, itself):
    device = next(each for each in browser.get("/api/devices").json() if each["is_this"] == itself)
    return browser.delete(f"/api/devices/{device['id']}")


def before_the_next(monkeypatch, module, name, interruption):
    """Something else happens just before the function's next call."""
    original = getattr(module, name)

    def interrupted(*arguments):
        monkeypatch.setattr(module, name, original)
        interruption()
        return original(*arguments)

    monkeypatch.setattr(module, name, interrupted)


def test_joining_merges_the_games_and_choices_of_both(client, other, database):
    both = shared_game(client, other, WAVE, LINE[0])
    other.play(both, *LINE[1:])
    client.new_game("wave-motion", leaving=both["id"])
    mine, theirs = client.play(client.open(WOOD), "s"), other.play(other.open("/wood/5"), "s")
    client.choose(back="red")
    other.choose(back="green", sound=True)
    other.link_with(client)
    assert owners(database) == {client.player.id} == {other.player.id}
    assert games_of(client)[both["id"]].outcome == "won"
    assert client.play(theirs, "s")["moves"] == other.play(mine, "s")["moves"]
    chosen = preferences.load(other.site, other.player)
    assert (chosen.back, chosen.sound) == ("red", True)


def test_a_join_brings_all_of_the_joiners_devices(new_browser, database):
    browsers = a, b, c, d = [new_browser() for _ in range(4)]
    views = [each.play(each.open(WOOD), "s") for each in browsers]
    a.link_with(b)
    c.link_with(d)
    a.link_with(c)
    assert owners(database) == {each.player.id for each in browsers} == {b.player.id}
    assert set(games_of(b)) == {view["id"] for view in views}
    assert len(d.get("/api/devices").json()) == 4


def test_a_code_is_typeable_stored_as_a_digest_and_works_once(client, other, new_browser, database):
    client.get("/data")
    invitation = client.post("/api/devices/code").json()
    code = invitation["code"]
    assert invitation["link"] == f"http://testserver/link#{code}"
    drawn = [bytearray(map(int, row)) for row in invitation["qr"]]
    assert drawn == list(segno.make_qr(invitation["link"], error="m").matrix)
    assert not set("01OILSZBGUV") & set("".join(codes.new_code() for _ in range(200)))
    assert code[:5] not in str(everything_stored(database))
    assert "not linked yet" in client.enter(code).json()["message"]
    assert other.enter(f" {code.lower().replace('-', ' – ')} ").status_code == 204
    assert new_browser().enter(code).json()["error"] == "wrong-code"


def test_a_code_runs_out_and_gives_way_to_the_next(client, other, monkeypatch):
    first, second = client.new_code(), client.new_code()
    assert other.enter(first).json()["error"] == "wrong-code"
    later = linking.now_ms() + codes.LASTS_MS
    monkeypatch.setattr(linking, "now_ms", lambda: later)
    assert other.enter(second).json()["error"] == "wrong-code"


def test_of_two_who_enter_a_code_at_once_one_joins(client, other, new_browser, monkeypatch):
    code, rival = client.new_code(), new_browser()
    before_the_next(monkeypatch, linking, "_finish_earlier_join", lambda: rival.enter(code))
    assert other.enter(code).json()["error"] == "wrong-code"
    assert rival.player == client.player != other.player


def test_guesses_are_limited_for_a_player_and_for_an_address(client, other, new_browser, monkeypatch):
    monkeypatch.setattr(limits, "CODE_GUESSES", limits.CODE_GUESSES._replace(per_player=2, per_address=4))
    new_browser().link_with(client)
    code = client.new_code()
    assert [other.enter(guess).status_code for guess in ("", "A", code)] == [422, 422, 429]
    assert [new_browser().enter(guess).status_code for guess in ("A", code)] == [422, 429]


@pytest.mark.parametrize("itself", [True, False])
def test_the_first_device_can_be_unlinked_and_starts_empty(client, other, itself):
    view = client.play(client.open(WOOD), "s")
    other.headers["User-Agent"] = IPHONE
    other.link_with(client)
    listed = [(each["name"], each["is_this"]) for each in client.get("/api/devices").json()]
    assert sorted(listed) == [("A browser", True), ("Safari on iPhone", False)]
    code, cookie = client.new_code(), client.cookies["player"]
    assert unlink(client if itself else other, itself=itself).status_code == 204
    assert client.command(view, "move", move="s").json()["error"] == "forgotten"
    assert not client.open(WOOD)["saved"]
    assert client.cookies["player"] != cookie
    assert client.enter(code).json()["error"] == "wrong-code"
    assert other.open(WOOD) == at_rest(view)
    assert "only device" in unlink(other, itself=True).json()["message"]


def test_a_stranger_cannot_unlink_a_device(client, other, new_browser):
    other.link_with(client)
    stranger = new_browser()
    stranger.link_with(new_browser())
    device = client.get("/api/devices").json()[0]
    assert stranger.delete(f"/api/devices/{device['id']}").status_code == 404


@pytest.mark.parametrize("is_first_move", [True, False])
def test_a_move_that_a_join_overtakes_counts(client, other, database, monkeypatch, is_first_move):
    view = other.open(WOOD) if is_first_move else other.play(other.open(WOOD), "s")
    before_the_next(monkeypatch, saved_games, "update", lambda: other.link_with(client))
    view = other.play(view, "s")
    assert client.open(WOOD) == at_rest(view)
    assert owners(database) == {client.player.id}


def test_a_choice_that_a_join_overtakes_counts(client, other, monkeypatch):
    before_the_next(monkeypatch, preferences, "save_what_is_valid", lambda: other.link_with(client))
    other.choose(sound=True)
    assert preferences.load(client.site, client.player).sound


def test_a_move_made_while_its_game_is_merged_counts(client, other, monkeypatch):
    view, former = shared_game(client, other, WOOD, "s"), other.player

    def late_move():
        def resume(game):
            return game.helped("hint")

        saved_games.update(other.site, former, view["id"], resume)

    before_the_next(monkeypatch, player_data, "remove_unchanged", late_move)
    other.link_with(client)
    assert games_of(client)[view["id"]].help == "hint"


@pytest.mark.parametrize("is_shared", [True, False])
def test_no_confirmed_move_is_lost_to_a_join(new_browser, database, is_shared):
    for _ in range(4):
        host, joiner = new_browser(), new_browser()
        joiner.get("/data")
        view = (
            shared_game(host, joiner, WAVE, LINE[0]) if is_shared else joiner.play(joiner.open(WAVE), LINE[0])
        )
        code, playing = host.new_code(), threading.Event()

        def play(view=view, joiner=joiner, playing=playing):
            made = 1
            while made < 25:
                reply = joiner.command(view, "move", move=LINE[made])
                assert reply.status_code in (200, 409), reply.text
                confirmed = reply.status_code == 200
                view = reply.json() if confirmed else reply.json()["view"]
                made = view["moves"] if not confirmed else made + 1
                playing.set()
            return view

        with ThreadPoolExecutor(1) as pool:
            moves = pool.submit(play)
            playing.wait(10)
            assert joiner.post("/api/devices", json={"code": code}).status_code == 204
            last = moves.result()
        assert host.open(WAVE)["piles"] == last["piles"]
        assert list(games_of(host)) == [view["id"]]


def test_a_join_that_is_cut_short_is_finished_by_the_next_page(client, other, database, monkeypatch):
    won = other.play(shared_game(client, other, WAVE, LINE[0]), *LINE[1:])
    before_the_next(monkeypatch, leftover_rows, "merge_rows", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        other.link_with(client)
    client.get("/history")
    assert games_of(client)[won["id"]].outcome == "won"
    assert owners(database) == {client.player.id}


def test_a_backup_keeps_the_links_and_no_code(client, other, database, new_database_url, new_app, tmp_path):
    view = client.play(client.open(WOOD), "s")
    other.link_with(client)
    code = client.new_code()
    backups.back_up(database, tmp_path / "backup.db")
    backups.restore(tmp_path / "backup.db", fresh := new_database_url())
    with Database(fresh) as restored:
        app = new_app(restored)
        assert Browser(app, cookies=other.cookies).open(WOOD) == at_rest(view)
        assert Browser(app).enter(code).json()["error"] == "wrong-code"


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        (
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/124 Safari/537.36",
            "Chrome on Android",
        ),
        (
            "Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/124 Safari/537.36 Edg/124",
            "Edge on Windows",
        ),
    ],
)
def test_a_device_has_a_plain_name(user_agent, name):
    assert device_name(user_agent) == name


@pytest.mark.postgresql_once
def test_a_host_too_long_for_a_qr_code_is_refused_before_a_code_is_made(other, database):
    before = everything_stored(database)
    reply = other.post("/api/devices/code", headers={"host": "a" * 3000 + ".localhost"})
    assert (reply.status_code, reply.json()["message"]) == (400, "The Host header is too long for a link.")
    assert everything_stored(database) == before
