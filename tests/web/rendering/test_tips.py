"""The rules pages show measured tips, and only those that hold up."""

import re
from copy import deepcopy

import pytest

from woodwave.rules.games import GAMES
from woodwave.web.rendering import tips
from woodwave.web.rendering.templates import _templates


def tips_on(slug):
    """The text of each item under Tips, by the trial that it names."""
    page = _templates.get_template("rules.html").render(game=GAMES[slug])
    section = page.partition("<h2>Tips</h2>")[2].partition("</section>")[0]
    items = re.findall(r'<li(?: data-trial="(.*?)")?>(.*?)</li>', section, re.DOTALL)
    return {name: re.sub(r"<.*?>", "", text).replace("&nbsp;", " ") for name, text in items}


@pytest.mark.parametrize("slug", ["wood", "wave-motion"])
def test_a_page_shows_the_tips_whose_interval_lies_above_zero(slug):
    holding = {name for name, trial in tips.trials()[slug].items() if trial["interval"][0] > 0}
    assert tips_on(slug).keys() == holding
    assert len(holding) >= 3


@pytest.fixture
def bridge(monkeypatch):
    trials = deepcopy(tips.trials())
    monkeypatch.setattr(tips, "trials", lambda: trials)
    return trials["wave-motion"]["bridge"]


def test_figures_are_deals_in_a_hundred_with_the_interval_rounded_outwards(bridge):
    bridge.update(deals=2000, won_with=618, won_without=538, interval=[0.027, 0.053])
    assert "Wins 31 deals in 100 instead of 27: a gain of 2 to 6." in tips_on("wave-motion")["bridge"]


def test_a_tip_that_stops_holding_up_leaves_the_page(bridge):
    bridge.update(interval=[-0.001, 0.053])
    assert tips_on("wave-motion").keys() == {"free-moves-first", "win-the-pile-back"}
