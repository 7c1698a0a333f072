from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from operator import methodcaller

import pytest
from sqlalchemy import select

import woodwave
from tests.support.client import Browser
from woodwave.play.catalogue import catalogue
from woodwave.rules.games import GAMES
from woodwave.service.player import Player
from woodwave.service.solver_queue import Priority, SolverQueue
from woodwave.storage.tables import games

LOST_WAVE = next(number for number in range(1, 99) if number not in catalogue(GAMES["wave-motion"]))


def stored_help(database):
    with database.connect() as connection:
        return set(connection.scalar(select(games.c.help)).split())


@pytest.mark.parametrize("game", ["wave-motion", "canfield"])
def test_hints_alone_win_a_new_game(client, database, game):
    view = client.open(f"/{game}/{next(iter(catalogue(GAMES[game])))}")
    solution = client.ask(view, "solution")["solution"]
    for expected in solution:
        answer = client.ask(view, "hint")
        assert (answer["verdict"], answer["hint"]) == ("winnable", expected | {"guess": False})
        view = client.play(view, expected["move"])
    assert view["state"] == "won"
    client.ask(view, "verdict")
    assert stored_help(database) == {"solution", "hint"}


def test_where_no_win_is_known_a_hint_is_a_guess(client):
    view = client.open(f"/wave-motion/{LOST_WAVE}")
    answer = client.ask(view, "hint")
    assert (answer["verdict"], answer["hint"]["guess"], view["level"]) == ("lost", True, None)
    assert answer["hint"]["move"] in view["legal"]
    assert client.ask(view, "solution")["solution"] == []
    back = client.ask(client.play(view, "r1-t1"), "turning-point")
    assert (back["turning_point"], back["start"]) == (None, "lost")


def test_a_lost_game_goes_back_to_just_before_the_move_that_lost_it(client):
    view = client.open("/wave-motion/1")
    while view["state"] == "playing":
        view = client.play(
            view, next(move for move in reversed(view["legal"]) if move[0] == "r" or "x" in move)
        )
        if client.ask(view, "verdict")["verdict"] == "lost":
            break
    point = client.ask(view, "turning-point")["turning_point"]
    assert (point["number"], point["certain"]) == (view["moves"], True)
    view = client.do(view, "rewind", cursor=point["cursor"])
    assert client.ask(view, "verdict")["verdict"] == "winnable"
    assert client.do(view, "redo")["played"] == [point["move"]]


def test_a_game_lost_only_to_automatic_building_offers_the_switch(client):
    view = client.open("/wood/9")
    assert client.ask(view, "verdict") == {"revision": 0, "verdict": "lost", "offer": "off"}
    assert client.ask(client.do(view, "mode", mode="off"), "verdict")["verdict"] == "winnable"


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_new_games_are_winnable_at_the_remembered_level(client, game):
    assert client.open(f"/{game}")["level"] == "easy"
    assert client.new_game(game, level="hard")["level"] == "hard"
    client.new_game(game, level="random")
    assert client.new_game(game)["level"] == "hard"


def test_a_stale_or_unknown_question_is_refused(client):
    view = client.open("/wave-motion/1")
    client.play(view, "r1-t1")
    assert client.question(view, "hint").json()["error"] == "stale"
    assert client.question(view, "lottery").status_code == 422


def test_a_move_does_not_wait_for_a_busy_solver_and_drops_its_question(database, new_app):
    with closing(SolverQueue(processes=1, most_waiting=1)) as solver, ThreadPoolExecutor(2) as pool:
        solver.submit(Player("someone else"), methodcaller("wait"), Priority.QUESTION)
        ann, bob = Browser(new_app(database, solver=solver)), Browser(new_app(database, solver=solver))
        views = {client: client.open("/wave-motion/1") for client in (ann, bob)}
        asked = {pool.submit(client.question, view, "hint"): client for client, view in views.items()}
        refused = next(as_completed(asked, 60))
        assert (refused.result().status_code, refused.result().json()["error"]) == (429, "busy")
        (waiting,) = asked.keys() - {refused}
        assert asked[waiting].play(views[asked[waiting]], "r1-t1")["moves"] == 1
        assert waiting.result(60).json()["error"] == "dropped"


def test_a_choice_comes_only_with_batches_and_a_bad_one_is_let_go(client):
    client.open("/wood")
    client.choose(live_verdict=True)
    client.choose(live_verdict="maybe")
    assert client.post("/api/preferences", json={"live_verdict": False}).is_client_error
    assert '"live_verdict": true' in client.get("/wood").text


def test_a_hint_does_not_wait_for_background_work(database, new_app):
    with closing(SolverQueue(processes=1)) as solver:
        endless = solver.submit(Player("someone else"), methodcaller("wait"), Priority.BACKGROUND)
        browser = Browser(new_app(database, solver=solver))
        assert browser.ask(browser.open("/wave-motion/1"), "hint")["verdict"] == "winnable"
        assert not endless.outcome.done()
