"""The coach at the table: its hints, its chance, and its marks."""

import re

from playwright.sync_api import expect

from tests.browser.support.adviser import answer_with, fail_to_answer, hold_questions, release_questions
from tests.browser.support.axe import violations
from tests.browser.support.driver import at_keys, sit_down
from tests.browser.support.fit import SURVEY, UNDER_NOTICES
from tests.browser.support.positions import FREECELL


def go_live(table):
    table.button("Coach").click()
    for name in ["Chance after each move", "Marks after each move"]:
        with table.page.expect_response("**/api/batches"):
            table.page.get_by_role("switch", name=name).check()
    table.press("Close")


def test_each_adviser_is_named_and_the_coach_passes_on_nothing_from_the_solver(open_page):
    # This deal is lost, but only to automatic building.
    table, keys = at_keys(sit_down(open_page, "/wood/9", "phone"))
    log = table.page.get_by_role("log")
    expect(table.page.locator(".coach-bar")).to_be_hidden()
    before = table.ask("Hint").text_content()
    assert table.page.evaluate(UNDER_NOTICES) == []
    table.button("Ask the solver").click()
    expect(table.notices).to_contain_text("Solver sees every card. This game is lost with automatic building")

    table.page.locator(".cursor").focus()
    keys.press("h")
    expect(table.notices).to_have_text(before)
    expect(table.notices.get_by_role("button")).to_have_text(["Play it", "Ask the solver"])
    keys.press("o")
    expect(log).to_contain_text(re.compile(r"you see\. The coach’s chance to win from here is \D*\d\d?%"))
    table.page.keyboard.press("Shift+H")
    expect(table.notices).to_contain_text("Solver sees every card")


def test_the_live_chance_and_marks_are_remembered_heard_and_fit_every_screen(open_page):
    table = sit_down(open_page, "/wood/1", "phone")
    go_live(table)
    table.reload()
    expect(table.figure("chance")).to_contain_text("%")
    expect(table.page.get_by_role("log")).to_contain_text("Coach’s chance: ")
    assert table.page.locator(".card[data-grade]").count() == table.page.locator(".card.movable").count()
    assert table.page.locator(".board [data-grade=best]").count() > 0
    expect(table.pile("s")).to_have_attribute(
        "aria-description", re.compile("using it is (best|fine|costly)")
    )
    assert violations(table.page) == []
    table.button("Coach").click()
    assert violations(table.page) == []
    table.press("Close")
    for width, height in [(320, 568), (844, 390), (1440, 900)]:
        table.page.set_viewport_size({"width": width, "height": height})
        survey = table.page.evaluate(SURVEY)
        assert (survey["faults"], survey["scrolls"]) == ([], False), width
        bar, felt = [table.page.locator(part).bounding_box() for part in (".coach-bar", ".felt-area")]
        assert felt["y"] + felt["height"] <= bar["y"] + 0.5, width


def test_a_hint_does_not_cover_the_run_that_it_moves(open_page):
    table = sit_down(open_page, "/scorpion/1", "phone")
    table.play("t7-t2x5", "t5-t3x4", "t1-t5", "t3-t5x2", "t5-t2x5")
    advice = {"move": "t3-t5x5", "text": "4 of diamonds and 4 more from column 3 to column 5"}
    answer = {"chance": 0.5, "hidden": True, "advice": advice, "reason": "Digs toward the 3 of clubs."}
    answer_with(table, **answer)
    notice = table.ask("Hint").bounding_box()
    table.settle()
    column = table.box("t3")
    assert column["bottom"] <= notice["y"] or column["right"] <= notice["x"], (column, notice)


def test_a_marked_card_is_read_with_its_grades_and_a_tap_makes_its_best_move(sit_at):
    table, keys = at_keys(sit_at(FREECELL))
    marks = {"chance": 1, "hidden": False, "grades": {"t1-t2x2": "costly", "t1-t8x2": "best"}}
    answer_with(table, **marks)
    table.button("Coach").click()
    table.page.get_by_role("switch", name="Marks after each move").check()
    table.press("Close")
    expect(table.page.locator("[data-card='9H']")).to_have_attribute("data-grade", "best")
    table.page.locator(".cursor").focus()
    keys.press("1", "ArrowUp")
    assert "Can go to column 8 (best) or column 2 (costly)" in keys.reading()
    table.tap("t1", count=2)
    assert table.settle()["t8"] == ["9H", "8S"]


def test_live_help_waits_for_a_lull_says_when_it_fails_and_needs_no_connection(open_page):
    table = sit_down(open_page, "/wood/1", lent=False)
    page, marks = table.page, table.page.locator(".board [data-grade]")
    expect(table.root).to_have_attribute("data-hints-ready", "true")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    hold_questions(table)
    go_live(table)
    for _ in range(3):
        table.play("s")
        page.clock.run_for(150)
    page.clock.run_for(100)
    assert page.evaluate("held.length") == 1
    release_questions(table)
    page.clock.resume()
    expect(marks.first).to_be_attached()

    page.context.set_offline(True)
    table.play("s")
    expect(marks.first).to_be_attached()
    fail_to_answer(table)
    table.play("s")
    expect(table.figure("chance")).to_have_text("–")
    expect(marks).to_have_count(0)
    expect(table.notices).to_contain_text("for lack of memory")
