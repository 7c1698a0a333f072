"""The pictures on the site must agree with the rules and with the deck."""

import re
from importlib.resources import files
from itertools import combinations

import pytest
from jinja2 import Environment, PackageLoader, StrictUndefined

from woodwave import Move, deal
from woodwave.rules.games import GAMES
from woodwave.rules.piles import Kind
from woodwave.web import illustrations
from woodwave.web.illustrations import Area, move_picture, read_cards, table_picture

EXAMPLE = re.compile(
    r'example\(\("(?P<source>[^"]+)", "(?P<held>[^"]+)"\), \("(?P<target>[^"]+)", "(?P<under>[^"]*)"\), '
    r"allowed=(?P<allowed>true|false)(?:, count=(?P<count>\d+))?\)"
)
KINDS = {kind.name.capitalize(): kind for kind in Kind} | dict.fromkeys(
    ["Column", "Build pile"], Kind.TABLEAU
)
# The base rank that a page's examples assume, in the games whose deal sets one.
EXAMPLE_BASE = 9

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


@pytest.fixture
def templates():
    environment = Environment(
        loader=PackageLoader("woodwave.web"), autoescape=True, undefined=StrictUndefined
    )
    environment.globals.update(illustrations.TEMPLATE_GLOBALS, static=str, games=list(GAMES.values()))
    return environment


@each_game
def test_the_rules_agree_with_every_example(templates, game):
    page, _, _ = templates.loader.get_source(templates, f"games/{game}/rules.html")
    examples = list(EXAMPLE.finditer(page))
    assert len(examples) == page.count("call example") > 0

    dealt = deal(game.slug, 1)
    base = EXAMPLE_BASE if game.deals_base else dealt.base
    for example in examples:
        source = game.piles_of(KINDS[example["source"]])[0]
        target = game.piles_of(KINDS[example["target"]])[-1]
        piles = {pile: dealt[pile] for pile in game.piles}
        piles |= {source: read_cards(example["held"]), target: read_cards(example["under"])}
        objection = game.objection(
            game.position(piles, base), Move(source, target, int(example["count"] or 1))
        )
        assert (objection is None) == (example["allowed"] == "true"), f"{example[0]}: {objection}"


@each_game
def test_the_overview_shows_every_pile_and_none_overlaps(templates, game):
    drawn = []

    def record(position, areas):
        drawn.extend(table_picture(position, [area]) for area in areas)
        assert sorted(area.kind for area in areas) == sorted({pile.kind for pile in game.piles})
        return table_picture(position, areas)

    templates.globals["table_picture"] = record
    templates.get_template(f"games/{game}/picture.html").render()

    assert drawn
    for one, other in combinations(drawn, 2):
        assert all(
            abs(a.x - b.x) >= illustrations.CARD_WIDTH or abs(a.y - b.y) >= illustrations.CARD_HEIGHT
            for a in one.sprites
            for b in other.sprites
        )


@pytest.mark.parametrize("name", ["home.html", *(f"games/{slug}/rules.html" for slug in GAMES)])
def test_every_card_drawn_is_in_the_deck(templates, name):
    game = GAMES[name.split("/")[1]] if "/" in name else None
    page = templates.get_template(name).render(game=game, relatives=[])
    deck = (files("woodwave.web") / "static" / "deck.svg").read_text(encoding="utf-8")
    used = set(re.findall(r'deck\.svg#([^"]+)"', page))
    assert used
    assert used <= set(re.findall(r'id="([^"]+)"', deck))


def test_hidden_cards_show_their_backs_and_empty_piles_an_outline():
    areas = [Area("Stock", "s", column=0, y=0), Area("Waste", "w", column=1, y=0)]
    assert [sprite.symbol for sprite in table_picture(deal("wood", 617), areas).sprites] == ["back", None]


def test_a_move_is_described_in_words():
    assert move_picture("KC TH", "JH").description == "the 10 of hearts onto the jack of hearts"
    run = move_picture("3S 2S AS", "", count=2)
    assert run.description == "the 2 of spades and the ace of spades onto an empty pile"
