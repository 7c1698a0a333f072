"""Any description plays as its keys say, and a faulty one names its key."""

import pickle
from collections import Counter
from random import Random

import pytest

import woodwave
from tests.support.descriptions import described, random_game
from tests.support.positions import arranged, codes, random_walk
from woodwave.rules.description_files import to_toml
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.objections import objection

SPIDER = GAMES["spider-1-suit"]
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


@pytest.mark.parametrize("seed", range(60))
def test_a_random_game_keeps_its_cards_and_its_text_and_lists_just_the_moves_allowed(seed):
    game = random_game(Random(seed))
    assert described(to_toml(game.description)) == game == pickle.loads(pickle.dumps(game))
    walk = list(random_walk(game, seed + 1, list(Mode)[seed % 3], length=60))
    for position in walk:
        assert Counter(card for pile in position.piles for card in pile) == Counter(game.pack)
        assert woodwave.parse(str(position), game=game) == position
    end = walk[-1]
    counts = [(pile, count) for pile in game.piles for count in range(1, len(end[pile]) + 1)]
    tried = [Move(source, target, count) for source, count in counts for target in game.piles]
    assert [move for move in (*tried, USE_STOCK) if not objection(end, move)] == end.legal_moves()


def test_piles_are_dealt_row_by_row_past_those_that_are_full():
    drawn = list(zip(*woodwave.deal("freecell", 1).piles[8:], strict=False))
    position = woodwave.deal("klondike", 1)
    assert (position["t1"], position["t2"]) == (drawn[0][:1], (drawn[0][1], drawn[0][7]))
    assert position.hidden == (0, 1, 2, 3, 4, 5, 6)
    assert codes(woodwave.deal("eight-off", 1)["c1"]) == "6S"


def test_of_two_equal_cards_only_the_one_that_lies_face_down_is_hidden():
    position = arranged(SPIDER, t1="<5S> 5S")
    assert codes(position.visible(SPIDER.columns[0])) == "None 5S"
    assert "t1: <5S> 5S" in str(position)
    assert codes(position.face_down) == "5S"


def test_a_finished_suit_goes_up_as_part_of_the_move_or_the_deal():
    for after in (
        arranged(SPIDER, t1=f"<4S> {KING_TO_TWO}", t2="AS").play("t2-t1"),
        arranged(SPIDER, t1=f"<4S> {KING_TO_TWO}", s="AS", **{f"t{n}": "9S" for n in range(2, 11)}).play("s"),
    ):
        assert (codes(after["f1"][:2]), codes(after["t1"]), after.face_down) == ("AS 2S", "4S", set())


def test_the_stock_waits_for_gaps_to_be_filled_unless_too_few_cards_are_left():
    assert "Fill every" in objection(arranged(SPIDER, t1=KING_TO_TWO, s="AS"), USE_STOCK)
    assert objection(arranged(SPIDER, t1="KS QS", s="AS"), USE_STOCK) is None


def test_gaps_that_take_only_kings_carry_no_run():
    cells = {f"c{n}": "2D" for n in range(1, 5)}
    with pytest.raises(woodwave.IllegalMoveError, match=r"Only 1 card .* you have no empty cells\.$"):
        arranged("seahaven-towers", t1="8S 7S", t2="9S", **cells).play("t1-t2x2")
    assert arranged("bakers-game", t1="8S 7S", t2="9S", **cells).play("t1-t2x2")["t1"] == ()


def test_safe_building_waits_for_just_the_cards_that_could_be_built_on_a_card():
    piles = {"f1": "AS 2S", "f2": "AH 2H", "f3": "AD 2D", "t1": "3S", "t2": "2C"}
    any_suit = described('title = "Any"\nextends = "freecell"\ncolumns.build = "any"')
    assert codes(arranged("freecell", **piles).automatic_moves()) == "t1-f1"
    assert arranged(any_suit, **piles).automatic_moves() == []
    assert codes(arranged("bakers-game", f1="AS 2S", t1="3S", t2="KH").automatic_moves()) == "t1-f1"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("colums.cards = [1]", "no key 'colums'. The nearest is columns"),
        ("stock.trun = 3", "The nearest is stock.turn"),
        ('decks = "2"', 'decks may be 1 or 2, not "2"'),
        ("decks = true", "decks may be 1 or 2, not true"),
        ("stock = 3", "stock must be a table"),
        ("columns.cards = 9", "columns.cards may be a list"),
        ('columns.gap = "kings"', '"any", "king", "waste" or "none"'),
        ("cells.count = 9", "cells.count may be a whole number from 0 to 8"),
        (f"columns.cards = {[1] * 17}", "1 to 16 columns"),
        ("columns.cards = [50, 50]", "take 118 cards, but the pack has 104"),
        ("columns.face_down = [0]", "columns.face_down must have a number for each of the 8"),
        (f"columns.face_down = {[1] * 8}", "a top card is face up"),
        ('stock.to = "columns"', 'columns.gap is "waste", but the game has no waste'),
        ('goal = "suits"', 'foundations.build must be "suit" with goal = "suits"'),
        ('deal = ["columns"]', 'deal must name "reserves"'),
        ("suits = 1", 'cannot be "alternating" with suits = 1'),
        ("decks = ", "is not TOML"),
    ],
)
def test_a_faulty_file_names_itself_and_the_key(lines, cause):
    with pytest.raises(woodwave.DescriptionError, match=r"^trial\.toml") as raised:
        described(f'title = "Trial"\nextends = "wood"\n{lines}')
    assert cause in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_a_game_of_its_own_even_under_a_built_in_name(tmp_path, encoding):
    lines = f'title = "Bois\xa0à neuf"\r\nextends = "wood"\r\ncolumns.cards = {[1] * 9}\r\n'
    (tmp_path / "wood.toml").write_bytes(lines.encode(encoding))
    game = woodwave.load_game(tmp_path / "wood.toml")
    position = woodwave.deal(game, 617)
    assert (game.title, len(game.columns), game != GAMES["wood"]) == ("Bois\xa0à neuf", 9, True)
    assert woodwave.parse(str(position), game=game) == position
    with pytest.raises(woodwave.LayoutError, match="give its description too"):
        woodwave.parse(str(position).replace("game: wood", "game: mine"))
