"""What the table says, and that its words never lie on what the player needs to see."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.board.test_games import DEAD_ENDS, dead_end
from tests.browser.support.driver import sit_down
from tests.browser.support.fit import CLASHING_CAPTIONS, SURVEY, UNDER_NOTICES
from tests.browser.support.long_columns import LONG_COLUMNS
from tests.browser.support.positions import arranged
from woodwave.rules.games import GAMES

SCREENS = [(568, 320), (667, 320), (640, 360), (667, 375), (320, 568), (360, 640)]

COVERED = """async (parts) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const meet = (a, b) =>
        a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const notices = [...document.querySelectorAll(".notice")].map((each) => each.getBoundingClientRect());
    if (notices.length === 0) throw new Error("There is no notice");
    return [...document.querySelectorAll(parts)]
        .filter((part) => notices.some((notice) => meet(notice, part.getBoundingClientRect())))
        .map((part) => part.dataset.pile ?? part.textContent);
}"""


def hidden(table, parts):
    """On each screen: those parts, and any caption or playable card, that something lies on."""
    page, found = table.page, {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("() => new Promise(requestAnimationFrame)")
        covered = page.evaluate(COVERED, f".caption, {parts}")
        if faults := covered + page.evaluate(UNDER_NOTICES) + page.evaluate(CLASHING_CAPTIONS):
            found[width, height] = faults
    return found


@pytest.mark.parametrize("game", ["wood", "blondes-and-brunettes"])
def test_the_widest_badges_cover_no_other_caption(sit_at, game):
    nines = {f"f{number}": f"9{suit}" for number, suit in enumerate("CDHSCDHS", 1)}
    columns = [str(column) for column in GAMES[game].columns]
    shares = {"r1": 10, " ".join(columns): len(columns), "w": 10, "s": 76 - len(columns)}
    page = sit_at(replace(arranged(game, nines, shares), base=9), "phone").page
    clashes = {}
    for width, height in [*SCREENS, (600, 320), (740, 320), (740, 360), (812, 375), (375, 553)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SURVEY)
        if found := page.evaluate(CLASHING_CAPTIONS):
            clashes[width, height] = found
    assert not clashes, str(clashes)


@pytest.mark.parametrize("game", LONG_COLUMNS)
def test_the_way_back_covers_no_caption_and_no_card_in_play(sit_at, game):
    table = sit_at(LONG_COLUMNS[game], "phone")
    table.play(str(LONG_COLUMNS[game].legal_moves()[0]))
    table.page.evaluate("() => { Math.random = () => 0.5; }")
    table.press("New game")
    assert hidden(table, ".caption") == {}


@pytest.mark.parametrize(("game", "deal"), (DEAD_ENDS | {"freecell": 4}).items())
def test_the_stuck_notice_covers_no_card(sit_at, game, deal):
    assert hidden(sit_at(dead_end(game, deal), "phone"), ".pile:not(:empty)") == {}


@pytest.mark.parametrize("path", ["/wood/726?auto=safe&guide=1", "/wave-motion/17?guide=1"])
def test_the_guide_covers_no_pile(open_page, path):
    table = sit_down(open_page, path, "phone")
    assert hidden(table, ".pile") == {}
    for _ in range(4):
        table.press("Play it")
    assert hidden(table, ".pile") == {}


def test_a_face_down_card_says_why_it_stays_and_the_words_keep_off_its_column(open_page):
    table = sit_down(open_page, "/scorpion/1", "phone", lent=False)
    table.page.clock.install()
    table.tap("t3", 7)
    expect(table.notices).to_have_text("A face-down card cannot move.")
    assert hidden(table, "[data-pile=t3]") == {}
