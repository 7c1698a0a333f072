"""Daily deals on the site: their levels and results, and the days that an earlier release dealt otherwise."""

import re
from datetime import UTC, date, datetime

import pytest

from tests.support.tables import Table, send
from woodwave.play import start
from woodwave.play.catalogue import catalogue
from woodwave.play.daily import daily_deal
from woodwave.rules.games import GAMES
from woodwave.web import dates

WOOD = GAMES["wood"]
MONDAY = date(2027, 2, 1)
ADDRESS = f"/wood/daily/{MONDAY}"
# What release 0.5.0 deals on that day, and the id that it gives the first try.
FORMER_DEAL, FORMER_ID = 2407, "20270201-0000-4000-8000-776f6f640000"


@pytest.fixture(autouse=True)
def on_monday(monkeypatch):
    class Noon(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2027, 2, 1, 12, tzinfo=UTC).astimezone(tz)

    for module in (start, dates):
        monkeypatch.setattr(module, "datetime", Noon)


def send_from_an_earlier_release(browser, *actions, **fields):
    table = Table(browser, cards=FORMER_DEAL, daily=MONDAY).play("s").do(*actions, **fields)
    batch = table.batch()
    batch["base"]["id"] = FORMER_ID
    (result,) = send(browser, batch)
    assert "error" not in result, result


def words(browser, path, start, end):
    """The text of a page from one piece of its source to the next."""
    part = browser.get(path).text.split(start, 1)[1].split(end, 1)[0]
    return " ".join(re.sub(r"<[^>]*>|^[^<]*>", " ", part).split())


def offers(browser):
    """What the home page, the list and the calendar say of Wood's deal of the day."""
    label = re.search(r'aria-label="([^"]*)" aria-current="date"', browser.get("/wood/calendar").text)
    return [
        words(browser, "/", f'data-day="{MONDAY}"', "</span>").lower(),
        words(browser, "/daily", 'class="today"', "</p>").lower(),
        label[1].lower(),
    ]


def test_every_offer_names_the_level(client):
    assert all(offer.endswith("easy") for offer in offers(client))
    assert client.open(ADDRESS)["level"] == "easy"
    assert "Easy" in words(client, "/daily", "<h2>Variants</h2>", "</li>")


def test_a_lost_daily_shows_as_lost_and_can_be_tried_again(client):
    first = client.play(client.open(ADDRESS), "s")
    assert all(offer.endswith("unfinished") for offer in offers(client))
    client.new_game("wood", leaving=first["id"])
    assert all(offer.endswith("lost") for offer in offers(client))
    assert "Try again" in client.get("/daily").text
    second = client.play(client.open(ADDRESS), "s")
    assert (second["deal"], second["moves"]) == (first["deal"], 1)
    assert second["id"] != first["id"]
    assert all(offer.endswith("lost") for offer in offers(client))


@pytest.mark.parametrize("actions", [(), ("leave",)], ids=["begun", "lost"])
def test_a_day_played_in_an_earlier_release_keeps_its_cards_here_and_in_a_file(client, new_browser, actions):
    assert daily_deal(WOOD, MONDAY) != FORMER_DEAL
    send_from_an_earlier_release(client, *actions)
    elsewhere = new_browser()
    elsewhere.get("/data")
    assert elsewhere.post("/api/import", content=client.get("/export").content).status_code == 200
    for browser in (client, elsewhere):
        assert all(catalogue(WOOD)[FORMER_DEAL] in offer for offer in offers(browser))
        view = browser.open(ADDRESS)
        assert browser.do(view, "move", move="s")["deal"] == view["deal"] == FORMER_DEAL


def test_two_devices_that_began_a_day_with_different_cards_both_keep_their_game(client):
    newer = client.play(client.open(ADDRESS), "s", "s")
    send_from_an_earlier_release(client)
    games = [client.open(f"/wood?id={each}") for each in (newer["id"], FORMER_ID)]
    assert [(game["deal"], game["moves"], game["daily"]) for game in games] == [
        (daily_deal(WOOD, MONDAY), 2, str(MONDAY)),
        (FORMER_DEAL, 1, str(MONDAY)),
    ]


def test_help_with_one_deal_of_a_day_is_no_help_with_the_other(client):
    send_from_an_earlier_release(client, "help", kind="hint")
    table = Table(client, cards=daily_deal(WOOD, MONDAY), daily=MONDAY).play("s")
    table.flush()
    assert '"helped":false' in client.get(f"/wood?id={table.game.id}").text.replace(" ", "")


def test_any_other_deal_is_still_not_the_daily(client):
    assert "not the daily deal" in Table(client, cards=617, daily=MONDAY).play("s").flush()["message"]
