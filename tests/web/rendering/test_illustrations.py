"""The pictures on the site must agree with the rules and with the deck."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files
from itertools import combinations

import pytest
from markupsafe import Markup

from tests.support.descriptions import described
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

# It has no page or picture of its own, and mixes keys as no built-in game does.
TRIAL = described(
    """title = "Trial"
    extends = "spider-2-suits"
    columns = { face_down = [0, 1, 0, 2, 0, 1, 0, 2, 0, 1], lift = "run", gap = "king" }
    """,
    "trial",
)

each_game = pytest.mark.parametrize("game", [*GAMES.values(), TRIAL], ids=str)


@cache
def drawn_for(game):
    """A game's rules page, with the examples and the tables that it drew."""
    examples, tables = [], []

    def example(*arguments):
        examples.append(Example(*arguments))
        return examples[-1]

    def table(position, areas):
        tables.append((position, areas))
        return table_picture(position, areas)

    templates = _templates.overlay(cache_size=50)
    templates.globals = {**templates.globals, "Example": example, "table_picture": table}
    return templates.get_template("rules.html").render(game=game), examples, tables


def staged(game, example):
    """A deal with the example's piles put into it, and the move that the example shows."""
    (source_name, held), (target_name, under) = example.source, example.target
    source, target = game.piles_of(KINDS[source_name])[0], game.piles_of(KINDS[target_name])[-1]
    dealt = deal(game, 1)
    piles = {pile: dealt[pile] for pile in game.piles}
    if example.spare:
        cells, columns = example.spare
        piles |= dict.fromkeys(game.cells[cells:], read_cards("KS"))
        piles |= dict.fromkeys(game.cells[:cells] + game.columns[1 : 1 + columns], ())
    piles |= {source: read_cards(held), target: read_cards(under)}
    hidden = [{source: held, target: under}.get(column, "").count("<") for column in game.columns]
    position = Position.of(game, piles, EXAMPLE_BASE if game.deals_base else dealt.base, hidden)
    return position, Move(source, target, example.count)


@each_game
def test_the_rules_agree_with_every_example(game):
    page, examples, _ = drawn_for(game)
    assert len(examples) == page.count('<figure class="example') > 0
    for example in examples:
        objection = objections.objection(*staged(game, example))
        assert (objection is None) == example.allowed, f"{example}: {objection}"
        shown = Counter(read_cards(f"{example.source[1]} {example.target[1]}"))
        assert shown <= Counter(game.pack), f"{example} has cards that the pack has not"


@each_game
def test_automatic_building_is_explained_where_there_is_any(game):
    assert ('id="automatic-building"' in drawn_for(game)[0]) == game.has_modes


@pytest.mark.parametrize(
    ("slug", "said", "unsaid"),
    [
        ("canfield", "turn three cards onto the waste", "no coach"),
        ("canfield-draw-1", "turn one card onto the waste", "The waste is left to you"),
        ("freecell-2-cells", "Two places to put a card aside. They begin empty.", "Microsoft"),
        ("bakers-game", "doubled for each empty column", "other colour"),
        ("eight-off", "Eight places to put a card aside. The deal fills four of them.", "doubled"),
        ("seahaven-towers", "Ten piles. Each is dealt five cards.", "Any card can start"),
        ("scorpion", "the bottom three cards of each lie face down", "one rank higher"),
        ("klondike", "Only the last card of each is face up.", "base card"),
        ("klondike", "it goes up again after your next move, unless", "no take-backs"),
        ("wood", "Take-backs need automatic building set to Safe or Off.", "goes up again"),
        ("klondike-draw-3", "turn three cards onto the waste", "no coach"),
        ("yukon", "The last five cards of each are face up", "It can come from another column"),
        ("spider", "The stock is enough for five such deals.", "Eight piles to finish"),
        ("spider", "The suits differ, so the 3 must move alone.", "Automatic building"),
        ("spider-2-suits", "only spades and hearts, with four of each card", "every card is a spade"),
        ("spider-1-suit", "every card is a spade, with eight of each rank", "of any suit"),
        ("forty-thieves", "Each suit fills two foundations.", "Moving runs"),
    ],
)
def test_a_page_says_what_its_description_does(slug, said, unsaid):
    text = Markup(drawn_for(GAMES[slug])[0]).striptags()
    assert said in text
    assert unsaid not in text


@each_game
def test_the_overview_shows_every_pile_and_none_overlaps(game):
    position, areas = drawn_for(game)[2][0]
    assert position.game == game
    assert sorted(area.kind for area in areas) == sorted({pile.kind for pile in game.piles})
    for one, other in combinations([table_picture(position, [area]) for area in areas], 2):
        assert all(
            abs(a.x - b.x) >= illustrations.CARD_WIDTH or abs(a.y - b.y) >= illustrations.CARD_HEIGHT
            for a in one.sprites
            for b in other.sprites
        )


def test_every_card_drawn_is_in_the_deck():
    pages = [
        _templates.get_template("home.html").render(days=[]),
        *(drawn_for(game)[0] for game in GAMES.values()),
    ]
    deck = (files("woodwave.web") / "static" / "deck.svg").read_text(encoding="utf-8")
    used = set(re.findall(r'deck\.svg#([^"]+)"', "".join(pages)))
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
