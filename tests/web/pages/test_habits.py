"""The costliest habit on the statistics page, and the advice that it links to."""

import re

import pytest

from woodwave.coaching.themes import themes_of
from woodwave.rules.games import GAMES
from woodwave.storage.coaching import summaries
from woodwave.storage.coaching.summaries import Standing


def test_every_theme_has_a_passage_of_its_own_on_the_rules_page(client):
    for game in GAMES.values():
        page = client.get(f"/{game}/rules").text
        for theme in themes_of(game):
            [passage] = re.findall(
                rf'id="{theme}">\s*<dt>{theme.label}</dt>\s*<dd>(.*?)</dd>', page, re.DOTALL
            )
            assert re.fullmatch(rf"{re.escape(theme.advice)} [A-Z].*\.", passage)


@pytest.mark.parametrize(("costs", "improves"), [([0.3] * 10 + [0.1] * 10, True), ([0.2] * 5, False)])
def test_progress_names_the_habit_with_its_advice_and_practice(client, monkeypatch, costs, improves):
    client.new_game("wood", leaving=client.play(client.open("/wood/617"), "s")["id"])
    results = [
        Standing("wood", "always", False, False, True, 0.27, None, {"early-gap": cost}, 0.07)
        for cost in costs
    ]
    monkeypatch.setattr(summaries, "standings", lambda *_: results)
    page = client.get("/statistics").text
    for words in (
        "about 27 wins in every 100 games",
        "About 7 of these come from leaving games that you could still win.",
        "Spending an empty column too soon",
        "20 wins in every 100",
        '"/wood/rules#early-gap"',
        '"/practice?of=wood&amp;theme=early-gap"',
    ):
        assert words in page
    assert ("the cost fell from 30 to 10" in page, "no clear change" in page) == (improves, False)
