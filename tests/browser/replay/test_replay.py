"""Replays, in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.support.visitor import LINE, assert_fits_and_is_accessible, play, press

LOSING = [*LINE[:47], "r7-t3"]
# The solver may have to be compiled first.
SOLVER_MS = 120_000


def test_a_replay_steps_marks_the_losing_move_and_plays_on_from_before_it(narrow_page):
    page = narrow_page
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


def test_a_shared_replay_is_reviewed_at_once_and_claims_no_more_than_is_proved(narrow_page):
    page = narrow_page
    link = page.request.post(f"/api/games/{play(page, LINE[:3])}/share", data={}).json()["replay"]
    point = {"cursor": 2, "number": 2, "move": LINE[1], "text": "", "certain": False}
    review = {"verdict": "unknown", "start": "winnable", "turning_point": point}
    page.route("**/api/replays/solver", lambda route: route.fulfill(json=review))
    page.context.clear_cookies()  # A friend, with no game of these cards.
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(link)
    expect(page.locator("#finding")).to_contain_text("no win is known, but there may be one")
    expect(page.locator(".timeline .beyond")).to_have_attribute("data-sign", "?")
    press(page, "Copy link")
    expect(page.get_by_label("Copy this link")).to_have_value(page.url)
