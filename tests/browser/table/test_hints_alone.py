"""Whole games in which the player does nothing but follow Hint."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import sit_down

# Easy deals that the hints win in few moves.
DEALS = {"klondike": 100, "spider-1-suit": 5}


@pytest.mark.parametrize(("game", "deal"), DEALS.items())
def test_a_game_is_won_by_hints_alone(open_page, game, deal):
    table = sit_down(open_page, f"/{game}/{deal}", "phone")
    hints = table.follow_hints()
    expect(table.root).to_have_attribute("data-state", "won")
    expect(table.page.get_by_role("alert")).to_contain_text(f"{len(hints)} moves")
    assert table.root.get_attribute("data-hint") is None
