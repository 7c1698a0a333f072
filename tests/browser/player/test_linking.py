"""Linking, unlinking and deleting, with two real browsers or two tabs."""

from playwright.sync_api import expect

from tests.browser.support import axe
from tests.browser.support.driver import Table, sit_down
from tests.browser.support.network import Outage
from tests.browser.support.visitor import LINE, assert_fits_and_is_accessible, play, press

WOOD = "/wood/78?auto=off"


def count_games(page):
    return len(page.request.get("/export").json()["games"])


def show_code(page):
    page.goto("/data")
    play(page, LINE[:1])
    press(page, "Get a code")
    expect(page.locator("#qr")).to_be_visible()
    return page.locator("#code").text_content()


def test_a_typed_code_links_two_devices_and_one_unlinks_itself(narrow_page, open_page):
    phone, desktop = narrow_page, open_page()
    code = show_code(phone)
    assert_fits_and_is_accessible(phone, ["dark"])
    desktop.goto("/data")
    play(desktop, LINE[:2])
    for typed, outcome in (("AAAAA", "wrong"), (code.lower().replace("-", " "), "Linked")):
        desktop.get_by_label("Or enter its code here").fill(typed)
        press(desktop, "Link")
        expect(desktop.locator("#joined")).to_contain_text(outcome)
    expect(phone.locator("#invited")).to_contain_text("Linked")
    for page in (phone, desktop):
        expect(page.locator("#devices li")).to_have_count(2)
        assert count_games(page) == 2
    assert_fits_and_is_accessible(phone, ["light"])

    press(phone, "Unlink this device")
    expect(phone.get_by_role("dialog")).to_contain_text("It will start empty")
    press(phone, "Unlink it")
    expect(phone.locator("#unlinked")).to_contain_text("This device is unlinked")
    assert (count_games(phone), count_games(desktop)) == (0, 2)


def test_a_link_asks_before_it_joins_and_the_other_device_unlinks_it(narrow_page, open_page, site):
    phone, desktop = narrow_page, open_page()
    code = show_code(desktop)
    phone.goto(desktop.get_by_label("Link", exact=True).input_value())
    expect(phone.locator("#code")).to_have_text(code)
    assert axe.violations(phone) == []
    assert count_games(phone) == 0
    press(phone, "Link this device")
    expect(phone.locator("#joined")).to_contain_text("Linked")
    assert count_games(phone) == 1
    assert code not in site.log.read_text()

    desktop.get_by_role("button", name="Unlink Chrome").click()
    press(desktop, "Unlink it")
    expect(desktop.locator("#unlinked")).to_contain_text("is unlinked")
    assert count_games(phone) == 0


def test_neither_an_open_tab_nor_its_unsent_moves_outlive_a_deletion(open_page):
    table = sit_down(open_page, WOOD, lent=False)
    tab = table.page
    outage = Outage(tab.context)
    table.make("s")
    expect(table.root).to_have_attribute("data-unsent", "1")

    page = tab.context.new_page()
    page.goto("/data")
    press(page, "Delete everything")
    press(page, "Delete for good")
    expect(page.locator("#deleted")).to_have_text("Everything has been deleted.")
    outage.end()
    expect(table.notices).to_contain_text("Your data was deleted")
    table.play("s")
    assert Table(page, "/wood").figure("moves").inner_text() == "0"
    assert count_games(page) == 0


def test_the_reload_that_a_deleted_players_table_asks_for_opens_a_table(open_page):
    table = sit_down(open_page, WOOD, lent=False)
    table.play("s")
    table.press("New game")
    table.press("Bring it back")
    table.saved()
    assert table.page.request.delete("/api/player").ok
    table.play("s")
    expect(table.notices).to_contain_text("Reload the page")
    assert table.page.reload().ok


def test_moves_kept_under_a_deleted_cookie_are_dropped(open_page):
    table = sit_down(open_page, WOOD, lent=False)
    page = table.page
    outage = Outage(page.context)
    table.play("s")
    page.goto("/robots.txt")
    # As on a linked device, whose storage the deletion cannot reach.
    assert page.request.delete("/api/player").ok
    outage.end()
    table = Table(page, WOOD)
    expect(table.notices).to_contain_text("have been dropped")
    table.saved()
    assert (count_games(page), table.figure("moves").inner_text()) == (0, "0")
