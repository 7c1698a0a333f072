"""A page asks for all of its modules at once, and for no others."""

import pytest

from tests.browser.support.driver import sit_down
from tests.browser.support.visitor import LINE, play

NAMED = """() => [...document.querySelectorAll("link[rel=modulepreload], script[src]")]
    .map((element) => element.href ?? element.src)"""

FETCHED = """() => performance.getEntriesByType("resource")
    .map(({ name }) => name).filter((name) => name.endsWith(".js"))"""


def modules_fetched(page):
    """Their names in `static/`, having checked that the page itself names each one."""
    fetched = set(page.evaluate(FETCHED))
    assert fetched == set(page.evaluate(NAMED))
    return {address.partition("/static/")[2].partition("/")[2] for address in fetched}


@pytest.mark.parametrize("game", ["wood", "freecell"])
def test_a_table_loads_in_one_round_trip(open_page, game):
    modules = modules_fetched(sit_down(open_page, f"/{game}/1", lent=False).page)
    assert modules >= {"board/card.js", f"board/layouts/{game}.js"}
    assert modules.isdisjoint({"lib/protocol.js", "table/features/guide/guide.js", "board/layouts/flow.js"})


def test_a_replay_loads_in_one_round_trip_and_without_the_table(narrow_page):
    narrow_page.goto(f"/history/{play(narrow_page, LINE[:1])}")
    narrow_page.wait_for_selector('.replay[aria-busy="false"]')
    modules = modules_fetched(narrow_page)
    assert modules >= {"board/card.js", "board/layouts/shared/wave-family.js"}
    assert [name for name in modules if name.startswith("table/")] == []
