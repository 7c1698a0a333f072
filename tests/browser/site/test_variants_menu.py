"""A variant is chosen at its parent's table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import violations
from tests.browser.support.driver import sit_down


@pytest.mark.parametrize("device", ["phone", "sideways"])
def test_the_menu_of_the_largest_family_fits_and_leads_to_a_variant_and_back(open_page, device):
    page = sit_down(open_page, "/freecell/617", device, lent=False).page
    for title in ("Eight Off", "FreeCell"):
        page.locator(".open-menu").tap()
        assert page.locator(".deals").evaluate("(menu) => menu.scrollHeight <= menu.clientHeight")
        page.get_by_role("link", name=title, exact=True).tap()
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        expect(page.locator(".table")).to_have_attribute("aria-busy", "false")
    page.locator(".open-menu").tap()
    assert violations(page) == []
