"""A player finds things by the names that they would look for."""

from playwright.sync_api import expect

from tests.browser.support.driver import sit_down


def test_the_menu_and_the_coach_go_by_those_names_and_the_deal_is_still_seen(open_page):
    table = sit_down(open_page, "/wood/617", "phone")
    for name in ["Menu", "Coach", "New game", "Restart", "Undo", "Redo", "Hint"]:
        expect(table.button(name)).to_have_text(name)
    expect(table.page.get_by_text("Deal 617")).to_be_in_viewport()
    table.press("Menu")
    first = table.page.get_by_role("dialog", name="Menu").locator(".choice").all_inner_texts()[:3]
    assert first == ["Settings", "Statistics", "Practice"]
