import pytest
from sqlalchemy import select, update

import woodwave
from tests.support.client import at_rest, everything_stored
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.moment import Moment
from woodwave.storage.tables import games


def test_a_visitor_who_only_looks_stores_nothing_and_keeps_the_same_deal(client, database):
    assert client.open("/wood")["deal"] == client.open("/wood")["deal"]
    assert everything_stored(database) == []


def test_a_game_resumes_exactly_with_its_history(client):
    dealt = client.open("/wood/8589934591")
    view = client.do(client.play(dealt, "s", "s", "s"), "undo")
    assert client.open("/wood") == client.open("/wood/8589934591") == view
    assert view["can_redo"]
    assert client.do(view, "restart")["piles"] == dealt["piles"]


def test_a_shared_link_leaves_the_game_in_progress_to_resume(client):
    mine = client.play(client.open("/wood/5"), "s")
    shared = client.open("/wood/617")
    assert client.open("/wood") == at_rest(mine)
    client.play(shared, "s")
    assert mine["id"] in client.get("/wood").text
    assert client.open("/wood/5?auto=always") == at_rest(mine)


def test_new_game_closes_a_played_game_and_forgets_an_unplayed_one(client, database):
    played = client.play(client.open("/wood/5"), "s")
    unplayed = client.new_game("wood", leaving=played["id"])
    latest = client.new_game("wood", leaving=unplayed["id"])
    assert client.new_game("wood", leaving=unplayed["id"], id=latest["id"]) == at_rest(latest)
    assert client.open("/wood")["id"] == latest["id"]
    with database.connect() as connection:
        outcomes = dict(connection.execute(select(games.c.id, games.c.outcome)).all())
    assert outcomes == {played["id"]: "given-up", latest["id"]: None}


def test_a_switch_is_remembered_and_a_link_sets_the_mode_for_its_game_alone(client):
    assert client.open("/wood/617?auto=off")["mode"] == "off"
    view = client.open("/wood/617")
    assert view["mode"] == "always"
    client.do(view, "mode", mode="safe")
    assert client.open("/wood/5")["mode"] == client.new_game("wood")["mode"] == "safe"
    assert client.open("/wood/617?auto=off")["mode"] == "off"


@pytest.mark.postgresql_once
@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_a_win_is_stored_with_the_winning_move(client, database, game):
    number, mode, line = WINNING_LINES[game]
    view = client.open(f"/{game}/{number}?auto={mode}")
    for move in line:
        assert view["state"] == "playing"
        view = client.play(view, move)
    assert client.open(f"/{game}")["state"] == "won"
    with database.connect() as connection:
        assert connection.execute(select(games.c.outcome, games.c.result_moves)).one() == ("won", len(line))


@pytest.mark.parametrize(
    "damage", [{"steps": "auto:always\nr1-t1"}, {"cursor": 99}, {"deal": None}, {"format": 0}]
)
def test_a_damaged_game_is_set_aside_with_a_message_and_the_others_are_whole(client, database, damage):
    whole = client.play(client.open("/wood/5"), "s")
    broken = client.play(client.open("/wood/617"), "s")
    with database.begin() as connection:
        connection.execute(update(games).where(games.c.id == broken["id"]).values(damage))
    assert "set aside" in client.get("/wood").text
    assert "set aside" not in client.get("/wood").text
    assert client.open("/wood") == at_rest(whole)
    assert client.command(broken, "undo").json()["error"] == "damaged"


@pytest.mark.parametrize(
    "checkpoint", ["junk", f'[0, {str(woodwave.deal("wave-motion", 1))!r}, "off", 0, []]']
)
def test_a_damaged_checkpoint_is_rebuilt_from_the_record(client, elsewhere, database, checkpoint):
    view = client.play(client.open("/wood/617"), "s")
    with database.begin() as connection:
        connection.execute(update(games).values(checkpoint=checkpoint.replace("'", '"')))
    # Not the server that stored the game, which would answer from its cache.
    restarted = elsewhere()
    assert restarted.get(f"/api/games/{view['id']}").json() == at_rest(view)
    restarted.play(view, "s")
    with database.connect() as connection:
        rebuilt = Moment.from_text(connection.scalar(select(games.c.checkpoint)))
    assert rebuilt.position == woodwave.deal("wood", 617)


def test_two_tabs_on_an_unplayed_deal_are_one_game(client):
    first, second = client.open("/wood/617"), client.open("/wood/617")
    played = client.play(first, "s", "s")
    assert client.command(second, "move", move="s").json()["view"] == at_rest(played)
    client.new_game("wood", leaving=played["id"])
    assert client.open("/wood/617")["id"] != played["id"]


def test_undoing_a_switch_takes_back_the_remembered_mode_too(client):
    client.do(client.do(client.open("/wood/617"), "mode", mode="off"), "undo")
    assert client.open("/wood/5")["mode"] == "always"


def test_an_old_win_gives_way_to_a_new_deal(client, database):
    number, _, line = WINNING_LINES["wave-motion"]
    client.play(client.open(f"/wave-motion/{number}"), *line)
    with database.begin() as connection:
        connection.execute(update(games).values(updated_at=0))
    assert client.open("/wave-motion")["state"] == "playing"
    assert client.open(f"/wave-motion/{number}")["moves"] == 0
