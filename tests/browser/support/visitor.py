"""For the pages that a player comes back to: games to find there, and checks on the narrowest phone."""

from uuid import uuid4

from tests.browser.support import axe
from tests.support.winning_lines import WINNING_LINES

DEAL, _, LINE = WINNING_LINES["wave-motion"]


def play(page, moves):
    """Stores a game of Wave Motion for the page's player, and gives its id."""
    game_id = str(uuid4())
    view = page.request.post("/api/games", data={"id": game_id, "game": "wave-motion", "deal": DEAL}).json()
    for move in moves:
        command = {"action": "move", "move": move, "revision": view["revision"], "key": uuid4().hex}
        start = {} if view["saved"] else {"start": {"game": "wave-motion", "deal": DEAL}}
        view = page.request.post(f"/api/games/{game_id}/commands", data=command | start).json()
    return game_id


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def assert_fits_and_is_accessible(page, themes=("dark", "light")):
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    for theme in themes:
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert axe.violations(page, colours_only=theme != themes[0]) == [], f"{page.url}, {theme}"
