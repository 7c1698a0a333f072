import pytest
from sqlalchemy import select

import woodwave
from tests.support.client import start_of
from woodwave.rules.games import GAMES
from woodwave.rules.piles import STOCK
from woodwave.storage.tables import games

FIELDS = {"chance": set(), "advice": {"advice", "reason"}, "grades": {"grades"}}


def test_no_answer_of_the_coach_depends_on_a_hidden_card_or_on_the_solver(client):
    client.open("/wood/1")
    dealt = woodwave.deal("wood", 1)
    reversed_stock = dealt.with_piles({STOCK: dealt[STOCK][::-1]})
    one, other = [client.new_game("wood", layout=str(position)) for position in (dealt, reversed_stock)]
    assert client.ask(one, "hint")["reason"]
    for question, fields in FIELDS.items():
        answer = client.ask(one, question)
        assert answer == client.ask(other, question)
        assert answer.keys() == {"revision", "chance", "hidden"} | fields
        assert answer["hidden"]
        assert 0 < answer["chance"] < 1


@pytest.mark.parametrize("game", ["wood", "wave-motion"])
def test_every_legal_move_is_graded_and_the_advised_one_is_best(client, database, game):
    view = client.open(f"/{game}/1")
    grades = client.ask(view, "grades")["grades"]
    advice = client.ask(view, "advice")
    assert sorted(grades) == sorted(view["legal"])
    assert grades[advice["advice"]["move"]] == "best"
    assert advice["hidden"] is (game == "wood")
    with database.connect() as connection:
        assert connection.scalar(select(games.c.help)) == "advice grades"


def test_the_reason_for_a_guess_claims_no_win(client):
    answer = client.ask(client.open("/wave-motion/3"), "hint")
    assert (answer["hint"]["guess"], answer["reason"]) == (True, "Begins the shortest way to any progress.")


def test_a_question_may_be_called_live(client):
    view = client.open("/wave-motion/1")
    body = {"question": "chance", "revision": 0, "live": True, **start_of(view)}
    assert client.post(f"/api/games/{view['id']}/solver", json=body).json()["chance"] == 1


def test_wherever_cards_are_hidden_hint_asks_the_coach(client):
    asks_the_coach = 'class="ask-hint" data-question="advice"'
    coached = {slug for slug in GAMES if asks_the_coach in client.get(f"/{slug}/offline").text}
    assert coached == {slug for slug, game in GAMES.items() if game.hides_cards}
