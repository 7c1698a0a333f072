import re
from collections import Counter

import pytest

import woodwave
from woodwave.solving.surveys.confidence_interval import winnable_interval
from woodwave.web.pages.win_rates import surveys


def test_every_game_is_surveyed_on_a_thousand_deals_and_wood_in_every_mode():
    assert {survey["game"].slug for survey in surveys()} == set(woodwave.GAME_NAMES)
    assert {survey["auto"] for survey in surveys() if survey["game"].slug == "wood"} == {
        "always",
        "safe",
        "off",
    }
    for survey in surveys():
        counts = Counter({verdict: survey[verdict] for verdict in woodwave.Verdict})
        assert counts.total() == survey["deals"] >= 1000
        assert f"--deals 1-{survey['deals']}" in survey["command"]
        assert survey["interval"] == pytest.approx(winnable_interval(counts))


def test_the_page_gives_each_figure_with_its_command(client):
    page = re.sub("</?span>", "", client.get("/win-rates").text)
    for survey in surveys():
        assert f"{survey['winnable']:,} of {survey['deals']:,}" in page
        assert survey["command"] in page
    assert "35.258%" in page
