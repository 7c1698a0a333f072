"""The solver at the table: hints, verdicts, going back, and Show me."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.adviser import (
    answer_with,
    fail_to_answer,
    hold_questions,
    questions_held,
    release_questions,
)
from tests.browser.support.driver import Table, sit_down, split
from tests.browser.support.network import Outage
from tests.browser.support.positions import arranged, piles_after
from tests.support.winning_lines import WINNING_LINES

GO_BACK = "Back to where I could still win"

# The route tests try the solver on every game; the table treats them all alike, so two are enough here.
# For each: how many moves of its winning line to make, and further moves, of which the last loses.
SLIPS = {
    "wood": (110, *["s"] * 15),
    "wave-motion": (47, "r7-t3"),
}

COVERED = """() => {
    const notices = document.querySelector(".notices").getBoundingClientRect();
    const pointedOut = [...document.querySelectorAll("[data-hinted], [data-mistaken]")];
    if (pointedOut.length === 0) throw new Error("Nothing is pointed out");
    return pointedOut.filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < notices.right && right > notices.left && top < notices.bottom && bottom > notices.top;
    }).length;
}"""


def part_way(open_page, game, made, *more, **options):
    """A table after the first moves of the game's winning line, and then some others."""
    deal, mode, line = WINNING_LINES[game]
    table = sit_down(open_page, f"/{game}/{deal}?auto={mode}", **options)
    if moves := [*line[:made], *more]:
        table.skip_ahead(moves)
    return table


@pytest.mark.parametrize("game", SLIPS)
def test_a_lost_game_is_won_from_the_last_winnable_position(open_page, game):
    deal, mode, line = WINNING_LINES[game]
    made, *detour, slip = SLIPS[game]
    sound = [*line[:made], *detour]
    table = part_way(open_page, game, *SLIPS[game], device="phone")
    expect(table.ask("Can I still win?")).to_contain_text("No.")

    expect(table.ask(GO_BACK)).to_contain_text(f"Move {len(sound) + 1} lost the game")
    expect(table.root).to_have_attribute("data-mistake", slip)
    assert table.piles() == piles_after(game, deal, mode, sound)
    assert table.page.evaluate(COVERED) == 0
    table.follow_hints(question="hint")
    expect(table.root).to_have_attribute("data-state", "won")


def test_a_hint_points_out_its_move_and_a_tap_makes_it(open_page):
    table = part_way(open_page, "wave-motion", 0, device="sideways")
    answer_with(table, verdict="winnable", hint={"move": "r8-t5", "text": "to pile 5", "guess": False})
    expect(table.ask("Hint")).to_contain_text("To pile 5.")
    expect(table.pile("r8").locator("[data-card]").last).to_have_attribute("data-hinted", "source")
    expect(table.pile("t5")).to_have_attribute("data-hinted", "target")
    assert table.page.evaluate(COVERED) == 0

    table.tap("r8")
    table.settle()
    assert table.piles() == piles_after("wave-motion", 1, "off", ["r8-t5"])
    expect(table.page.locator("[data-hinted], [data-hint]")).to_have_count(0)


def test_an_impossible_deal_gets_a_guess_and_no_blame(open_page):
    table = sit_down(open_page, "/wave-motion/3")
    expect(table.ask("Hint")).to_contain_text("cannot be won from here. A guess:")
    table.press("Play it")
    expect(table.ask(GO_BACK)).to_contain_text("lost from the start")
    expect(table.figure("moves")).to_have_text("1")


def test_a_stuck_game_offers_the_way_back(open_page):
    table = part_way(open_page, "wave-motion", 47, "r2-t3")
    table.button(GO_BACK).click()
    expect(table.notices).to_contain_text("Move 48 lost the game")
    expect(table.root).to_have_attribute("data-state", "playing")


def test_what_is_not_proved_is_not_claimed(open_page):
    table = part_way(open_page, "wave-motion", 1)
    point = {"cursor": 1, "number": 1, "move": "r1-t1", "text": "to pile 1", "certain": False}
    answer_with(table, verdict="unknown", turning_point=point, start="winnable")
    expect(table.ask("Can I still win?")).to_contain_text("Not sure.")
    table.button(GO_BACK).click()
    expect(table.notices).to_contain_text("Move 1 led to no known win")


def test_a_game_lost_to_automatic_building_offers_the_switch(open_page):
    table = part_way(open_page, "wood", *SLIPS["wood"])
    expect(table.ask("Can I still win?")).to_contain_text("lost with automatic building")
    table.press("Switch to off")
    expect(table.button("Off")).to_have_attribute("aria-pressed", "true")
    expect(table.ask("Can I still win?")).to_contain_text("Yes.")


def test_the_live_verdict_follows_each_move_and_is_remembered(open_page):
    made, slip = SLIPS["wave-motion"]
    table = part_way(open_page, "wave-motion", made)
    badge = table.button("Coach")
    badge.click()
    expect(table.page.get_by_role("dialog")).to_contain_text("counts as help")
    with table.page.expect_response("**/api/batches"):
        table.page.get_by_role("switch", name="Answer after each move").check()
    table.press("Close")
    expect(badge).to_contain_text("winnable")

    hold_questions(table)
    table.play(slip)
    expect(badge).to_contain_text("thinking")
    release_questions(table)
    expect(badge).to_contain_text("lost")
    table.reload()
    expect(badge).to_contain_text("lost")
    table.press("Undo")
    expect(badge).to_contain_text("winnable")


def test_show_me_pauses_steps_and_wins(open_page):
    table = part_way(open_page, "wave-motion", -4, lent=False)
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    made = int(table.figure("moves").inner_text())
    table.ask("Show me")
    table.press("Pause")
    table.page.clock.run_for(5000)
    table.settle()
    expect(table.figure("moves")).to_have_text(str(made))

    table.page.clock.resume()
    table.press("Step")
    expect(table.figure("moves")).to_have_text(str(made + 1))
    table.press("Play")
    expect(table.root).to_have_attribute("data-state", "won")
    expect(table.button("Stop")).to_be_hidden()


def test_show_me_ends_with_stop_or_with_a_move_of_the_player(open_page):
    table = part_way(open_page, "wave-motion", 0)
    table.ask("Show me")
    table.press("Stop")
    expect(table.page.locator("[data-hinted], .playback")).to_have_count(0)

    table.ask("Show me")
    table.press("Pause")
    expect(table.root).to_have_attribute("aria-busy", "false")
    source, _, count = split(table.root.get_attribute("data-hint"))
    table.tap(source, count)
    expect(table.page.locator("[data-hinted], .playback")).to_have_count(0)


def test_a_move_does_not_wait_for_a_question_and_ends_its_search(open_page):
    table = part_way(open_page, "wave-motion", 0)
    hold_questions(table)
    table.press("Hint")
    expect(table.notices).to_contain_text("Thinking")
    questions_held(table)

    with table.page.workers[-1].expect_event("close"):
        table.play("r1-t1")
    assert table.piles() == piles_after("wave-motion", 1, "off", ["r1-t1"])
    expect(table.notices).to_have_text("")
    release_questions(table)
    expect(table.ask("Hint")).to_contain_text("Solver sees every card")


def test_trouble_is_told_when_the_player_asks_and_is_no_help_and_passes(open_page):
    page = open_page(reduced_motion="reduce")
    outage = Outage(page, "**/*.wasm")
    table = Table(page, "/wave-motion/1")
    table.press("Hint")
    expect(table.notices).to_contain_text("need a connection")
    expect(table.root).to_have_attribute("data-hints-ready", "false")
    table.play("r1-t1")

    table.button("Coach").click()
    page.get_by_role("switch", name="Answer after each move").check()
    table.press("Close")
    expect(table.button("Coach")).to_have_text("Coach")
    hold_questions(table)
    outage.end()
    page.evaluate("dispatchEvent(new Event('online'))")
    questions_held(table)
    expect(table.button("Coach")).to_contain_text("thinking")

    fail_to_answer(table)
    table.press("Hint")
    expect(table.notices).to_contain_text("for lack of memory")
    expect(table.root).to_have_attribute("data-hints-ready", "true")
    table.saved()
    assert [game["help"] for game in page.request.get("/export").json()["games"]] == [""]
    release_questions(table)
    expect(table.ask("Hint")).to_contain_text("Solver sees every card")


def test_one_press_finishes_a_game_with_nothing_left_to_decide(open_page):
    table = part_way(open_page, "wave-motion", -4)
    table.press("Finish")
    expect(table.root).to_have_attribute("data-state", "won")
    expect(table.button("Finish")).to_be_hidden()


def test_a_tap_on_a_hinted_run_moves_it_even_in_a_tight_column(sit_at):
    column = {"t1": "AS AH AC AD 2C 2D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H", "t2": "5C"}
    table = sit_at(arranged("freecell", column, {"t3 t4 t5 t6 t7 t8": 33}))
    answer_with(table, verdict="winnable", hint={"move": "t1-t2x3", "text": "move it", "guess": False})
    table.ask("Hint")
    table.tap("t1", count=2)
    assert table.settle()["t2"] == ["5C", "4H", "3S", "2H"]
