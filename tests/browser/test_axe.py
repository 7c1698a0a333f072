"""axe-core finds nothing wrong with any page or dialog, in either theme, and all text can be read."""

import pytest

from tests.browser.support.axe import violations
from tests.browser.support.driver import sit_down
from tests.browser.support.legibility import hard_to_read, hard_to_read_on_any_screen
from tests.support.kinds_of_game import ONE_OF_EACH_KIND
from tests.support.winning_lines import WINNING_LINES

PAGES = ["/", "/feedback", "/win-rates", "/no-such-page", *(f"/{game}/rules" for game in ONE_OF_EACH_KIND)]
PLAYERS_PAGES = ["/statistics", "/history", "/daily", "/wood/calendar", "/data", "/practice"]

# Colours are judged as they end up, not in the middle of a fade.
SET_THEME = """(theme) => {
    document.documentElement.dataset.theme = theme;
    for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
}"""


def faults(page, place, illegible=hard_to_read):
    found = [f"{place}: {each}" for each in illegible(page)]
    for theme in ["dark", "light"]:
        page.evaluate(SET_THEME, theme)
        found += [f"{place}, {theme}: {each}" for each in violations(page, colours_only=theme == "light")]
    return found


def assert_none(found):
    if found:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize("path", PAGES)
def test_a_page(open_page, path):
    page = open_page(lent=True, reduced_motion="reduce")
    page.goto(path)
    assert_none(faults(page, path))


@pytest.mark.parametrize("colours_only", [False, True])
def test_text_that_is_too_faint_would_be_found(open_page, colours_only):
    page = open_page(lent=True, reduced_motion="reduce")
    page.goto("/feedback")
    page.get_by_text("Used only to reply").evaluate("(hint) => (hint.style.color = 'silver')")
    found = violations(page, colours_only=colours_only)
    assert [violation.partition(":")[0] for violation in found] == ["color-contrast"]


@pytest.mark.parametrize("game", ONE_OF_EACH_KIND)
def test_a_table(open_page, game):
    table = sit_down(open_page, f"/{game}/1")
    table.page.locator(".cursor").press("Enter")
    assert_none(faults(table.page, game, hard_to_read_on_any_screen))


def test_every_dialog_on_the_table(open_page):
    table = sit_down(open_page, "/freecell/1")
    found = []
    dialogs = table.page.locator("dialog").all()
    assert dialogs
    for dialog in dialogs:
        dialog.evaluate("(dialog) => dialog.showModal()")
        found += faults(table.page, dialog.get_attribute("class"))
        dialog.evaluate("(dialog) => dialog.close()")
    assert_none(found)


def test_a_win_and_the_pages_that_tell_of_it(open_page):
    deal, mode, line = WINNING_LINES["freecell"]
    table = sit_down(open_page, f"/freecell/{deal}?auto={mode}")
    page = table.page
    table.skip_ahead(line[:-1])
    table.play(line[-1])
    found = faults(page, "the win")
    game_id = page.evaluate("JSON.parse(document.querySelector('#state').text).id")
    for path in [*PLAYERS_PAGES, f"/history/{game_id}"]:
        assert page.goto(path).ok, path
        found += faults(page, path, hard_to_read_on_any_screen)
    assert_none(found)
