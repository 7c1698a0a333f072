import re
from argparse import Namespace
from collections import Counter

import pytest

import woodwave
from tools import win_rates as tool
from woodwave.rules.games import GAMES
from woodwave.solving.surveys.confidence_interval import share_interval, winnable_interval
from woodwave.web.pages.win_rates import figures_file, rows
from woodwave.web.rendering.templates import render


def test_every_game_is_surveyed_and_wood_in_every_mode():
    assert {row.game.slug for row in rows()} == set(woodwave.GAME_NAMES)
    assert {row.auto for row in rows() if row.game.slug == "wood"} == {"always", "safe", "off"}
    for row in rows():
        solver = row.surveys["solver"]
        counts = Counter({verdict: solver[verdict] for verdict in woodwave.Verdict})
        assert counts.total() == solver["deals"] >= 40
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
    assert "75.0% can be won (Jerry Bryan)" in page
    assert page.count("Coach and solver") == 8


def test_published_figures_stand_under_their_game_with_their_credit(client):
    articles = client.get("/win-rates").text.split("<article>")[1:]
    by_title = {re.search(r"<h3>([^<]+)", article)[1].strip(): article for article in articles}
    assert "81.945% ± 0.084 can be won (Blake and Gent" in by_title["Klondike, draw three"]
    assert "36.97% (Bjarnason, Fern and Tadepalli, 2009)" in by_title["Klondike, draw three"]
    assert "48.7% of 306 games, with no undo (Steve Brown)" in by_title["Spider"]
    assert "Published" not in by_title["Spider, one suit"]


def test_a_solver_that_left_many_deals_undecided_is_not_passed_off_as_the_truth():
    def page(unknown):
        row = rows()[0]
        solver = row.surveys["solver"] | {"deals": 1000, "unknown": unknown}
        return render("win_rates.html", rows=[row._replace(surveys={"solver": solver})]).body.decode()

    assert "The solver left 40.0% undecided, so many more deals may be winnable" in page(400)
    assert "may be winnable" not in page(20)


def test_the_tool_replaces_one_figure_and_keeps_the_rest(tmp_path, monkeypatch):
    before = figures_file(GAMES["wood"]).read_text(encoding="utf-8")
    copy = tmp_path / "win_rates.json"
    monkeypatch.setattr(tool, "figures_file", lambda _: copy)
    old = rows()[1].surveys["beginner"]
    tool.save(GAMES["wood"], rows()[1].auto, "beginner", old | {"won": -1})
    after = copy.read_text(encoding="utf-8")
    assert after.replace('"won": -1,', f'"won": {old["won"]},') == before != after


def test_the_tool_repeats_a_games_surveys_and_adds_a_row_only_for_a_game_that_is_named():
    def planned(*games, auto=None):
        asked = Namespace(games=games, auto=auto, player=None, deals=None)
        return [(game.slug, mode, player) for game, mode, player, _ in tool.surveys(asked)]

    assert planned() == [(row.game.slug, row.auto, player) for row in rows() for player in row.surveys]
    assert {slug for slug, _, _ in planned(auto="always")} == {"wood"}
    assert planned("freecell", auto="always") == [
        ("freecell", "always", each) for each in ("beginner", "solver")
    ]
