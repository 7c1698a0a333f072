"""The clock counts time spent playing. These tests set the page's time themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down
from tests.support.winning_lines import WINNING_LINES

HOUR = 3600


@pytest.fixture
def table(open_page):
    page = open_page(reduced_motion="reduce")
    page.clock.install(time=0)
    table = Table(page, "/wood/617")
    page.clock.pause_at(HOUR)
    return table


def test_the_clock_starts_with_the_first_move(table):
    expect(table.figure("clock")).to_have_text("0:00")
    table.play("s")
    table.page.clock.run_for(5000)
    expect(table.figure("clock")).to_have_text("0:05")


@pytest.mark.parametrize("hide", [True, False], ids=["hidden", "paused"])
def test_the_clock_stops_and_runs_again_with_a_move(table, hide):
    table.play("s")
    table.page.clock.run_for(5000)
    table.saved()
    with table.page.expect_request("**/api/batches") as saved:
        if hide:
            table.set_hidden(True)
        else:
            table.press("Time")
    assert saved.value.post_data_json["batches"][-1]["base"]["clock_ms"] == pytest.approx(5000, abs=999)
    table.page.clock.run_for(60_000)
    expect(table.figure("clock")).to_have_text("0:05")

    table.set_hidden(False)
    table.play("s")
    table.page.clock.run_for(2000)
    expect(table.figure("clock")).to_have_text("0:07")


def test_a_pause_outlasts_a_reload_and_ends_with_a_move(open_page):
    table = sit_down(open_page, "/wood/617")
    table.play("s")
    table.press("Time")
    table.reload()
    expect(table.button("Paused")).to_have_attribute("aria-pressed", "true")
    table.play("s")
    table.reload()
    expect(table.button("Time")).to_have_attribute("aria-pressed", "false")


def test_a_win_keeps_its_time_when_it_is_made_again(open_page):
    deal, mode, line = WINNING_LINES["wave-motion"]
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    table = Table(page, f"/wave-motion/{deal}?auto={mode}")
    table.skip_ahead(line[:-1])
    table.play(line[-1])
    result = page.locator(".result p").inner_text()
    table.press("Undo")
    page.clock.fast_forward(5000)
    table.press("Redo")
    expect(page.locator(".result p")).to_have_text(result)
