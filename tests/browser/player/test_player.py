"""A player's results and data, in a real browser."""

from datetime import UTC, datetime
from itertools import cycle

from playwright.sync_api import expect
from sqlalchemy import update

from tests.browser.support import axe
from tests.browser.support.visitor import LINE, assert_fits_and_is_accessible, play, press
from woodwave.storage.database import Database
from woodwave.storage.tables import games


def test_games_are_exported_imported_elsewhere_and_deleted(narrow_page):
    page = narrow_page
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


def test_results_are_accessible_and_the_calendar_opens_a_past_day(narrow_page, site):
    page = narrow_page
    play(page, LINE[:1])
    won = {"outcome": "won", "result_at": 1, "result_moves": 90, "result_clock_ms": 1, "result_mode": "safe"}
    won["daily"] = datetime.now(UTC).date().isoformat()
    database = Database(site.database)
    game_id = play(page, LINE[:1])
    with database.begin() as connection:
        connection.execute(update(games).where(games.c.id == game_id).values(won))
    database.close()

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
    assert '"daily": "2026-01-02"' in page.locator("#state").text_content()
