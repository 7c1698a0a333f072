"""While a card is hidden, a move is judged by what could be seen."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import woodwave
from tests.support.reviewed import moves_of, slipping
from woodwave.coaching.advice import next_move
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.summary import headline, summary
from woodwave.coaching.reviews.turns import turns_from
from woodwave.rules.modes import Mode

GAMES = Path(__file__).with_name("games")


def turns_in(position, moves):
    return turns_from(position, moves, position.game.default_mode, build_first=True, stock_seen=False)


def games_marked(player):
    deals = [woodwave.deal("wood", number) for number in range(1, 13)]
    reviews = [woodwave.review(deal, moves_of(player, deal)) for deal in deals]
    return sum(any(mark.grade != "fine" for mark in marks) for marks in reviews)


def test_a_good_move_is_not_blamed_for_how_the_stock_lies():
    position = woodwave.parse((GAMES / "wood-1565-layout.txt").read_text(encoding="utf-8"))
    [played], [turned] = (woodwave.review(position, [move]) for move in ("w-t5", "s"))
    assert (played.grade, played.better) == ("fine", None)
    assert played.chance > turned.chance


def test_a_lost_game_gets_a_better_move_with_its_reason_and_worth():
    position = woodwave.deal("wood", 1610)
    moves = (GAMES / "wood-1610-moves.txt").read_text(encoding="utf-8").split()
    marks = woodwave.review(position, moves)
    assert [str(mark.move) for mark in marks] == moves
    [(number, mistake)] = [each for each in enumerate(marks, 1) if each[1].grade != "fine"]
    assert (number, mistake.grade, str(mistake.better)) == (10, "mistake", "s")
    assert mistake.reason.startswith("Keeps column 3 empty")
    instead = woodwave.review(position, [*moves[:9], "s"])[-1]
    assert instead.chance - mistake.chance == pytest.approx(mistake.cost, abs=0.005)
    assert headline(marks).startswith("The cards weighed most")


@pytest.mark.parametrize("game", ["wood", "blondes-and-brunettes", "canfield", "scorpion"])
def test_a_mark_is_the_same_however_the_unturned_cards_lie(game):
    def verdict(mark):
        return mark.grade, mark.before, mark.chance, mark.better, mark.reason, mark.why_lost

    random, grades = Random(1), set()
    for number in range(1, 20):
        deal = woodwave.deal(game, number)
        moves = moves_of(slipping(beginner, number, 0.3), deal)[:12]
        for turn in turns_in(deal, moves):
            [mark] = judge([turn])
            [again] = woodwave.review(turn.before.sample(random), [turn.move], build_first=False)
            assert verdict(again) == verdict(mark)
            grades.add(mark.grade)
        if "mistake" in grades:
            break
    assert grades == {"fine", "mistake"}


def test_a_careless_players_moves_are_marked_and_the_coachs_are_not():
    assert games_marked(next_move) == 0
    assert games_marked(slipping(beginner, 1, 0.3)) >= 3


def test_luck_and_costs_add_up_to_the_change_in_chance():
    deal = woodwave.deal("wood", 8)
    moves = moves_of(beginner, deal)
    marks = woodwave.review(deal, moves)
    for turn, (mark, following) in zip(turns_in(deal, moves), pairwise(marks), strict=False):
        assert mark.cost >= 0
        assert not mark.luck or turn.after.unseen != turn.before.unseen
        assert mark.before - mark.cost + mark.luck == pytest.approx(following.before, abs=0.02)
    change = sum(mark.luck - mark.cost for mark in marks)
    assert change < -0.3
    assert marks[0].before + change == pytest.approx(marks[-1].chance, abs=0.05)


def test_a_switch_of_mode_is_neither_luck_nor_a_mistake():
    [first] = turns_in(woodwave.deal("wood", 1610), ["s"])
    [second] = turns_from(first.after.sample(Random(1)), ["s"], Mode.SAFE, build_first=True, stock_seen=False)
    before, after = judge([first, second])
    assert after.by_switch > 0.1
    assert before.chance + before.luck + after.by_switch == pytest.approx(after.before)
    assert "Switching the building mode was worth" in summary([before, after])


def test_a_mistake_that_locks_the_reserve_says_so():
    deal = woodwave.deal("wood", 4)
    marks = woodwave.review(deal, moves_of(beginner, deal))
    [(number, mistake)] = [each for each in enumerate(marks, 1) if each[1].why_lost]
    assert "the 8 of spades can never leave the reserve" in mistake.why_lost
    assert f"The game could not be won after move {number}." in summary(marks)


def test_the_reason_speaks_of_the_card_that_was_played():
    deal = woodwave.deal("blondes-and-brunettes", 1)
    moves = moves_of(beginner, deal)[:62]
    assert "4 of spades" in turns_in(deal, moves)[-1].before[moves[-1].source][-1].name
    assert woodwave.review(deal, moves)[-1].reason.startswith("Leaves the black 4 in column 3 rather than")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("wood", ["s"]), "takes a position from deal or parse, not str"),
        ((woodwave.deal("wood", 1), None), "takes a list of moves, not NoneType"),
        ((woodwave.deal("wood", 1), b"s s"), "takes a list of moves, not bytes"),
        ((woodwave.deal("wood", 1), ["s", 7]), "Move 2: '7' is not a move"),
        ((woodwave.deal("wood", 1), ["s", "r1-t1"]), "Move 2, r1-t1: "),
        ((woodwave.deal("wood", 1), ["s"], "never"), "no building mode 'never'"),
        ((woodwave.deal("flow", 1), ["r1-t1", *["t1-t2", "t2-t1"] * 5000]), "at most 10,000 moves"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(woodwave.WoodwaveError, match=cause):
        woodwave.review(*arguments)


def test_an_automatic_move_in_the_list_is_named_as_the_cause():
    position = woodwave.deal("freecell", 2)
    with pytest.raises(woodwave.IllegalMoveError, match="Leave out the automatic moves"):
        woodwave.review(position, woodwave.solve(position, 60).moves)
