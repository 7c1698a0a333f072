"""The menu, links and text to pass on, and pasted positions."""

import re

from playwright.sync_api import expect

import woodwave
from tests.browser.support.axe import violations
from tests.browser.support.driver import sit_down
from tests.browser.support.positions import piles_after, position_after, shown


def choose(table, name):
    table.page.locator(".open-menu").click()
    table.page.locator(".deals").get_by_role("button", name=name).click()


def field(table, label):
    return table.page.get_by_role("textbox", name=label)


def test_the_menu_fits_a_small_phone(open_page):
    table = sit_down(open_page, "/wood/617", "phone")
    table.press("Menu")
    assert table.page.locator(".deals").evaluate("(menu) => menu.scrollHeight <= menu.clientHeight")
    assert violations(table.page) == []


def test_the_deal_the_replay_and_the_position_are_copied(open_page, site):
    table = sit_down(open_page, "/wood/617?auto=off", lent=False, permissions=["clipboard-read"])
    page = table.page
    table.play("s")
    choose(table, "Share")
    expect(field(table, "Link to the replay")).to_have_value(re.compile(f"{site.url}/replay/.+"))
    layout = field(table, "Position as text").input_value()
    assert woodwave.parse(layout) == position_after("wood", 617, "off", ["s"])
    expect(field(table, "Your daily result")).to_be_hidden()
    assert violations(page) == []

    table.button("Copy link to this deal").click()
    expect(page.locator("[data-share=deal]")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/wood/617?auto=off"

    # As on plain HTTP.
    page.evaluate("() => { window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard; }")
    table.button("Copy position as text").click()
    expect(page.locator("[data-share=layout]")).to_contain_text("Copied.")
    assert page.evaluate("clipboard.readText()").splitlines() == layout.splitlines()

    page.keyboard.press("Escape")
    expect(page.locator(".open-menu")).to_be_focused()


def test_a_faulty_paste_is_kept_and_a_good_one_is_played(open_page):
    table = sit_down(open_page, "/wood/617")
    page, position = table.page, woodwave.deal("wood", 3)
    choose(table, "Paste a position")
    field(table, "Layout text").fill(faulty := "game: wave-motion\nr1: 2S <b>")
    table.button("Play it").click()
    expect(page.locator("#paste-error")).to_contain_text(re.compile("line 2", re.IGNORECASE))
    expect(field(table, "Layout text")).to_have_value(faulty)
    assert violations(page) == []

    field(table, "Layout text").fill(str(position))
    table.button("Play it").click()
    page.wait_for_url("**/wood?id=*")
    address = page.url
    table.settle()
    table.press("Off")
    table.reload()
    assert table.piles() == shown(position)
    assert (page.url, page.title()) == (address, "Wood, custom deal · Woodwave")
    assert "deal=" not in page.locator(".feedback").get_attribute("href")

    table.press("New game")
    assert page.url.endswith("/wood")
    assert page.title() == f"Wood, deal {table.figure('deal').inner_text()} · Woodwave"


def test_a_pasted_position_of_another_game_is_solved(open_page):
    table = sit_down(open_page, "/wood/617")
    choose(table, "Paste a position")
    field(table, "Layout text").fill(str(woodwave.deal("wave-motion", 1)))
    table.button("Solve it").click()
    advice = table.page.locator("[data-topic=advice]")
    expect(advice).to_contain_text("This position can be won.")
    assert table.settle() == piles_after("wave-motion", 1, "off")
    table.button("Show me").click()
    expect(table.button("Stop")).to_be_visible()


def test_a_daily_win_has_a_result_to_paste(open_page, site):
    table = sit_down(open_page, "/wave-motion/daily", "phone")
    page = table.page
    day = page.url.rpartition("/")[2]
    view = page.evaluate("JSON.parse(document.querySelector('#state').text)")
    moves = [str(move) for move in woodwave.solve(woodwave.deal("wave-motion", view["deal"]), 30).moves]
    table.play(moves[0])
    table.reload()
    table.skip_ahead(moves[1:])
    assert page.title() == f"Wave Motion, daily deal {day} · Woodwave"
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"/history/{view['id']}")

    table.button("Share result").click()
    name, figures, link = field(table, "Your daily result").input_value().splitlines()
    assert name == f"Wave Motion, daily deal {day}"
    assert re.fullmatch(rf"Won in \d+:\d\d and {len(moves)} moves, unaided", figures)
    assert link == f"{site.url}/wave-motion/daily/{day}"


def test_a_daily_result_names_a_mode_that_is_not_the_games_own(open_page):
    table = sit_down(open_page, "/freecell/daily/2026-03-02")
    table.press("Off")
    table.reload()
    position = woodwave.deal("freecell", int(table.figure("deal").inner_text()))
    table.skip_ahead([str(move) for move in woodwave.solve(position, 60, "off").moves])
    table.button("Share result").click()
    expect(field(table, "Your daily result")).to_have_value(
        re.compile("unaided, with automatic building off")
    )
