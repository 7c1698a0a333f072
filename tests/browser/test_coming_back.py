"""Replays, results and a player's data, in a real browser."""

import re
from datetime import UTC, datetime
from itertools import cycle
from uuid import uuid4

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from tests.browser import axe
from tests.winning_lines import WINNING_LINES
from woodwave.storage.database import open_database
from woodwave.storage.tables import games

DEAL, _, LINE = WINNING_LINES["wave-motion"]
LOSING = [*LINE[:47], "r7-t3"]
# The solver may have to be compiled first.
SOLVER_MS = 120_000


@pytest.fixture
def page(open_page):
    page = open_page("phone", reduced_motion="reduce", timezone_id="UTC")
    page.set_viewport_size({"width": 320, "height": 640})
    page.request.get("/data")
    return page


def play(page, moves):
    """Stores a game of Wave Motion for the page's player, and gives its id."""
    game_id = str(uuid4())
    view = page.request.post("/api/games", data={"id": game_id, "game": "wave-motion", "deal": DEAL}).json()
    for move in moves:
        command = {"action": "move", "move": move, "revision": view["revision"], "key": uuid4().hex}
        start = {} if view["saved"] else {"start": {"game": "wave-motion", "deal": DEAL}}
        view = page.request.post(f"/api/games/{game_id}/commands", data=command | start).json()
    return game_id


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def assert_fits_and_is_accessible(page, themes=("dark", "light")):
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    for theme in themes:
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert axe.violations(page) == [], f"{page.url}, {theme}"


def test_a_replay_steps_marks_the_losing_move_and_plays_on_from_before_it(page):
    game_id = play(page, LOSING)
    page.goto("/history")
    page.get_by_role("link", name="Replay Wave Motion").click()
    step, cards = page.locator("#step"), page.locator("[data-pile='t1'] .card")
    expect(step).to_have_text("The start. 48 moves follow.")
    page.keyboard.press("ArrowRight")
    expect(step).to_contain_text("Move 1 of 48")
    expect(cards).to_have_count(1)
    press(page, "Previous move")
    expect(cards).to_have_count(0)
    press(page, "Play")
    expect(cards).to_have_count(1)
    press(page, "Pause")
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("Move 48 of 48"))

    expect(page.locator("#finding")).to_contain_text("counts as help")
    press(page, "Ask the solver")
    expect(page.locator("#finding")).to_contain_text("move 48, which lost the game", timeout=SOLVER_MS)
    expect(page.locator(".timeline .beyond")).to_be_visible()
    page.keyboard.press("Enter")
    expect(step).to_contain_text("Move 47 of 48")
    assert_fits_and_is_accessible(page)

    press(page, "Play on from here")
    expect(page.locator("[data-field='moves']").first).to_have_text("47")
    assert page.request.get(f"/api/games/{game_id}").json()["moves"] == 48


def test_a_shared_replay_is_reviewed_at_once_and_claims_no_more_than_is_proved(page):
    link = page.request.post(f"/api/games/{play(page, LINE[:3])}/share", data={}).json()["replay"]
    point = {"cursor": 2, "number": 2, "move": LINE[1], "text": "", "certain": False}
    review = {"verdict": "unknown", "start": "winnable", "turning_point": point}
    page.route("**/api/replays/solver", lambda route: route.fulfill(json=review))
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(link)
    expect(page.locator("#finding")).to_contain_text("no win is known, but there may be one")
    expect(page.locator(".timeline .beyond")).to_have_attribute("data-sign", "?")
    press(page, "Copy link")
    expect(page.get_by_label("Copy this link")).to_have_value(page.url)


def test_games_are_exported_imported_elsewhere_and_deleted(page):
    play(page, LINE[:1])
    page.goto("/data")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Export everything").click()
    exported = saving.value.path().read_bytes()

    def choose(content):
        with page.expect_file_chooser() as choosing:
            press(page, "Import a file")
        choosing.value.set_files({"name": "games.json", "mimeType": "application/json", "buffer": content})
        return expect(page.locator("#imported"))

    page.context.clear_cookies()
    page.reload()
    choose(exported[:-40]).to_contain_text("damaged")
    choose(exported).to_contain_text("Imported 1 game")
    choose(exported).to_contain_text("1 game was here already")
    page.locator("#file").evaluate("picker => picker.dataset.largest = 10")
    choose(exported).to_contain_text("too large")
    assert_fits_and_is_accessible(page)

    page.evaluate("localStorage.note = 1; caches.open('pages').then(() => null)")
    press(page, "Delete everything")
    assert axe.violations(page) == []
    press(page, "Keep my games")
    assert len(page.request.get("/export").json()["games"]) == 1
    press(page, "Delete everything")
    press(page, "Delete for good")
    expect(page.locator("#deleted")).to_have_text("Everything has been deleted.")
    assert page.request.get("/export").json()["games"] == []
    assert page.evaluate("async () => [localStorage.length, await caches.keys()]") == [0, []]


def test_results_are_accessible_and_the_calendar_opens_a_past_day(page, site):
    play(page, LINE[:1])
    won = {"outcome": "won", "result_at": 1, "result_moves": 90, "result_clock_ms": 1, "result_mode": "safe"}
    won["daily"] = datetime.now(UTC).date().isoformat()
    database = open_database(f"sqlite:///{site.database}")
    game_id = play(page, LINE[:1])
    with database.begin() as connection:
        connection.execute(update(games).where(games.c.id == game_id).values(won))
    database.dispose()

    # A theme changes only the bands that these pages share, so they take the two in turn.
    paths = ("/", "/wood/rules", "/statistics", "/history", "/daily", "/wave-motion/calendar")
    for path, theme in zip(paths, cycle(["light", "dark"])):
        page.goto(path)
        assert_fits_and_is_accessible(page, [theme])
    expect(page.locator("[aria-current='date'] .result-mark")).to_be_visible()
    page.goto("/wave-motion/calendar?month=2026-02")
    page.get_by_role("link", name="Jan 2026").click()
    page.get_by_role("link", name="Friday 2 January").click()
    expect(page.locator("[data-pile='t1']")).to_be_attached()
    assert '"daily": "2026-01-02"' in page.locator("#view").text_content()
