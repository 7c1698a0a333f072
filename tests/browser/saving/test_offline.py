"""With the server dead, every game opens, deals, plays and wins; and then the server gets all of it."""

import json
import re
import shutil
import time
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.support.axe import violations
from tests.browser.support.driver import Table, at_keys
from tests.browser.support.positions import piles_after
from tests.support.kinds_of_game import ONE_OF_EACH_KIND
from tests.support.winning_lines import WINNING_LINES
from tools import ROOT
from woodwave.play.catalogue import catalogue
from woodwave.play.daily import daily_deal, daily_id
from woodwave.rules.games import GAMES


def prepared(open_page, site, path="/flow"):
    """A table after one visit, with the server then killed."""
    page = open_page(base_url=site.url, service_workers="allow", reduced_motion="reduce", timezone_id="UTC")
    table = Table(page, path)
    expect(table.root).to_have_attribute("data-offline-ready", "true")
    expect(table.root).to_have_attribute("data-hints-ready", "true")
    site.kill()
    return table


def win(page, game):
    deal, mode, line = WINNING_LINES[game]
    table, keys = at_keys(Table(page, f"/{game}/{deal}?auto={mode}"))
    for move in line:
        keys.make(move)
    expect(table.root).to_have_attribute("data-state", "won")
    return table


def deal_of(table):
    return int(table.figure("deal").inner_text())


def test_games_won_with_the_server_dead_reach_it_with_their_moves_clocks_and_dates(open_page, own_site):
    table = prepared(open_page, own_site)
    context, page = table.page.context, table.page
    three_days_ago = datetime.now(UTC) - timedelta(days=3)
    page.clock.install(time=three_days_ago)
    win(page, "wave-motion")
    table = Table(page, "/wood/617?auto=off")
    table.play("s")
    page.clock.fast_forward("10:00")
    table.play("s")
    page.clock.set_system_time(datetime.now(UTC))
    win(page, "freecell")
    expect(table.notices).to_have_text("")
    page.close()

    table = Table(context.new_page(), "/wood")
    assert table.piles() == piles_after("wood", 617, "off", ["s", "s"])
    assert int(table.root.get_attribute("data-unsent")) > 100
    own_site.start()
    table.saved()

    fresh = open_page(base_url=own_site.url, reduced_motion="reduce", timezone_id="UTC")
    fresh.context.add_cookies(context.cookies())
    table = Table(fresh, "/wood")
    assert table.piles() == piles_after("wood", 617, "off", ["s", "s"])
    expect(table.figure("clock")).to_have_text(re.compile(r"^10:\d\d"))
    games = {game["game"]: game for game in fresh.request.get("/export").json()["games"]}
    assert {slug: game["outcome"] for slug, game in games.items()} == {
        "wave-motion": "won",
        "wood": None,
        "freecell": "won",
    }
    for slug in ("wave-motion", "freecell"):
        assert games[slug]["result_moves"] == len(WINNING_LINES[slug][2])
    assert abs(games["wave-motion"]["result_at"] / 1000 - three_days_ago.timestamp()) < 600
    assert abs(games["freecell"]["result_at"] / 1000 - time.time()) < 600


def test_every_kind_of_game_and_page_opens_and_deals_with_the_server_dead(open_page, own_site):
    page = prepared(open_page, own_site).page
    for slug in ONE_OF_EACH_KIND:
        game = GAMES[slug]
        table = Table(page, f"/{slug}")
        dealt = table.piles()
        assert catalogue(game)[deal_of(table)] == "easy"
        assert dealt == piles_after(slug, deal_of(table), game.default_mode)
        table.reload()
        assert table.piles() == dealt
        page.goto(f"/{slug}/rules")
        expect(page.get_by_role("heading", level=1)).to_contain_text(game.title)

    table = Table(page, "/canfield/daily")
    day = date.fromisoformat(page.url.rpartition("/")[2])
    assert deal_of(table) == daily_deal(GAMES["canfield"], day)
    assert page.locator(".to-replay").get_attribute("href").endswith(daily_id(GAMES["canfield"], day, 0))
    table.play("s")
    table.page.locator(".open-menu").click()
    table.press("Hard")
    assert catalogue(GAMES["canfield"])[deal_of(table)] == "hard"
    table.button("Hint").click()
    expect(table.notices).to_contain_text("have not reached this device yet")
    table.page.locator(".open-menu").click()
    table.button("Settings").click()
    page.get_by_role("radio", name="Light").check()

    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.goto("/statistics")
    expect(page.locator(".games-since")).to_contain_text(re.compile(f"daily deal of {day}.*Given up"))
    expect(page.locator(".games-since a").first).to_have_attribute("href", re.compile("^/history/"))
    assert violations(page) == []
    page.goto("/win-rates")
    expect(page.get_by_role("heading", level=1)).to_have_text("You are offline")
    assert violations(page) == []

    own_site.start()
    expect(page.get_by_role("heading", level=1)).not_to_have_text("You are offline")
    Table(page, "/wood").saved()
    choices = page.request.get("/export").json()["choices"]
    assert (choices["table:theme"], choices["level:canfield"]) == ('"light"', "hard")


def test_a_new_release_takes_over_whole_and_loses_no_command(open_page, own_site, tmp_path, monkeypatch):
    def versions(page):
        names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        return {found[1] for name in names if (found := re.search("/static/([^/]+)/", name))}

    table = prepared(open_page, own_site, "/wave-motion")
    page = table.page
    table = Table(page, "/wood/617?auto=off")
    (old,) = versions(page)
    table.play("s", "s")
    shutil.copytree(ROOT / "src", tmp_path / "src")
    with (tmp_path / "src/woodwave/web/static/table/main.js").open("a") as script:
        script.write('root.dataset.release = "next";\n')
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    own_site.start()

    table.reload()
    expect(table.root).to_have_attribute("data-release", "next")
    (new,) = versions(page) - {old}
    let_the_new_worker_take_over(page)
    table.saved()
    assert page.request.get(f"/static/{old}/table/main.js").status == 404
    assert "2 moves in" in page.request.get("/history").text()
    own_site.kill()
    table = Table(page, "/wood")
    expect(table.root).to_have_attribute("data-release", "next")
    assert (versions(page), table.piles()) == ({new}, piles_after("wood", 617, "off", ["s", "s"]))
    # No table of the new release has asked for this game's hints.
    page.evaluate("(old) => caches.delete(`woodwave-release-${old}`)", old)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(Table(page, "/wave-motion/1").ask("Hint")).to_contain_text("Solver sees every card")


TAKES_OVER = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    let turnsWaited = 0;
    while (registration.installing || registration.waiting || registration.active.state !== "activated") {
        if (registration.waiting && (turnsWaited += 1) > 20) return false;
        await new Promise((done) => setTimeout(done, 50));
    }
    return true;
}"""


def let_the_new_worker_take_over(page):
    """If a late request has woken the old one, it must fall idle first, which takes minutes under a test."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    while not page.evaluate(TAKES_OVER):
        devtools.send("ServiceWorker.stopAllWorkers")


def test_the_site_installs(open_page):
    page = open_page("phone", service_workers="allow")
    expect(Table(page, "/wood").root).to_have_attribute("data-offline-ready", "true")
    devtools = page.context.new_cdp_session(page)
    # A headless Chromium may report no obstacle to installing whatever the page lacks, so ask for more.
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["url"].endswith("/manifest.webmanifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"
    errors = devtools.send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}
