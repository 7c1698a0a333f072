"""Games are dealt, kept and resumed."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down
from tests.browser.support.positions import piles_after


def test_reload_resume_and_restart_keep_the_deal(open_page):
    table = sit_down(open_page, "/wood")
    dealt = table.piles()
    table.reload()
    assert table.piles() == dealt
    table.play("s", "s")
    played = table.piles()
    table.reload()
    assert table.piles() == played
    table.press("Restart")
    assert table.piles() == dealt


def test_new_game_deals_at_once_and_survives_a_reload(open_page):
    table = sit_down(open_page, "/wood/8589934591", animated=True)
    table.play("s")
    table.press("New game")
    deal = int(table.figure("deal").inner_text())
    assert deal != 8589934591
    assert table.page.url.endswith("/wood")
    assert table.piles() == piles_after("wood", deal, "always")
    table.reload()
    assert table.piles() == piles_after("wood", deal, "always")


def test_a_deal_is_chosen_by_number(open_page):
    table = sit_down(open_page, "/wave-motion/1", "phone")
    table.press("Menu")
    table.page.get_by_label("Deal number").fill("ms617")
    table.page.keyboard.press("Enter")
    table.settle()
    assert table.piles() == piles_after("wave-motion", 617, "off")
    assert table.page.url.endswith("/wave-motion/617")
    assert "617" in table.page.title()
    assert "deal=617" in table.page.locator(".feedback").get_attribute("href")


def test_the_feedback_link_names_the_building_mode_if_there_is_one(open_page):
    table = sit_down(open_page, "/wood/617?auto=off")
    link = table.page.locator(".feedback")
    assert "auto=off" in link.get_attribute("href")
    table.press("Safe")
    assert "auto=safe" in link.get_attribute("href")
    table = Table(table.page, "/wave-motion/1")
    assert "auto" not in link.get_attribute("href")
    table.play("r1-t1")
    assert "auto" not in link.get_attribute("href")


def test_a_shared_link_leaves_the_game_in_progress_to_be_resumed(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    table.play("r1-t1")
    table.saved()
    table = Table(table.page, "/wave-motion/2")
    with table.page.expect_navigation():
        table.button("Resume it").click()
    table.settle()
    assert table.piles() == piles_after("wave-motion", 1, "off", ["r1-t1"])


def test_a_tab_catches_up_when_the_player_returns_to_it(open_page):
    first = sit_down(open_page, "/wave-motion/1")
    first.play("r1-t1")
    second = Table(first.page.context.new_page(), "/wave-motion")
    second.play("r2-t2")
    first.set_hidden(False)
    expect(first.figure("moves")).to_have_text("2")
    assert first.piles() == second.piles()


def test_a_damaged_game_is_set_aside_with_a_message(open_page, own_site):
    table = sit_down(open_page, "/wood/617", base_url=own_site.url)
    table.play("s")
    table.saved()
    with closing(sqlite3.connect(own_site.database)) as database, database:
        database.execute("UPDATE games SET steps = 'nonsense'")
    table.reload()
    expect(table.notices).to_contain_text("set aside")
    table.play("s")
    assert table.piles() == piles_after("wood", 617, "always", ["s"])
