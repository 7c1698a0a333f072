"""Firefox and WebKit play, reload, give hints and go offline.

Each has a single test, so that it starts once however the tests are shared among workers.
"""

import pytest

from tests.browser.engines.errors import listening_copy, uncaught_errors
from tests.browser.engines.launching import firefox, webkit
from tests.browser.engines.player import Player, wait_for
from tests.browser.support.positions import piles_after
from tests.support.kinds_of_game import ONE_OF_EACH_KIND
from tests.support.servers import Server
from tests.support.winning_lines import WINNING_LINES

# WebKit's window goes no narrower than 447 pixels.
WIDTHS = (450, 800, 1030)
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"
VIEW_ON_SERVER = """async () => {
    const { id } = JSON.parse(document.querySelector("#state").text);
    return (await fetch(`/api/games/${id}`)).json();
}"""


@pytest.fixture(params=[firefox, webkit])
def engine(request, tmp_path, monkeypatch):
    # Selenium would otherwise look for drivers on the internet, and report its use.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param(tmp_path) as engine:
        yield engine


@pytest.fixture
def own_site(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(listening_copy(tmp_path)))
    with Server(tmp_path / "woodwave.db", warm_up=False) as server:
        yield server


# Selenium's WebKitGTK driver itself makes the call that Selenium warns of.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_it_plays_with_the_server_and_without(engine, own_site):
    player = Player(engine.driver, own_site.url)
    home_page_fits(player, engine)
    engine.resize(1100, 800)
    play_undo_and_reload(player, "wood")
    player.waits_for("data-hints-ready", "true")
    every_table_opens(player, deal=7)
    player.waits_for("data-offline-ready", "true")
    player.waits_for("data-unsent", "0")

    own_site.kill()
    shows_a_hint(player, "wood")
    every_table_opens(player, deal=8)
    deals_anew(player, "scorpion")
    play_undo_and_reload(player, "wave-motion")
    assert int(player.attribute("data-unsent")) > 0
    player.hears("Your play is kept on this device")

    own_site.start()
    player.hears("Your play has been saved.")
    player.waits_for("data-unsent", "0")
    for slug in ("wood", "wave-motion"):
        assert piles_on_server(player, slug) == after(slug, 3)
    plays_through_an_outage(player, own_site)
    assert uncaught_errors(player) == []


def plays_through_an_outage(player, site):
    """On a table that stays open throughout, and whose cookie is cleared meanwhile."""
    deal, mode, line = WINNING_LINES["freecell"]
    player.sit_at(f"/freecell/{deal}?auto={mode}")
    player.make(line[0])
    player.sees(after("freecell", 1))
    player.waits_for("data-unsent", "0")
    site.kill()
    for count, move in enumerate(line[1:3], 2):
        player.make(move)
        player.sees(after("freecell", count))
    player.hears("Your play is kept on this device")
    player.clear_cookies()
    site.start()
    player.hears("Your play has been saved.")
    assert piles_on_server(player, "freecell") == after("freecell", 3)


def shows_a_hint(player, slug):
    player.sit_at(f"/{slug}/617")
    player.call("() => document.querySelector('.ask-hint').click()")
    wait_for(lambda: player.attribute("data-hint") is not None, True)


def home_page_fits(player, engine):
    player.visit("/")
    for width in WIDTHS:
        engine.resize(width, 800)
        wait_for(lambda: player.call("() => innerWidth"), width)
        assert player.call(OVERFLOW) == 0, f"The home page overflows at {width} pixels"


def after(slug, count):
    """The piles after the first moves of the game's winning line."""
    deal, mode, line = WINNING_LINES[slug]
    return piles_after(slug, deal, mode, line[:count])


def play_undo_and_reload(player, slug):
    """Leaves three moves standing."""
    deal, mode, line = WINNING_LINES[slug]
    player.sit_at(f"/{slug}/{deal}?auto={mode}")
    for count, move in enumerate(line[:4], 1):
        player.make(move)
        player.sees(after(slug, count))
    player.press("undo")
    player.sees(after(slug, 3))
    player.reload()
    player.sees(after(slug, 3))


def every_table_opens(player, deal):
    for slug in ONE_OF_EACH_KIND:
        player.visit(f"/{slug}/{deal}?auto=off")
        player.sees(piles_after(slug, deal, "off"))


def deals_anew(player, slug):
    # The first is given by number, and is none that New game could draw from the catalogue.
    player.sit_at(f"/{slug}/999999?auto=off")
    player.press("deal")
    wait_for(lambda: player.deal() != 999999, True)
    player.sees(piles_after(slug, player.deal(), "off"))


def piles_on_server(player, slug):
    deal, _, _ = WINNING_LINES[slug]
    player.sit_at(f"/{slug}/{deal}")
    return {pile["id"]: pile["cards"] for pile in player.call(VIEW_ON_SERVER)["piles"]}
