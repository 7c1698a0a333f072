"""Reviews through their route and in the background, and what Progress makes of them."""

import re
from contextlib import closing
from operator import methodcaller
from uuid import uuid4

import pytest
from sqlalchemy import select, update

from tests.support.client import Browser, everything_stored
from tests.support.winning_lines import WINNING_LINES
from woodwave.coaching.themes import Theme
from woodwave.service import limits
from woodwave.service.games import saved_games
from woodwave.service.limits import LimitError
from woodwave.service.pacing import Pacing
from woodwave.service.player import Player
from woodwave.service.reviews import backlog, claims, progress, versions, work
from woodwave.service.reviews.mistakes import reviewed_mistakes
from woodwave.service.site import Site
from woodwave.service.solver import jobs
from woodwave.service.solver_queue import Priority, SolverQueue
from woodwave.storage.coaching.reviews import Key
from woodwave.storage.tables import game_summaries, games, reviews

DEAL, _, LINE = WINNING_LINES["wave-motion"]
LOSING = [*LINE[:47], "r7-t3"]
ROUTE = "/api/replays/review"
PATIENCE = 300


def lose(client):
    return client.play(client.open(f"/wave-motion/{DEAL}"), *LOSING)


def review_of(client, **source):
    for _ in range(2 * PATIENCE):
        reply = client.post(ROUTE, json=source)
        assert reply.status_code == 200, reply.text
        if review := reply.json()["review"]:
            return review
    raise AssertionError("The review never came.")


def catch_up(client):
    client.site.reviews_unasked = True
    try:
        backlog.catch_up(client.site, client.player).result(PATIENCE)
    finally:
        client.site.reviews_unasked = False


def column(database, column):
    with database.connect() as connection:
        return list(connection.scalars(select(column)))


@pytest.fixture
def submitted(monkeypatch):
    """The name of every job of a review's that any worker starts."""
    names, submit = [], jobs.submit

    def noting(site, player, job, priority, *rest, **options):
        if priority in (Priority.REVIEW, Priority.BACKLOG):
            names.append(job.func.__name__)
        return submit(site, player, job, priority, *rest, **options)

    monkeypatch.setattr(jobs, "submit", noting)
    return names


def test_a_review_names_the_losing_move_once_for_every_worker_and_is_help(
    client, elsewhere, submitted, database
):
    view = lose(client)
    review = review_of(client, game_id=view["id"])
    [mark] = [mark for mark in review["marks"] if mark["grade"] != "fine"]
    assert [each["move"] for each in review["marks"]] == LOSING
    assert (mark["grade"], mark["number"], mark["cursor"], mark["before"], mark["chance"]) == (
        ("loses", 48, 48, 1, 0)
    )
    assert column(database, games.c.help) == ["turning-point"]
    assert client.play(client.do(view, "undo"), mark["better"]["move"])["moves"] == 48
    assert review_of(elsewhere(), game_id=view["id"], line=_line_name(client, view)) == review
    assert submitted == ["review_text"]


def _line_name(client, view):
    return re.search(r"line=(\d+-[0-9a-f]{10})", client.get(f"/history/{view['id']}").text)[1]


def test_a_links_review_is_nobodys_and_another_coach_makes_its_own(
    client, new_browser, database, submitted, monkeypatch
):
    view = lose(client)
    code = client.post(f"/api/games/{view['id']}/share", json={}).json()["replay"].removeprefix("/replay/")
    friend, before = new_browser(), everything_stored(database)
    friend.get(f"/replay/{code}")
    assert everything_stored(database) == before
    assert friend.post(ROUTE, json={"game_id": view["id"]}).status_code == 404
    assert review_of(friend, code=code) == review_of(client, game_id=view["id"])
    assert (column(database, reviews.c.player), len(submitted)) == ([""], 1)
    monkeypatch.setattr(versions, "coach_version", lambda: "newer")
    review_of(friend, code=code)
    assert len(submitted) == 2


def test_workers_share_a_review_that_waits_and_take_over_one_whose_worker_died(
    client, database, new_app, submitted
):
    source = {"game_id": lose(client)["id"]}
    with closing(SolverQueue(processes=1)) as queue:
        queue.submit(Player("another"), methodcaller("wait"), Priority.QUESTION)
        held_up = Browser(new_app(database, solver=queue), cookies=client.cookies)
        waiting = {"done": 0, "total": len(LOSING), "review": None}
        assert [each.post(ROUTE, json=source).json() for each in (held_up, client)] == [waiting, waiting]
        assert len(submitted) == 1
        with database.begin() as connection:
            connection.execute(update(reviews).values(claim="dead", claimed_until=0))
        assert review_of(client, **source)["cost"] == 1


def test_a_review_in_the_backlog_moves_up_once_its_player_waits_for_it(
    client, database, submitted, monkeypatch
):
    monkeypatch.setattr(claims, "_RENEWAL_MS", 0)
    # With no move to judge, the new process need load no search.
    view = client.do(client.open("/wood/617"), "mode", mode="off")
    play = saved_games.get(client.site, client.player, view["id"]).play
    with closing(SolverQueue(processes=1)) as queue:
        queue.submit(Player("another"), methodcaller("wait"), Priority.BACKGROUND)
        key = Key(client.player.id, versions.review_id(play.record))
        claims.begin(Site(database, queue), client.player, key, play, Priority.BACKLOG)
        assert (review_of(client, game_id=view["id"])["marks"], len(submitted)) == ([], 1)


def test_a_review_that_breaks_off_says_so(client, monkeypatch):
    monkeypatch.setattr(work, "review_text", divmod)
    with pytest.raises(AssertionError, match="solver-failed"):
        review_of(client, game_id=lose(client)["id"])


def test_a_review_keeps_to_the_players_share_of_the_solver(client, database):
    view = lose(client)
    with pytest.raises(LimitError):
        client.site.limits.spend(client.player, limits.SOLVER_MS, limits.SOLVER_MS.per_player + 1)
    reply = client.post(ROUTE, json={"game_id": view["id"]})
    assert (reply.status_code, reply.json()["error"], column(database, reviews.c.id)) == (429, "limit", [])


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    ("body", "status"),
    [({}, 422), ({"code": "x"}, 422), ({"game_id": 5}, 422), ({"game_id": str(uuid4())}, 404)],
)
def test_a_request_that_names_no_game_is_refused(client, body, status):
    client.open("/wood")
    assert client.post(ROUTE, json=body).status_code == status


def test_finished_games_give_progress_and_mistakes_that_follow_the_player(
    client, new_browser, database, submitted, monkeypatch
):
    lost = lose(client)
    client.play(client.new_game("wave-motion", deal=DEAL, leaving=lost["id"]), *LINE)
    with monkeypatch.context() as crowded:
        crowded.setattr(Pacing, "is_busy", True)
        catch_up(client)
    assert "2 games still to be reviewed" in client.get("/statistics").text
    catch_up(client)
    catch_up(client)
    assert (submitted, column(database, games.c.help)) == (["review_text"] * 2, ["", ""])

    phone = new_browser()
    phone.open("/wood")
    client.link_with(phone)
    page = phone.get("/statistics").text
    assert "oldest first: 100, 0." in page
    assert "the coach is the solver" in page
    assert "still to be reviewed" not in page
    [shown] = progress.of_player(phone.site, phone.player).values()
    assert (shown.deals, shown.wins, shown.coach_wins) == (2, 1, 2)
    [mistake] = reviewed_mistakes(phone.site, phone.player)
    assert (mistake.game_id, mistake.cursor, mistake.cost) == (lost["id"], 48, 1)
    assert review_of(phone, game_id=lost["id"], line=mistake.line)["cost"] == 1
    assert len(submitted) == 2

    # Playing on takes the loss back, and its summary with it.
    phone.do(lost, "undo")
    assert reviewed_mistakes(phone.site, phone.player) == []
    assert phone.delete("/api/player").is_success
    assert column(database, reviews.c.id) == column(database, game_summaries.c.line) == []


def test_a_summary_of_an_earlier_release_opens_and_is_made_again(client, database):
    client.new_game("wave-motion", leaving=lose(client)["id"])
    catch_up(client)
    with database.begin() as connection:
        connection.execute(update(game_summaries).values(version="old", mistakes="[[48, 1.0]]", habits=None))
    [old] = reviewed_mistakes(client.site, client.player)
    [shown] = progress.of_player(client.site, client.player).values()
    assert (old.cursor, old.theme, shown.waiting, shown.bars, shown.coach_wins) == (48, None, 1, [], 1)
    catch_up(client)
    [new] = reviewed_mistakes(client.site, client.player)
    assert column(database, game_summaries.c.habits) == [f'{{"{Theme(new.theme)}": 1.0}}']


def test_where_cards_are_hidden_the_coach_plays_the_deal_itself(client, submitted):
    view = client.play(client.open("/wood/617"), "s")
    client.new_game("wood", leaving=view["id"])
    catch_up(client)
    [shown] = progress.of_player(client.site, client.player).values()
    assert (submitted, shown.deals, shown.wins) == (["review_text", "coach_wins"], 1, 0)
    page = client.get("/statistics").text
    assert "saw only what a player sees" in page
    assert shown.by_leaving > shown.given_away.overall.wins / 2
    assert f"About {shown.by_leaving}% was still there when you left the game." in page
