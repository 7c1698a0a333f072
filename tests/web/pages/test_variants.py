"""A variant has all that a game has, and is reached through its parent."""

import re
from datetime import date

import pytest

from woodwave.play.daily import daily_id
from woodwave.rules.games import GAMES
from woodwave.service.preferences import TablePreferences

pytestmark = pytest.mark.postgresql_once

FREECELLS = [
    "freecell",
    "freecell-3-cells",
    "freecell-2-cells",
    "bakers-game",
    "eight-off",
    "seahaven-towers",
]
VARIANTS = {"klondike-draw-3", "spider-2-suits", "spider-1-suit", "canfield-draw-1", *FREECELLS[1:]}


def links_in(page, label):
    return re.findall(r'href="([^"]+)"', page.text.partition(label)[2].partition("</nav>")[0])


def test_the_home_page_has_wood_and_wave_motion_then_the_classics_and_no_variant(client):
    page = client.get("/").text
    tiles = re.findall(r'<a class="mat" href="/([^"]+)"', page)
    assert tiles[:5] == ["wood", "wave-motion", "klondike", "spider", "freecell"]
    assert page.count('class="game-card"') == 5
    assert set(tiles) == set(GAMES) - VARIANTS
    assert [slug for slug in VARIANTS if slug in page] == []


def test_every_table_of_a_family_leads_to_all_of_it(client):
    for slug in ("freecell", "eight-off"):
        page = client.get(f"/{slug}/offline")
        assert links_in(page, 'aria-label="Variants"') == [f"/{each}" for each in FREECELLS]
        assert f'href="/{slug}" aria-current="true"' in page.text
    assert "Variants" not in client.get("/wood/offline").text


def test_the_rules_of_a_parent_and_of_its_variant_link_to_each_other(client):
    assert 'href="/canfield-draw-1/rules"' in client.get("/canfield/rules").text
    assert 'A variant of <a href="/canfield/rules"' in client.get("/canfield-draw-1/rules").text


@pytest.mark.parametrize(
    ("path", "label"), [("/history?game={}", 'aria-label="Filter by game"'), ("/{}/calendar", '"Calendars"')]
)
def test_a_list_of_games_shows_only_the_variants_of_the_family_in_view(client, path, label):
    def offered(slug):
        links = links_in(client.get(path.format(slug)), label)
        return {each for each in VARIANTS if path.format(each) in links}

    assert offered("wood") == set()
    assert offered("freecell") == offered("eight-off") == set(FREECELLS[1:])


def test_every_game_has_its_daily_deal_on_the_daily_page_and_only_main_games_a_picture(client):
    page = client.get("/daily").text
    assert set(re.findall(r'href="/([^"/]+)/daily"', page)) == set(GAMES)
    assert page.count('class="table-picture"') == len(GAMES) - len(VARIANTS)


def test_daily_ids_never_change_and_differ_where_names_start_alike():
    endings = {slug: daily_id(game, date(2026, 3, 1), 1) for slug, game in GAMES.items()}
    assert {slug: each.removeprefix("20260301-0001-4000-8000-") for slug, each in endings.items()} == {
        "wood": "776f6f640000",
        "wave-motion": "776176652d6d",
        "flow": "666c6f770000",
        "blondes-and-brunettes": "626c6f6e6465",
        "canfield": "63616e666965",
        "scorpion": "73636f727069",
        "freecell": "667265656365",
        "canfield-draw-1": "13e27324d5eb",
        "freecell-3-cells": "85c98cad4438",
        "freecell-2-cells": "85c957c708f7",
        "bakers-game": "d003d93f8405",
        "eight-off": "510f1aedd331",
        "seahaven-towers": "d6e838e34400",
        "klondike": "6b6c6f6e6469",
        "klondike-draw-3": "060edee307d8",
        "yukon": "79756b6f6e00",
        "spider": "737069646572",
        "spider-2-suits": "baf7737c02c3",
        "spider-1-suit": "bbb5651d9b11",
        "forty-thieves": "666f7274792d",
    }


def test_a_guide_of_any_game_can_be_marked_as_seen():
    assert TablePreferences(guides_seen=["freecell-3-cells"]).guides_seen == ["freecell-3-cells"]
