"""What players of Klondike and Spider see and hear."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.support.driver import at_keys, sit_down
from tests.browser.support.fit import CLASHING_CAPTIONS, OFF_SCREEN, SURVEY
from tests.browser.support.positions import arranged, shown
from tests.browser.support.staging import stage
from woodwave.storage.database import Database

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
OTHER_COLUMNS = "t3 t4 t5 t6 t7 t8 t9 t10"
ONE_CARD_SHORT = replace(
    arranged("spider", {"t1": f"9H {KING_TO_TWO}", "t2": "AS"}, {OTHER_COLUMNS: 70, "s": 20}),
    hidden=(1, *[0] * 9),
)
THIRTY_CARDS = replace(
    arranged("spider", {}, {"t1": 30, f"t2 {OTHER_COLUMNS}": 64, "s": 10}), hidden=(5, *[0] * 9)
)

FANNED = """(pile) => [...pile.children]
    .filter((card) => card.getBoundingClientRect().x !== card.nextElementSibling?.getBoundingClientRect().x)
    .map((card) => card.dataset.card)"""

# The drawn height of the top card's rank, with its pen.
RANK_HEIGHT = """async (pile) => {
    const [sprite, face] = pile.querySelector(":scope > :last-child use").getAttribute("href").split("#");
    const deck = new DOMParser().parseFromString(await (await fetch(sprite)).text(), "image/svg+xml");
    const { d } = deck.querySelector(`#${face} [href^="#r"]`).transform.baseVal[0].matrix;
    return (40 * d * pile.offsetWidth) / 100;
}"""

# Notes each card as it leaves the ground.
WATCH_TAKING_OFF = """() => {
    window.flights = [];
    new MutationObserver((changes) => {
        for (const { target, oldValue } of changes) {
            const card = target.dataset.card;
            const takesOff = target.matches(".flying") && !oldValue.includes("flying");
            if (takesOff && flights.at(-1) !== card) flights.push(card);
        }
    }).observe(document.querySelector(".board"), {
        subtree: true, attributeFilter: ["class"], attributeOldValue: true,
    });
}"""


def test_undo_restores_the_fan_of_three_after_a_short_turn_and_a_redeal(sit_at):
    position = arranged("klondike-draw-3", {"t1": "KS", "s": "2C 3C"}, {"w": 49})
    table = sit_at(position, "phone")
    fan = table.pile("w").evaluate(FANNED)
    assert fan == shown(position)["w"][-3:]
    table.play("s")
    assert table.pile("w").evaluate(FANNED) == [fan[-1], "3C", "2C"]
    table.play("s")
    table.press("Undo")
    table.press("Undo")
    assert table.pile("w").evaluate(FANNED) == fan


def test_spider_counts_its_deals_and_suits_for_the_eye_and_the_ear(sit_at):
    table, keys = at_keys(sit_at(ONE_CARD_SHORT))
    captions, spoken = table.page.locator(".caption"), table.page.get_by_role("log")
    expect(captions).to_have_text(["0 of 8 suits", "2 deals left"])
    keys.make("t2-t1")
    expect(spoken).to_contain_text("A suit of spades is finished, 1 of 8. Turned up 9 of hearts in column 1.")
    keys.press("d")
    expect(table.notices).to_contain_text("Fill every empty column")
    keys.make("t10-t2")
    keys.press("d")
    expect(spoken).to_contain_text("Dealt from the stock, 1 deal left.")
    expect(captions).to_have_text(["1 of 8 suits", "1 deal left"])
    expect(table.pile("s")).to_have_accessible_name("the stock, 10 cards, 1 deal left")


def test_a_finished_suit_flies_from_its_ace_to_its_king_and_one_undo_brings_it_back(open_page, site):
    database = Database(site.database)
    page = open_page("phone", reduced_motion="no-preference")
    table = stage(page, site.url, database, ONE_CARD_SHORT)
    database.close()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate(WATCH_TAKING_OFF)
    table.tap("t2")
    page.clock.run_for(1500)
    page.clock.resume()
    assert page.evaluate("flights") == ["AS", *KING_TO_TWO.split()[::-1]]
    table.press("Undo")
    assert table.piles() == shown(ONE_CARD_SHORT)


def test_every_card_of_a_column_of_thirty_can_be_read_and_picked_on_a_phone(sit_at):
    table = sit_at(THIRTY_CARDS, "phone")
    page = table.page
    for width, height in [(360, 640), (844, 390), (568, 320), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        survey = page.evaluate(SURVEY)
        assert (survey["faults"], survey["scrolls"], page.evaluate(CLASHING_CAPTIONS)) == ([], False, [])
        if width > height:
            table.tap("t1", count=12)  # Opens the column out.
        points = [table.point_on("t1", count) for count in range(1, 26)]
        found = page.evaluate(
            "(points) => points.map(([x, y]) => document.elementFromPoint(x, y).dataset.card)", points
        )
        assert found == shown(THIRTY_CARDS)["t1"][:4:-1]
        assert page.evaluate(OFF_SCREEN) == []
        table.tap("f1")  # Closes it again.


def test_ten_columns_on_a_phone_leave_the_rank_14_px(open_page):
    table = sit_down(open_page, "/forty-thieves/617", "phone", painted=True)
    assert table.pile("t1").evaluate(RANK_HEIGHT) >= 14


def test_unseen_cards_are_counted_by_suit_where_suits_matter(open_page):
    table = sit_down(open_page, "/forty-thieves/617?auto=off")
    table.press("Look through the waste")
    spades = [card for cards in table.piles().values() for card in cards if card and card[1] == "S"]
    row = table.page.get_by_role("row", name="Spades").get_by_role("cell")
    expect(row).to_have_text([str(2 - spades.count(f"{rank}S")) for rank in "A23456789TJQK"])


def test_the_menu_says_how_a_parent_differs_from_its_variants(open_page):
    for game, names in {
        "klondike": ["Klondike, draw one", "Klondike, draw three"],
        "spider-1-suit": ["Spider, four suits", "Spider, two suits", "Spider, one suit"],
    }.items():
        page = sit_down(open_page, f"/{game}/617").page
        page.locator(".open-menu").click()
        expect(page.get_by_role("navigation", name="Variants").get_by_role("link")).to_have_text(names)
