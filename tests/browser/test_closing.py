"""A test may end while its page is reloading, as History does once it has sent the last moves."""

import pytest
from playwright.sync_api import Error


def test_a_page_closes_in_the_middle_of_a_reload(open_page):
    for _ in range(3):
        page = open_page()
        page.goto("/history")
        with pytest.raises(Error, match="navigation"):
            page.evaluate("() => new Promise(() => location.reload())")
        page.close()
        assert page.is_closed()
