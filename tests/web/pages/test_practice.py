"""Practice through its page and its route, and as part of a player's data."""

import json
import re

import pytest
from markupsafe import escape
from sqlalchemy import select, update

import woodwave
from tests.support.client import everything_stored
from tests.support.exports import checksum
from tests.support.winning_lines import WINNING_LINES
from woodwave.coaching.practice.codes import to_code
from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.prepared import prepared, puzzles
from woodwave.coaching.practice.schedule import LEARNT, MOST_KEPT, Standing
from woodwave.coaching.sight import Sight
from woodwave.coaching.themes import Theme, themes_of
from woodwave.rules.games import GAMES
from woodwave.rules.layout_text import parse
from woodwave.rules.modes import Mode
from woodwave.service.clock import now_ms
from woodwave.service.games import replays, saved_games
from woodwave.service.practice.choosing import standings
from woodwave.service.reviews import backlog
from woodwave.service.reviews.mistakes import reviewed_mistakes
from woodwave.storage.backups import back_up, restore
from woodwave.storage.coaching import practice as stored
from woodwave.storage.database import Database
from woodwave.storage.tables import game_summaries, games, practice, reviews, visits

DEAL, _, LINE = WINNING_LINES["wave-motion"]
FIRST, SECOND, THIRD = prepared("wave-motion")[:3]
IDEA, WRONG = [*map(str, puzzles("wave-motion")[0].answer)], "r2-t4"
WAVE = "/practice?of=wave-motion"

pytestmark = pytest.mark.postgresql_once


def served(client, path=WAVE):
    page = client.get(path)
    assert page.status_code == 200, page.text
    return json.loads(re.search(r'id="exercise">(.*?)</script>', page.text)[1])


def answer(client, source, *moves):
    reply = client.post("/api/practice", json={**source, "moves": moves})
    assert reply.status_code == 200, reply.text
    return reply.json()


def lose_and_review(client):
    view = client.play(client.open(f"/wave-motion/{DEAL}"), *LINE[:47], "r7-t3")
    client.new_game("wave-motion", leaving=view["id"])
    client.site.reviews_unasked = True
    try:
        backlog.catch_up(client.site, client.player).result(300)
    finally:
        client.site.reviews_unasked = False
    return view


def give(client, *given):
    client.get("/data")
    with client.site.database.begin() as connection:
        stored.merge(connection, client.player.id, given)


def kept(client):
    return sorted(standings(client.site, client.player).values())


def rows(database, table):
    with database.connect() as connection:
        return connection.execute(select(table)).all()


def test_a_newcomer_gets_prepared_positions_and_a_miss_comes_back_later(client, database):
    source = served(client)["source"]
    assert (source, everything_stored(database)) == ({"id": FIRST.id}, [])
    assert answer(client, source, WRONG)["finding"] == "wrong"
    assert answer(client, source, *IDEA)["finding"] == "right"
    assert served(client)["source"] == {"id": SECOND.id}
    assert served(client, "/practice")["game"] == "wood"
    with database.begin() as connection:
        connection.execute(update(practice).values(tried_at=0))
    assert served(client)["source"] == source
    assert answer(client, source)["best"]["move"] == IDEA[0]
    assert [standing.level for standing in kept(client)] == [0]
    assert [len(rows(database, table)) for table in (practice, visits)] == [1, 1]
    assert len(everything_stored(database)) == 2


def test_own_mistakes_come_first_and_change_no_result(client, database):
    view = lose_and_review(client)
    pages = ("/statistics", "/history", "/daily")
    # The help that any review would note.
    client.post("/api/replays/solver", json={"game_id": view["id"]})
    before, count = [client.get(page).text for page in pages], len(rows(database, games))
    source = served(client, "/practice")["source"]
    assert (source["replay"]["game_id"], source["cursor"]) == (view["id"], 48)
    assert answer(client, source, "r7-t3")["finding"] == "wrong"
    assert answer(client, source, answer(client, source)["best"]["move"])["finding"] == "right"
    assert "id" in served(client, "/practice")["source"]
    assert [client.get(page).text for page in pages] == before
    assert len(rows(database, games)) == count


def test_opening_practice_has_imported_games_reviewed(client, new_browser, monkeypatch):
    view = client.play(client.open(f"/wave-motion/{DEAL}"), *LINE[:47], "r7-t3")
    client.new_game("wave-motion", leaving=view["id"])
    other, started, catch_up = new_browser(), [], backlog.catch_up
    other.get("/data")
    assert other.post("/api/import", content=client.get("/export").content).status_code == 200
    monkeypatch.setattr(other.site, "reviews_unasked", True)
    monkeypatch.setattr(backlog, "catch_up", lambda *given: started.append(catch_up(*given)))
    served(other)
    started.pop().result(300)
    assert served(other)["source"]["replay"]["game_id"] == view["id"]
    started.pop().result(300)


def test_try_again_holds_no_hidden_card_and_an_answer_is_help_for_a_game_in_play(client):
    view = client.play(client.open("/wood/1565"), "s", "s")
    game = saved_games.get(client.site, client.player, view["id"])
    code = replays.link_to(game.play.record).removeprefix("/replay/")
    own = f"/practice?game={view['id']}&cursor=1"
    layout = served(client, own)["layout"]
    assert served(client, f"/practice?replay={code}&cursor=1")["layout"] == layout
    stock = parse(layout)["s"]
    assert list(stock) == sorted(stock) != list(game.play.rewind(1).now.position["s"])
    assert "counts as help" in client.get(own).text
    assert not saved_games.get(client.site, client.player, view["id"]).help
    answer(client, {"replay": {"code": code}, "cursor": 1}, "s")
    assert saved_games.get(client.site, client.player, view["id"]).help


def test_a_position_of_cards_in_unaided_play_is_passed_over(client):
    client.play(client.open(f"/wave-motion/{FIRST.start}"), "r1-t1")
    assert served(client)["source"] == {"id": SECOND.id}


def test_what_names_no_position_or_no_legal_move_is_refused(client, new_browser):
    view = client.play(client.open(f"/wave-motion/{DEAL}"), LINE[0])
    assert client.get(f"/practice?game={view['id']}&cursor=2").status_code == 404
    assert new_browser().get(f"/practice?game={view['id']}&cursor=1").status_code == 404
    for status, body in [(404, {"id": "none"}), (422, {}), (422, {"id": FIRST.id, "moves": ["r1-r2"]})]:
        assert client.post("/api/practice", json={"moves": []} | body).status_code == status
    assert kept(client) == []


def test_practice_is_exported_and_importing_it_twice_changes_nothing(client, new_browser, database):
    pasted = Exercise(SECOND.code, str(woodwave.deal("wave-motion", 3)))
    give(client, Standing(5, 1, Exercise(FIRST.code, FIRST.start, WRONG)), Standing(7, 0, pasted))
    other = new_browser()
    give(other, Standing(9, 3, SECOND))
    file = client.get("/export").content
    assert other.post("/api/import", content=file).status_code == 200
    assert kept(other) == [kept(client)[0], Standing(9, 3, SECOND)]
    once = everything_stored(database)
    assert other.post("/api/import", content=file).status_code == 200
    assert everything_stored(database) == once


def test_the_most_that_a_player_keeps_can_be_imported(client, new_browser):
    deals = [woodwave.deal("wood", number) for number in range(1, MOST_KEPT + 2)]
    exercises = [Exercise(to_code(Sight.of(deal, Mode.OFF)), str(deal), "s") for deal in deals]
    give(client, Standing(0, 0, exercises[0]))
    give(client, *(Standing(1, 0, exercise) for exercise in exercises[1:]))
    other = new_browser()
    other.get("/data")
    assert other.post("/api/import", content=client.get("/export").content).status_code == 200
    assert kept(other) == kept(client)
    assert len(kept(client)) == MOST_KEPT


@pytest.mark.parametrize(
    "text",
    [
        "",
        f"1 4 {FIRST.code} - 1",
        "1 0 wood - 1",
        f"1 0 {FIRST.code} r1-r2 1",
        f"1 0 {FIRST.code} - no layout",
    ],
)
def test_a_file_with_a_damaged_position_is_refused(client, database, text):
    client.get("/data")
    content = {"choices": {}, "games": [], "practice": [f"1 0 {SECOND.code} - 1", text]}
    file = {"kind": "woodwave export", "version": 3, **content, "checksum": checksum(content)}
    reply = client.post("/api/import", content=json.dumps(file))
    assert "damaged at 'practice.1'" in reply.json()["message"]
    assert everything_stored(database) == []


def test_linking_merges_practice_and_reviews_and_deleting_removes_them(client, new_browser, database):
    other = new_browser()
    give(client, Standing(1, 0, FIRST), Standing(4, 1, SECOND))
    give(other, Standing(2, 1, FIRST), Standing(3, 0, SECOND), Standing(5, 3, THIRD))
    lose_and_review(client)
    client.link_with(other)
    assert (
        kept(client) == kept(other) == [Standing(2, 1, FIRST), Standing(4, 1, SECOND), Standing(5, 3, THIRD)]
    )
    for table in (practice, reviews, game_summaries):
        assert {row.player for row in rows(database, table)} == {other.player.id}
    assert other.delete("/api/player").is_success
    assert everything_stored(database) == []


def test_a_backup_keeps_practice(client, database, tmp_path):
    give(client, Standing(1, 0, FIRST))
    back_up(database, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", tmp_path / "new.db")
    with Database(tmp_path / "new.db") as restored:
        assert rows(restored, practice) == rows(database, practice) != []


def test_a_puzzle_counts_as_solved_only_once_its_pile_is_won_back(client):
    source = served(client)["source"]
    begun = answer(client, source, IDEA[0])
    assert (begun["finding"], begun["goes_on"], kept(client)) == ("right", True, [])
    assert not answer(client, source, *IDEA)["goes_on"]
    assert [standing.level for standing in kept(client)] == [LEARNT]
    assert answer(client, source)["line"] == IDEA


def test_a_game_is_served_its_own_positions_and_a_variant_its_parents(client):
    assert served(client, "/practice?of=freecell")["game"] == "freecell"
    assert "so this" not in client.get("/practice?of=freecell").text
    assert served(client, "/practice?of=eight-off")["game"] == "freecell"
    assert "Eight Off has no prepared positions of its own" in client.get("/practice?of=eight-off").text


def test_a_position_from_another_game_than_was_asked_for_says_why(client):
    give(client, *(Standing(now_ms(), 0, exercise) for exercise in prepared("flow")))
    assert "Nothing is waiting in Flow" in client.get("/practice?of=flow").text
    assert "Nothing is waiting" not in client.get(WAVE).text + client.get("/practice").text


def test_a_theme_is_kept_to_until_none_of_it_is_waiting(client):
    path, of_theme = f"{WAVE}&theme=early-king", prepared("wave-motion", Theme.EARLY_KING)
    assert served(client, path)["source"] == {"id": of_theme[0].id} != {"id": FIRST.id}
    assert f'href="{escape(path)}" hidden>Next position' in client.get(path).text
    give(client, Standing(0, 0, FIRST), *(Standing(now_ms(), 0, exercise) for exercise in of_theme))
    assert served(client, path)["source"] == {"id": FIRST.id}
    assert "so this has another theme" in client.get(path).text


def test_own_mistakes_come_first_only_under_their_theme(client):
    lose_and_review(client)
    [mistake] = reviewed_mistakes(client.site, client.player)
    themes = themes_of(GAMES["wave-motion"])
    own = [theme for theme in themes if "replay" in served(client, f"{WAVE}&theme={theme}")["source"]]
    assert own == [mistake.theme]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("of=chess", "There is no game 'chess' to practise."),
        ("of=wood&theme=deep-dig", "Wood has no theme 'deep-dig'. Its themes are early-stock, "),
        ("theme=<b>", "Practice has no theme '<b>'."),
    ],
)
def test_an_unknown_game_or_theme_is_named(client, query, message):
    page = client.get(f"/practice?{query}")
    assert page.status_code == 404
    assert escape(message) in page.text


def test_a_decision_that_is_tried_again_leads_back_to_its_place_in_the_review(client):
    view = client.play(client.open("/wood/1565"), "s", "s")
    page = client.get(f"/practice?game={view['id']}&cursor=2").text
    assert f'href="/history/{view["id"]}#decision-2" hidden>Back to the review' in page


def test_a_position_that_was_tried_outlives_its_place_among_the_prepared(client):
    gone = Exercise(to_code(Sight.of(woodwave.deal("wood", 3), Mode.OFF)), "3")
    give(client, Standing(0, 0, gone))
    assert served(client, "/practice?of=wood")["source"] == {"id": gone.id}
    assert answer(client, {"id": gone.id})["finding"] == "shown"
