import re
from collections import Counter

import pytest

import woodwave
from tools import win_rates as tool
from woodwave.solving.surveys.confidence_interval import share_interval, winnable_interval
from woodwave.web.pages.win_rates import rows


def test_every_game_is_surveyed_on_a_thousand_deals_and_wood_in_every_mode():
    assert {row.game.slug for row in rows()} == set(woodwave.GAME_NAMES)
    assert {row.auto for row in rows() if row.game.slug == "wood"} == {"always", "safe", "off"}
    for row in rows():
        solver = row.surveys["solver"]
        counts = Counter({verdict: solver[verdict] for verdict in woodwave.Verdict})
        assert counts.total() == solver["deals"] >= 1000
        assert solver["interval"] == pytest.approx(winnable_interval(counts))
        assert "beginner" in row.surveys
        for player in row.surveys.keys() - {"solver"}:
            survey = row.surveys[player]
            assert survey["won"] + survey["lost"] == survey["deals"]
            assert survey["interval"] == pytest.approx(share_interval(survey["won"], survey["deals"]))


def test_the_page_gives_each_figure_with_its_command(client):
    page = re.sub("</?span>", "", client.get("/win-rates").text)
    for row in rows():
        for player, survey in row.surveys.items():
            won = survey["winnable" if player == "solver" else "won"]
            assert f"The {player} won {won:,} of {survey['deals']:,}" in page
            assert f"--deals 1-{survey['deals']} " in survey["command"] + " "
            assert survey["command"] in page
    assert "35.258%" in page
    assert page.count("Coach and solver") == 3


def test_the_tool_replaces_one_figure_and_keeps_the_rest(tmp_path, monkeypatch):
    before = tool.FILE.read_text(encoding="utf-8")
    monkeypatch.setattr(tool, "FILE", tmp_path / "win_rates.json")
    tool.FILE.write_text(before, encoding="utf-8")
    old = rows()[1].surveys["beginner"]
    tool.save(old | {"won": -1})
    after = tool.FILE.read_text(encoding="utf-8")
    assert after.replace('"won": -1,', f'"won": {old["won"]},') == before != after
