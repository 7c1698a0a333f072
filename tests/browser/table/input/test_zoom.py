"""Two fingers zoom the table, wherever they land, and play no card."""

from playwright.sync_api import expect

from tests.browser.support.driver import sit_down

VIEW = "({ scale: visualViewport.scale, left: visualViewport.offsetLeft })"
IN_VIEW = "([x, y]) => [x - visualViewport.offsetLeft, y - visualViewport.offsetTop]"


def test_a_pinch_on_the_cards_zooms_and_the_player_can_pan_play_and_zoom_out(open_page):
    table = sit_down(open_page, "/klondike/617?auto=off", "phone", lent=False)
    page, hand, dealt = table.page, table.hand, table.piles()
    stock, card = table.centre("s"), table.point_on("t2")
    hand.slide([stock, card], [stock, (card[0] + 100, card[1] + 100)])
    zoomed = page.evaluate(VIEW)
    assert zoomed["scale"] > 1.5
    assert table.settle() == dealt

    x, y = page.evaluate(IN_VIEW, table.point_on("t2"))
    hand.down((x, y))
    hand.move((x - 30, y + 30))
    expect(page.locator(".held")).to_have_count(1)
    assert page.evaluate(VIEW) == zoomed
    hand.cancel()

    hand.slide([(x + 30, y + 80)], [(x - 30, y + 80)])
    assert page.evaluate(VIEW)["left"] > zoomed["left"], "One finger on the bare felt pans."

    hand.slide([(10, 60), (150, 260)], [(75, 150), (85, 170)])
    assert page.evaluate(VIEW) == {"scale": 1, "left": 0}
    hand.slide([(180, 500)], [(180, 300)])
    assert page.evaluate("[scrollY, visualViewport.offsetTop]") == [0, 0]
    assert table.settle() == dealt
    expect(table.figure("moves")).to_have_text("0")


def test_a_second_finger_puts_a_dragged_card_back(open_page):
    table = sit_down(open_page, "/wave-motion/1", "phone")
    dealt, target = table.piles(), table.centre("t1")
    table.carry("r1", target)
    expect(table.page.locator(".held")).to_have_count(1)
    table.hand.add(target, table.point_on("r8"))
    expect(table.page.locator(".held, .accepts")).to_have_count(0)
    table.hand.up(target)
    assert table.settle() == dealt
    table.play("r1-t1")
    expect(table.figure("moves")).to_have_text("1")


def test_a_dialog_can_be_panned_once_zoomed(open_page):
    table = sit_down(open_page, "/wood/617", "phone", lent=False)
    table.press("Menu")
    table.hand.slide([(150, 300), (200, 340)], [(110, 260), (240, 380)])
    zoomed = table.page.evaluate(VIEW)
    table.hand.slide([(100, 150)], [(40, 150)])
    assert table.page.evaluate(VIEW)["left"] > zoomed["left"]
