"""With the server dead, a position can be pasted, and one's own game stepped through."""

from playwright.sync_api import expect

import woodwave
from tests.browser.saving.test_offline import prepared
from tests.browser.support.driver import Table
from tests.browser.support.positions import piles_after


def test_layout_text_is_read_and_played_with_the_server_dead(open_page, own_site):
    table = prepared(open_page, own_site, "/freecell")
    page, position = table.page, woodwave.deal("wave-motion", 1)

    def paste(text):
        page.get_by_label("Layout text").fill(text)
        table.button("Play it").click()

    page.locator(".open-menu").click()
    table.button("Paste a position").click()
    paste("t1: 7C\nt2: 7X")
    expect(page.locator("#paste-error")).to_contain_text("Line 2: '7X' is not a card.")
    paste("JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C")
    expect(page.locator("#paste-error")).to_contain_text("another program's board needs a connection")
    paste(str(position).lower().replace(" ", ", "))
    page.wait_for_url("**/wave-motion?id=*")
    assert table.settle() == piles_after("wave-motion", 1, "off")

    own_site.start()
    table.saved()
    [game] = page.request.get("/export").json()["games"]
    assert (game["id"], game["layout"]) == (page.url.rpartition("=")[2], str(position))


def test_a_game_that_the_server_has_not_seen_is_stepped_through_and_reviewed_later(open_page, own_site):
    page = prepared(open_page, own_site).page
    table = Table(page, "/wood/617?auto=off")
    table.play("s")
    table.play("s")
    table.press("New game")
    table.button("Review it").click()
    step = page.locator("#step")
    expect(step).to_have_text("The start. 2 moves follow.")
    expect(page).to_have_title("Review of Wood, deal 617 · Woodwave")
    expect(page.locator("#summary")).to_contain_text("The review needs a connection")
    page.keyboard.press("ArrowRight")
    expect(step).to_have_text("Move 1 of 2: turn the stock.")

    with page.expect_request("**/api/replays/review"):
        own_site.start()
    expect(step).to_contain_text("Move 1 of 2: turn the stock.")
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()
