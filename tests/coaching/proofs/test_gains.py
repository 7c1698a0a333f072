from itertools import pairwise
from random import Random

import pytest

import woodwave
from tests.coaching.proofs.calls import may_circle, outline, way_to_progress, work_left
from tests.support.descriptions import described, random_game
from tests.support.positions import arranged, random_walk
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_no_move_adds_to_the_work_left(game):
    changes = {
        work_left(after) - work_left(before)
        for number in (1, 2, 3)
        for before, after in pairwise(random_walk(game, number))
    }
    assert min(changes) < 0
    assert max(changes) <= 0


@pytest.mark.parametrize(("mode", "circles"), [(Mode.ALWAYS, True), (Mode.SAFE, False)])
def test_a_take_back_may_circle_if_building_would_undo_it(mode, circles):
    position = arranged("wood", f1="AH 2S 3H", t1="4S", w="2C")
    assert may_circle(position, parse_move("f1-t1"), mode) == circles


@pytest.mark.parametrize(("third", "circles"), [("8H", False), ("8C", True)])
def test_a_redeal_may_circle_unless_the_next_pass_offers_a_card(third, circles):
    position = arranged("canfield", t1="9S", t2="9C", t3="KD", t4="KH", w=f"2C 3C {third} 4C 5C")
    assert may_circle(position, USE_STOCK, Mode.OFF) == circles


def test_shuffling_cards_is_no_progress():
    assert way_to_progress(arranged("wood", t1="9S 8H", t2="9C"), Mode.OFF) == ()
    way = way_to_progress(arranged("wood", f1="AH 2S", t1="3H 2C", t2="3D", r1="9C"), Mode.OFF)
    assert [str(move) for move in way] == ["t2-f1"]


def test_no_move_adds_to_the_work_left_in_a_random_game():
    for game in (random_game(Random(seed)) for seed in range(150)):
        walk = random_walk(game, 1, game.default_mode, 30)
        assert all(work_left(after) <= work_left(before) for before, after in pairwise(walk)), (
            game.description
        )


def test_equal_piles_are_counted_in_an_outline():
    game = described('title = "Two packs"\nextends = "freecell"\ndecks = 2\nsuits = 2')
    assert outline(arranged(game, t1="KS", t2="KS", c1="KS")) != outline(
        arranged(game, t1="KS", c1="KS", c2="KS")
    )


def test_columns_keep_their_places_in_an_outline_while_the_stock_is_to_be_dealt_on_them():
    assert outline(arranged("scorpion", t1="KS", s="QS")) != outline(arranged("scorpion", t2="KS", s="QS"))
    assert outline(arranged("scorpion", t1="KS")) == outline(arranged("scorpion", t2="KS"))


def test_what_lies_on_the_foundations_counts_in_an_outline_but_not_their_order():
    rest = {"t1": "3S", "t2": "3C"}
    one = arranged("wood", f1="AS 2H", f2="AC 2D", **rest)
    assert outline(one) == outline(arranged("wood", f2="AS 2H", f1="AC 2D", **rest))
    assert outline(one) != outline(arranged("wood", f1="AS 2D", f2="AC 2H", **rest))
