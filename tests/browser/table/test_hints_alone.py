"""Whole games in which the player does nothing but follow Hint, with no server."""

from playwright.sync_api import expect

import woodwave
from tests.browser.support.driver import Table

# Easy deals that the hints win in few moves.
DEALS = {"wood": 42, "wave-motion": 44, "klondike": 100}


def test_games_are_won_by_hints_alone_with_the_server_dead_and_count_as_helped(open_page, own_site):
    page = open_page("phone", base_url=own_site.url, service_workers="allow", reduced_motion="reduce")
    for game in DEALS:
        expect(Table(page, f"/{game}").root).to_have_attribute("data-hints-ready", "true")
    # Only what the service worker has kept may serve.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    own_site.kill()

    for game, deal in DEALS.items():
        table = Table(page, f"/{game}/{deal}")
        hints = table.follow_hints()
        expect(table.root).to_have_attribute("data-state", "won")
        expect(page.get_by_role("alert")).to_contain_text(f"{len(hints)} moves")
        speaker = "Coach" if woodwave.deal(game, deal).game.hides_cards else "Solver"
        assert all(hint.startswith(speaker) and "guess" not in hint for hint in hints)
        assert table.root.get_attribute("data-hint") is None

    own_site.start()
    table.saved()
    games = page.request.get("/export").json()["games"]
    helped = {game["game"]: game["help"] for game in games if game["outcome"] == "won"}
    assert helped == {"wood": "advice", "wave-motion": "hint", "klondike": "advice"}
