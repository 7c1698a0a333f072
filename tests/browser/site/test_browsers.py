"""Browsers that are old, or that repaint every site."""

from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down


def test_a_browser_with_no_timeout_signal_deals_and_saves(open_page):
    page = open_page(reduced_motion="reduce")
    page.add_init_script("delete AbortSignal.timeout")
    table = Table(page, "/wave-motion/1")
    table.play("r1-t1")
    table.saved()
    table.press("New game")
    expect(table.figure("deal")).not_to_have_text("1")


def test_an_older_browser_is_told_so_in_place_of_the_table_and_can_read_the_rules(open_page):
    def with_an_unknown_unit(route):
        route.fulfill(response=(styles := route.fetch()), body=styles.text().replace("1dvh", "1unknown"))

    page = open_page("phone", java_script_enabled=False)
    notice = page.get_by_text("This browser is too old")
    page.goto("/wood/1")
    expect(notice).to_be_hidden()
    page.route("**/site/base.css", with_an_unknown_unit)
    page.reload()
    expect(notice).to_be_in_viewport()
    expect(page.locator(".board")).to_be_hidden()
    page.goto("/wood/rules")
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_cards_look_the_same_when_dark_mode_is_forced(open_page):
    table = sit_down(open_page, "/freecell/1", "phone", lent=False, painted=True, color_scheme="dark")
    page = table.page
    page.wait_for_load_state("networkidle")
    usual = page.locator(".board").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    is_same = page.locator(".board").screenshot() == usual
    assert is_same
