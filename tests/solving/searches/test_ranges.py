"""A game is given to a tuned search by its rules, and only if that search is right for them."""

import subprocess
import sys

import pytest

from tests.support.descriptions import described
from woodwave.rules.games import GAMES
from woodwave.solving.searches import search_for
from woodwave.solving.searches.ranges import RANGES, tuned_search_for


def variant(parent, change="", name="trial"):
    return described(f'title = "Trial"\nextends = "{parent}"\n{change}', name)


def columns_of(*cards):
    return f"columns.cards = {list(cards)}"


def test_every_tuned_search_has_a_game_and_the_general_one_has_the_rest():
    searches = {slug: tuned_search_for(game.description) for slug, game in GAMES.items()}
    general = {GAMES[slug].parent or slug for slug, search in searches.items() if search is None}
    assert set(searches.values()) == {*RANGES, None}
    assert general == {"klondike", "yukon", "spider", "forty-thieves"}


@pytest.mark.parametrize(
    ("parent", "change", "search"),
    [
        ("wood", columns_of(*[1] * 9), "wood"),
        ("wood", 'auto = "off"\nreserves.cards = [6]', "wood"),
        ("wave-motion", "reserves.build = true", "flow"),
        ("canfield", "stock.turn = 2", "canfield"),
        ("freecell", 'cells.count = 0\ncolumns.gap = "king"', "freecell"),
    ],
)
def test_a_variant_within_a_range_gets_that_search(parent, change, search):
    assert tuned_search_for(variant(parent, change).description) == search


NEAR_MISSES = {
    "wood": [
        columns_of(*[1] * 10),
        columns_of(*[2] * 8),
        "reserves.cards = [11]",
        "reserves.cards = [5, 5]",
        "reserves.cards = []",
        'reserves.to = "anywhere"',
        'columns.gap = "any"',
        'columns.lift = "run"',
        'foundations.build = "suit"',
        "foundations.take_back = false",
        "stock.turn = 2",
        "stock.redeal = true",
        "stock.over_gaps = false",
        "cells.count = 1",
        "decks = 1",
        "suits = 2",
    ],
    "blondes-and-brunettes": [
        columns_of(*[1] * 8),
        'columns.refill = ["stock", "waste"]',
        "foundations.take_back = true",
    ],
    "canfield": [
        columns_of(*[1] * 5),
        "stock.redeal = false",
        "columns.refill = []",
        'columns.lift = "card"',
        'reserves.to = "foundations"',
        "foundations.take_back = true",
    ],
    "freecell": [
        columns_of(*[5] * 8, 4, 4, 4),
        columns_of(*[6] * 8),
        f"columns.face_down = {[1] * 8}",
        'columns.build = "any"',
        'columns.lift = "run"',
        'columns.gap = "none"',
        'foundations.build = "alternating"',
        "foundations.take_back = true",
        "suits = 2",
    ],
    "wave-motion": [columns_of(*[0] * 7), "reserves.cards = [13, 13, 13, 13]", 'columns.gap = "king"'],
    "flow": [columns_of(*[0] * 9), 'columns.lift = "card"'],
    "scorpion": ['columns.gap = "any"', "stock.over_gaps = false", "suits = 1"],
}


@pytest.mark.parametrize(
    ("parent", "change"), [(parent, change) for parent, changes in NEAR_MISSES.items() for change in changes]
)
def test_a_near_miss_gets_no_tuned_search(parent, change):
    assert tuned_search_for(variant(parent, change).description) is None


def test_a_game_gets_the_search_for_its_rules_whatever_its_name():
    assert search_for(variant("flow", name="wood")) is search_for(GAMES["flow"])
    general = search_for(variant("flow", 'columns.lift = "card"', name="flow"))
    assert type(general).__module__.startswith("woodwave.solving.general_search")


def test_asking_loads_no_compiled_code():
    asking = "import sys, woodwave.solving.searches.ranges; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", asking], check=False).returncode == 0
