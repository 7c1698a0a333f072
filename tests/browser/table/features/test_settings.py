"""Each setting takes effect at once and is remembered."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import axe
from tests.browser.support.driver import Table, sit_down
from tests.browser.support.fit import SURVEY
from woodwave.rules.games import GAMES

DEAL = "/wood/14?auto=off"
ZOOMED = [(720, 450), (320, 512)]

LOOK = """() => {
    const style = (css) => getComputedStyle(document.querySelector(css));
    const left = (id) => document.querySelector(`[data-pile=${id}]`).getBoundingClientRect().left;
    return {
        rail: style(".table").backgroundColor,
        browser: document.querySelector("meta[name=theme-color]").content,
        back: style("[data-pile=s] .card").getPropertyValue("--card-back"),
        diamonds: style("[data-card$=D]").getPropertyValue("--suit-D"),
        caption: style(".needs .suit-D").color,
        face: document.querySelector("[data-pile=t1] use").href.baseVal.match(/#(\\w+)/)[1],
        stock_first: left("s") < left("t1"),
    };
}"""

# Stands in for the ears: the pitch of every note that is started, and how often audio was set up.
LISTEN = """() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    window.synthesisers = 0;
    window.AudioContext = class extends AudioContext {
        number = ++synthesisers;
    };
    OscillatorNode.prototype.start = function (when) {
        notes.push(this.frequency.value);
        start.call(this, when);
    };
}"""

HEAR = """async (count) => {
    for (let tries = 0; notes.length < count && tries < 500; tries++) {
        await new Promise((done) => setTimeout(done, 20));
    }
    return notes.splice(0);
}"""

# Notes in `flip` how long the latest card took to turn over.
TIME_FLIPS = """() => {
    const { animate } = Element.prototype;
    window.flip = null;
    Element.prototype.animate = function (keyframes, duration) {
        window.flip = duration;
        return animate.call(this, keyframes, duration);
    };
}"""

# Whether the columns' numbers fail to run from left to right.
OUT_OF_ORDER = """() => {
    const lefts = [...document.querySelectorAll("[data-pile^=t]")].map((pile) => pile.offsetLeft);
    return lefts.length < 2 || lefts.some((left, i) => left <= lefts[i - 1]);
}"""


def open_settings(table):
    table.page.locator(".open-menu").click()
    table.button("Settings").click()
    return table.page.get_by_role("dialog", name="Settings")


def choose(table, *labels):
    dialog = open_settings(table)
    for label in labels:
        with table.page.expect_response("**/api/batches"):
            dialog.get_by_label(label, exact=True).click()
    table.page.keyboard.press("Escape")


def test_the_look_changes_at_once_and_survives_a_reload(open_page):
    table = sit_down(open_page, DEAL)
    plain, piles = table.page.evaluate(LOOK), table.piles()
    labels = ["Light", "Red", "Four-colour deck", "Large faces", "Left-handed", "Fast", "Sound", "Selects it"]
    choose(table, *labels)
    chosen = table.page.evaluate(LOOK)
    assert [name for name in plain if chosen[name] == plain[name]] == []
    assert table.piles() == piles
    expect(table.page.locator(".open-menu")).to_be_focused()

    table.reload()
    assert table.page.evaluate(LOOK) == chosen
    dialog = open_settings(table)
    assert all(dialog.get_by_label(label, exact=True).is_checked() for label in labels)


def test_a_tap_can_select_instead_of_moving(open_page):
    table = sit_down(open_page, DEAL)
    choose(table, "Selects it")
    before = table.piles()
    table.tap("f1")
    assert table.settle() == before
    table.tap("t3")
    assert table.settle()["t3"][-1] == before["f1"][-1]


def test_animations_follow_the_speed_unless_motion_is_reduced(open_page):
    table = sit_down(open_page, DEAL, lent=False)

    def flip_ms():
        table.page.evaluate(TIME_FLIPS)
        table.play("s")
        return table.page.evaluate("flip")

    choose(table, "Slow")
    assert flip_ms() is None
    table.page.emulate_media(reduced_motion="no-preference")
    slow = flip_ms()
    choose(table, "Fast")
    assert flip_ms() < slow / 2
    choose(table, "Off")
    assert flip_ms() is None


def test_the_synthesiser_starts_and_is_heard_only_while_sound_is_on(open_page):
    table = sit_down(open_page, DEAL)
    page = table.page
    page.evaluate(LISTEN)
    table.play("s")
    assert page.evaluate("[synthesisers, notes]") == [0, []]

    choose(table, "Sound")
    sample = page.evaluate(HEAR, 1)
    assert page.evaluate("synthesisers") == 1
    table.play("s")
    assert page.evaluate(HEAR, 1) == sample != []
    table.play("w-r1")
    assert page.evaluate(HEAR, 2)[0] != sample[0]

    choose(table, "Sound")
    table.play("s")
    assert page.evaluate("notes") == []


def test_left_handed_tables_fit_every_screen(open_page):
    table = sit_down(open_page, DEAL)
    choose(table, "Left-handed")
    page = table.page
    for game in GAMES:
        Table(page, f"/{game}/617")
        for width, height in [*ZOOMED, (844, 390), (1440, 900)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SURVEY)["faults"] == [], (game, width)
            assert not page.evaluate(OUT_OF_ORDER), (game, width)
    page.set_viewport_size({"width": 844, "height": 390})
    assert table.button("Hint").bounding_box()["x"] < 100


@pytest.mark.parametrize(("theme", "screen"), list(zip(["Dark", "Light"], ZOOMED, strict=True)))
def test_the_dialog_passes_axe_and_scrolls_when_zoomed(open_page, theme, screen):
    table = sit_down(open_page, DEAL)
    table.page.set_viewport_size({"width": screen[0], "height": screen[1]})
    dialog = open_settings(table)
    dialog.get_by_label(theme).check()
    assert axe.violations(table.page) == []
    assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    dialog.get_by_label("Selects it").check()
    expect(dialog.get_by_label("Selects it")).to_be_in_viewport()


def test_a_hidden_clock_still_runs_and_can_be_paused(open_page):
    table = sit_down(open_page, DEAL)
    table.page.locator(".open-menu").click()
    table.button("Settings").click()
    with table.page.expect_response("**/api/batches"):
        table.page.get_by_role("switch", name="Clock and moves").uncheck()
    table.reload()
    table.play("s")
    figures = table.page.locator(".figures")
    expect(table.figure("clock")).not_to_have_text("0:00")
    expect(figures).to_have_text("Base 9 Pause", use_inner_text=True)
    table.press("Pause")
    expect(figures).to_have_text("Base 9 Paused", use_inner_text=True)
    table.press("Paused")
    expect(table.button("Pause")).to_have_attribute("aria-pressed", "false")
