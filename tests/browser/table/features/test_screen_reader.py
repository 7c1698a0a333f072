"""What a screen reader can read, and what it hears."""

from playwright.sync_api import expect

from tests.browser.support.driver import at_keys, sit_down
from tests.browser.support.positions import FREECELL, arranged

# A screen reader's press: at the centre of the element, even where another covers it.
ACTIVATE = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { bubbles: true, isPrimary: true, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup", "click"]) {
        element.dispatchEvent(new PointerEvent(type, at));
    }
}"""


def heard(table, *lines):
    """Exactly these lines were announced since the last check."""
    log = table.page.get_by_role("log")
    table.settle()
    expect(log.locator("p")).to_have_text(list(lines))
    log.evaluate("(log) => log.replaceChildren()")


def test_each_step_of_a_move_is_heard_once(sit_at):
    table, keys = at_keys(sit_at(FREECELL))
    assert table.root.get_by_role("log").count() == 0, "aria-busy would silence it"
    expect(table.notices).to_have_attribute("aria-live", "off")

    keys.press("1", "ArrowUp")
    assert keys.reading() == "9 of hearts, under 1. Can go to column 2 or column 8."
    keys.press("Enter", "n")
    assert keys.reading() == "Column 2, 1 card. 10 of spades. Accepts the card."
    keys.press("Enter")
    heard(
        table,
        "Picked up 9 of hearts and 1 more. Can go to column 2 or column 8.",
        "9 of hearts and 1 more to column 2.",
    )
    keys.press("u")
    heard(table, "Undone. Column 1 shows 8 of spades. Column 2 shows 10 of spades.")
    keys.press("u")
    heard(table, "Nothing to undo.")

    keys.make("t2-t3")
    reason = table.page.locator("[data-topic=remark]").inner_text()
    expect(table.page.get_by_role("log").get_by_text(reason)).to_have_count(1)


def test_automatic_moves_are_named_when_few_and_counted_when_many(sit_at):
    given = {"t1": "JH JS JC KD 2C AC 9H", "t2": "KS 4D 3D 2D AD 9S", "t3": "JD AH AS 3C 5D QH"}
    position = arranged("freecell", {**given, "c3": "KH", "c4": "KC"}, {"t4 t5 t6 t7 t8": 31})
    table = sit_at(position, mode="always")
    table.play("t1-c1")
    expect(table.page.get_by_role("log")).to_contain_text("Automatic: ace of clubs to foundation")
    table.play("t2-c2")
    expect(table.page.get_by_role("log")).to_contain_text("4 automatic moves.")


def test_turned_and_drawn_cards_are_heard(open_page):
    table, keys = at_keys(sit_down(open_page, "/scorpion/2"))
    keys.make("t3-t5x4")
    expect(table.page.get_by_role("log")).to_contain_text("Turned up")
    table, keys = at_keys(sit_down(open_page, "/canfield/4?auto=off"))
    keys.press("d", "w")
    table.settle()
    card = table.pile("w").get_by_role("button").last.get_attribute("aria-label")
    heard(table, f"Drew {card}.")


def test_a_hint_is_heard_once_and_played_by_a_key(open_page):
    table, keys = at_keys(sit_down(open_page, "/wave-motion/1"))
    keys.press("h")
    advice = table.page.locator("[data-topic=advice] > span").first.text_content()
    expect(table.page.get_by_role("log").get_by_text(advice)).to_have_count(1)
    keys.press("j")
    expect(table.figure("moves")).to_have_text("1")


def test_a_pile_and_the_whole_table_can_be_read(sit_at):
    table, keys = at_keys(sit_at(FREECELL))
    keys.press("1", "p")
    heard(table, "Column 1, 3 cards. King of diamonds, 9 of hearts, 8 of spades.")
    keys.press("a")
    log = table.page.get_by_role("log")
    expect(log).to_contain_text("Foundation 1, 2 cards, needs 3 of clubs. On top: 2 of clubs.")
    expect(log).to_contain_text("Column 8, empty.")


def test_cards_can_be_browsed_and_played_by_a_screen_readers_clicks(sit_at):
    table = sit_at(FREECELL)
    column = table.page.get_by_role("group", name="column 1, 3 cards")
    expect(column.get_by_role("button")).to_have_count(3)
    nine = column.get_by_role("button", name="9 of hearts")
    expect(nine).to_have_attribute("aria-description", "can go to column 2 or column 8")
    nine.evaluate(ACTIVATE)
    heard(table, "9 of hearts and 1 more to column 2.")

    choice = {"sent_at": 0, "batches": [], "preferences": {"tap": "select"}}
    assert table.page.request.post("/api/batches", data=choice).ok
    table.reload()
    table.button("3 of clubs").last.dispatch_event("click")
    table.button("column 8, empty").dispatch_event("click")
    assert table.settle()["t8"] == ["3C"]
