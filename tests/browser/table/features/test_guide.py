"""The guided first game."""

import json

import pytest
from playwright.sync_api import expect

import woodwave
from tests.browser.support.axe import violations
from tests.browser.support.driver import sit_down, split
from tests.browser.support.positions import position_after
from tools import ROOT

GUIDES = {
    path.parent.name: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(ROOT.glob("src/woodwave/games/*/guide.json"))
}

COVERED = """(cards) => {
    const notice = document.querySelector(".notice").getBoundingClientRect();
    const boxes = [...document.querySelectorAll(cards)].map((card) => card.getBoundingClientRect());
    if (boxes.length === 0) throw new Error(`The table has no ${cards}`);
    return boxes.filter((box) =>
        box.left < notice.right && box.right > notice.left
        && box.top < notice.bottom && box.bottom > notice.top);
}"""


def notice(table):
    return table.page.locator("[data-topic=guide]")


def begin(table, name):
    table.button(name).click()
    expect(notice(table)).to_contain_text("Step 1 of 5")
    table.settle()


def test_the_guides_are_found():
    assert GUIDES.keys() >= {"wood", "wave-motion"}


@pytest.mark.parametrize("slug", GUIDES)
def test_a_guide_keeps_to_the_rules_and_leaves_a_game_that_can_be_won(slug):
    guide, moves = GUIDES[slug], []
    mode = guide["mode"] or "off"
    assert any("card" in step for step in guide["steps"])
    for step in guide["steps"]:
        position = position_after(slug, guide["deal"], mode, moves)
        columns = [" ".join(map(str, position[f"t{number}"])) for number in range(1, 9)]
        assert ", ".join(sorted(filter(None, columns))) == step["at"]
        if "card" in step:
            source, _, count = split(step["move"])
            assert str(position[source][-count]) == step["card"]
        moves.append(step.get("move"))
    assert woodwave.solve(position, seconds=30, auto=mode).verdict == "winnable"


@pytest.mark.parametrize("slug", GUIDES)
def test_a_newcomer_is_offered_the_guide_and_follows_it_to_the_end(open_page, slug):
    table = sit_down(open_page, f"/{slug}", "phone")
    assert table.page.evaluate(COVERED, ".card") == []
    begin(table, "Guide me")
    *steps, last = GUIDES[slug]["steps"]
    for step in steps:
        expect(notice(table)).to_contain_text(step["text"])
        assert table.page.evaluate(COVERED, "[data-hinted]") == []
        table.play(table.root.get_attribute("data-hint"))
    expect(notice(table)).to_contain_text(last["text"])
    table.press("Play on")
    expect(notice(table)).to_have_count(0)
    table.reload()
    assert "guide" not in table.page.url
    assert json.loads(table.page.locator("#preferences").text_content())["guides_seen"] == [slug]


def test_the_guide_copes_with_other_moves_undo_and_a_reload(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    expect(table.button("Guide me")).to_have_count(0)
    table.press("Menu")
    begin(table, "Guided game")
    assert violations(table.page) == []

    table.play("r2-t5")  # Any empty pile will do.
    expect(table.root).to_have_attribute("data-hint", "r8-t5")
    table.play("r1-t5")  # Refused.
    expect(table.root).to_have_attribute("data-hint", "r8-t5")
    table.play("r3-t1")
    table.press("Go back")
    expect(notice(table)).to_contain_text("Step 2")
    table.reload()
    expect(notice(table)).to_contain_text("Step 2")
    table.press("Undo")
    expect(notice(table)).to_contain_text("Step 1")

    table.button("Play it").press("Enter")
    expect(notice(table)).to_contain_text("Step 2")
    expect(table.button("Play it")).to_be_focused()
    expect(table.page.get_by_role("log")).to_contain_text("Step 2 of 5")
    table.press("Skip")
    expect(table.page.locator("[data-topic=guide], [data-hinted]")).to_have_count(0)
    assert "/wave-motion?id=" in table.page.url


def test_a_declined_offer_is_not_made_again(open_page):
    table = sit_down(open_page, "/wood")
    with table.page.expect_response("**/api/batches"):
        table.press("No thanks")
    table.reload()
    expect(table.button("Guide me")).to_have_count(0)


@pytest.mark.parametrize("step", [1, 2])
def test_the_guide_waits_while_the_player_reads_the_rules(open_page, step):
    table = sit_down(open_page, "/wood")
    begin(table, "Guide me")
    for _ in range(step - 1):
        table.press("Play it")
    table.page.get_by_role("link", name="How to play").click()
    table.page.get_by_role("link", name="Play Wood").first.click()
    expect(notice(table)).to_contain_text(f"Step {step}")
    table.press("Skip")
    table.reload()
    expect(notice(table)).to_have_count(0)


def test_go_back_finds_the_last_step_after_a_reload(open_page):
    table = sit_down(open_page, "/wave-motion/17?guide=1")
    table.press("Play it")
    table.press("Play it")
    table.play("r3-t7")
    table.reload()
    table.press("Go back")
    expect(notice(table)).to_contain_text("Step 3")
