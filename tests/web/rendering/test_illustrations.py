"""The pictures on the site must agree with the rules and with the deck."""

import re
from dataclasses import replace
from importlib.resources import files
from itertools import combinations

import pytest

from woodwave import Move, deal
from woodwave.rules import objections
from woodwave.rules.games import GAMES
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position
from woodwave.web.rendering import illustrations
from woodwave.web.rendering.illustrations import Area, Example, move_picture, read_cards, table_picture
from woodwave.web.rendering.templates import _templates

KINDS = {kind.name.capitalize(): kind for kind in Kind} | dict.fromkeys(
    ["Column", "Build pile"], Kind.TABLEAU
)
# The base rank that a page's examples assume, in the games whose deal sets one.
EXAMPLE_BASE = 9

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


@pytest.fixture
def templates():
    environment = _templates.overlay(cache_size=50)
    environment.globals = {**environment.globals, "static": str}
    return environment


def staged(game, example):
    """A deal with the example's piles put into it, and the move that the example shows."""
    (source_name, held), (target_name, under) = example.source, example.target
    source, target = game.piles_of(KINDS[source_name])[0], game.piles_of(KINDS[target_name])[-1]
    dealt = deal(game, 1)
    piles = {pile: dealt[pile] for pile in game.piles}
    if example.spare:
        cells, columns = example.spare
        piles |= dict.fromkeys(game.piles_of(Kind.CELL)[cells:], read_cards("KS"))
        piles |= dict.fromkeys(game.columns[1 : 1 + columns], ())
    piles |= {source: read_cards(held), target: read_cards(under)}
    hidden = read_cards(" ".join(re.findall(r"<..>", f"{held} {under}")))
    position = Position.of(game, piles, EXAMPLE_BASE if game.deals_base else dealt.base)
    return replace(position, face_down=frozenset(hidden)), Move(source, target, example.count)


@each_game
def test_the_rules_agree_with_every_example(templates, game):
    examples = []

    def record(*arguments):
        examples.append(Example(*arguments))
        return examples[-1]

    templates.globals["Example"] = record
    page = templates.get_template(f"games/{game}/rules.html").render(game=game, relatives=[])
    assert len(examples) == page.count('<figure class="example') > 0

    for example in examples:
        objection = objections.objection(*staged(game, example))
        assert (objection is None) == example.allowed, f"{example}: {objection}"


@each_game
def test_automatic_building_is_explained_where_there_are_foundations(templates, game):
    page = templates.get_template(f"games/{game}/rules.html").render(game=game, relatives=[])
    assert ('id="automatic-building"' in page) == game.has_foundations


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


def test_a_face_down_card_is_neither_shown_nor_named():
    picture = move_picture("<5S> KH", "6S", count=2)
    assert [sprite.symbol for sprite in picture.sprites] == ["back", "large-KH", "large-6S"]
    assert picture.description == "a face-down card and the king of hearts onto the 6 of spades"


def test_a_move_is_described_in_words():
    assert move_picture("KC TH", "JH").description == "the 10 of hearts onto the jack of hearts"
    run = move_picture("3S 2S AS", "", count=2)
    assert run.description == "the 2 of spades and the ace of spades onto an empty pile"
