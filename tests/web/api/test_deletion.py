"""Deleting leaves nothing, and nothing brings it back."""

import re
from operator import methodcaller

import pytest

from tests.support.client import everything_stored
from woodwave.service.errors import QuestionDroppedError
from woodwave.service.games import saved_games
from woodwave.service.solver_queue import Priority
from woodwave.solving.known_wins import KnownWins
from woodwave.storage import known_wins

WOOD = "/wood/617?auto=off"


def tag_of(browser):
    return re.search(r'name="player-tag" content="(\w+)"', browser.get("/data").text)[1]


def delete(browser):
    assert browser.delete("/api/player").status_code == 204


def test_deleting_takes_every_row_cached_game_and_job_of_the_group(client, new_browser, database, solver):
    other = new_browser()
    other.link_with(client)
    client.play(client.open(WOOD), "s", "s")
    other.choose(sound=True)
    other.new_code()
    player = client.player
    with database.begin() as connection:
        known_wins.save(connection, player.id, "wood", KnownWins())
    jobs = [solver.submit(player, methodcaller("wait"), priority) for priority in Priority]
    delete(other)
    assert everything_stored(database) == []
    assert player.id not in str(list(client.site.games._cache._games))
    assert all(isinstance(job.outcome.exception(0), QuestionDroppedError) for job in jobs)
    with database.begin() as connection:
        known_wins.save(connection, player.id, "wood", KnownWins())
    assert everything_stored(database) == []


@pytest.mark.parametrize("is_linked_device", [True, False])
def test_an_open_tab_sends_nothing_back(client, new_browser, database, is_linked_device):
    sender = new_browser() if is_linked_device else client
    if is_linked_device:
        sender.link_with(client)
    view = sender.open(WOOD)
    sender.play(view, "s")
    file = sender.get("/export").content
    sender.headers["Player-Tag"] = tag = tag_of(sender)
    assert tag not in sender.cookies["player"] + sender.player.id
    delete(client)
    for _before_and_after_a_new_page in range(2):
        replies = [
            sender.command(view, "move", move="s"),
            sender.question(view, "hint"),
            sender.choose(sound=True),
            sender.post("/api/import", content=file),
            sender.post("/api/devices/code"),
        ]
        assert {(reply.status_code, reply.json()["error"]) for reply in replies} == {(410, "forgotten")}
        assert everything_stored(database) == []
        new_tag = tag_of(sender)
    sender.headers["Player-Tag"] = new_tag
    assert sender.play(view, "s")["saved"]


def test_a_request_sent_before_the_new_cookie_arrived_stores_nothing(client, elsewhere, database):
    view, late = client.open(WOOD), elsewhere()
    delete(client)
    assert late.command(view, "move", move="s").status_code == 410
    assert everything_stored(database) == []


def test_a_move_that_the_deletion_overtakes_is_removed(client, database, monkeypatch):
    view, store = client.open(WOOD), saved_games.update

    def overtaken(*arguments):
        delete(client)
        return store(*arguments)

    monkeypatch.setattr(saved_games, "update", overtaken)
    assert client.command(view, "move", move="s").status_code == 410
    assert everything_stored(database) == []
