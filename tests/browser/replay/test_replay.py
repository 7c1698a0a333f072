"""Replays and their reviews, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import axe
from tests.browser.support.driver import PILES, at_keys, sit_down, split
from tests.browser.support.visitor import DEAL, LINE, assert_fits_and_is_accessible, play, press

LOSING = [*LINE[:47], "r7-t3"]
DEAD_END = ["r7-t4", "r3-t6", "r1-t2", "r3-t1", "r4-t3", "r4-t7", "r3-t5", "r6-t8"]
# The solver may have to be compiled first.
SOLVER_MS = 120_000


def tab_to(page, control):
    """Presses Tab until the control has the focus, and then Enter."""
    for _ in range(30):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {control}")


@pytest.mark.parametrize("device", ["phone", "desktop"], ids=["by touch", "by keyboard"])
def test_a_lost_game_is_one_press_from_its_review_and_its_mistake_is_tried_again(open_page, device):
    table = sit_down(open_page, f"/wave-motion/{DEAL}", device)
    page = table.page
    table.skip_ahead(DEAD_END[:-1])
    hands = table if device == "phone" else at_keys(table)[1]

    def use(name, role="button"):
        control = page.get_by_role(role, name=name)
        return control.tap() if device == "phone" else tab_to(page, control)

    hands.make(DEAD_END[-1])
    use("Review")
    page.locator("#summary .speaker").wait_for(timeout=SOLVER_MS)
    review, step = page.locator(".replay"), page.locator("#step")
    number = int(re.search(r"Move (\d+)", page.locator("#costliest ol").text_content())[1])
    expect(page.locator("#graph-in-words")).to_contain_text(f"Move {number} lost the game.")
    expect(page.locator(".graph .swing.costliest")).to_have_text("1")

    use(f"Move {number} lost the game")
    expect(page.get_by_role("slider")).to_have_value(str(number - 1))
    expect(review).to_have_attribute("data-mistake", DEAD_END[number - 1])
    question, position = review.text_content(), page.evaluate(PILES)
    expect(page.locator("[data-hinted], [data-hint]")).to_have_count(0)

    expect(page.get_by_role("button", name="Watch it run out")).to_have_count(0)
    use("Show the answer")
    better = review.get_attribute("data-hint")
    assert better != DEAD_END[number - 1]
    for words in page.locator("#answer :is(.gist, .reason)").all_text_contents():
        assert words[1:-1] not in question
    expect(page.locator(f"[data-pile={split(better)[0]}] [data-hinted=source]")).to_be_in_viewport()
    assert axe.violations(page) == []

    use("Play it out")
    expect(step).to_contain_text("in this line")
    assert page.evaluate(PILES) != position
    use("Back to the game")
    expect(page.get_by_role("button", name="Play it out")).to_be_focused()
    assert page.evaluate(PILES) == position

    if device == "phone":
        use("Next move")
        expect(page.locator("[data-hinted], [data-mistaken]")).to_have_count(0)
        page.locator(".graph .swing.costliest").tap(force=True)
        expect(review).to_have_attribute("data-hint", better)
    else:
        use("Watch it run out")
        page.keyboard.press("End")
        expect(step).to_contain_text(page.locator("[data-field=why-lost]").text_content())
        page.keyboard.press("Escape")
        assert page.evaluate(PILES) == position

    page.reload()
    page.locator("#costliest").wait_for()
    use(f"Move {number} lost the game")
    use("Try again", "link")
    expect(page.locator("#headline")).to_have_text("Find a better move")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    if device == "desktop":
        hands.reach_table()
    hands.make(better)
    expect(page.locator("#headline")).to_have_text(re.compile("Well found|Good so far"), timeout=SOLVER_MS)
    page.get_by_role("link", name="Review", exact=True).click()
    expect(review).to_have_attribute("data-mistake", DEAD_END[number - 1])


def test_a_game_that_is_given_up_offers_its_review_once_there_is_a_connection(open_page):
    table = sit_down(open_page, f"/wave-motion/{DEAL}", lent=False)
    table.play(DEAD_END[0])
    table.page.context.set_offline(True)
    table.press("New game")
    table.button("Review it").click()
    expect(table.notices).to_contain_text("A review needs a connection")
    table.page.context.set_offline(False)
    table.button("Review it").click()
    expect(table.page.locator("#summary")).to_contain_text("Solver", timeout=SOLVER_MS)
    expect(table.page.locator("#step")).to_contain_text("1 move follows")
    press(table.page, "Moves")
    expect(table.page.locator("#answer")).to_be_empty()
    table.page.locator("#show-choice").click()
    expect(table.page.locator("#answer .reason")).to_be_visible()


def test_a_replay_steps_asks_before_it_helps_and_plays_on_from_the_mark_of_hindsight(narrow_page):
    page = narrow_page
    game_id = play(page, LOSING)
    page.goto("/history")
    page.get_by_role("link", name="Review Wave Motion").click()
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

    expect(page.locator("#summary")).to_contain_text("counts as help")
    press(page, "Hindsight")
    expect(page.locator("#finding")).to_contain_text("counts as help")
    assert "counts as help" in page.request.get(f"/history/{game_id}").text()
    page.route("**/api/replays/solver", lambda route: route.abort())
    press(page, "Ask the solver")
    expect(page.locator("#finding")).to_contain_text("move 48, which lost it", timeout=SOLVER_MS)
    assert "counts as help" not in page.request.get(f"/history/{game_id}").text()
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
    doubt = {"answer": {"verdict": "unknown", "start": "winnable", "turning_point": point}}
    worker = f"onmessage = () => postMessage({json.dumps(doubt)})"
    page.route(
        "**/adviser/worker.js", lambda route: route.fulfill(body=worker, content_type="text/javascript")
    )
    page.context.clear_cookies()  # A friend, with no game of these cards.
    page.add_init_script("delete Navigator.prototype.clipboard")
    replies = [{"status": 429, "json": {"error": "busy", "message": "The solver is busy."}}]
    replies.append({"json": {"done": 2, "total": 3, "review": None}})
    held = []
    page.route(
        "**/api/replays/review",
        lambda route: route.fulfill(**replies.pop(0)) if replies else held.append(route),
    )
    page.goto(link)
    expect(page.locator("#summary")).to_have_text("The solver is busy.")
    press(page, "Review this game")
    expect(page.locator("#progress")).to_have_text("2 of 3 moves")
    while not held:  # The request that follows the progress.
        page.evaluate("0")
    held[0].continue_()
    expect(page.locator("#summary")).to_contain_text("Solver", timeout=SOLVER_MS)
    expect(page.locator("#progress")).to_be_hidden()

    press(page, "Hindsight")
    expect(page.locator("#finding")).to_contain_text("After that the solver cannot tell")
    expect(page.locator(".timeline .beyond")).to_have_attribute("data-sign", "?")
    press(page, "Copy link")
    expect(page.get_by_label("Copy this link")).to_have_value(page.url)
