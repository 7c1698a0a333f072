"""The coach's move is on offer at every step, with a line that can be played."""

import re

import pytest

import woodwave
from tests.support.reviewed import moves_of, slipping
from woodwave.coaching.advice import advise
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.reviews.turns import turns_from
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn
from woodwave.service.reviews.views import review_view


def reviewed(game, number, moves=None, most=None):
    deal = woodwave.deal(game, number)
    moves = moves or moves_of(slipping(beginner, number, 0.1), deal)[:most]
    turns = turns_from(deal, moves, deal.game.default_mode, build_first=True, stock_seen=False)
    return list(zip(turns, judge(turns), strict=True))


def played_out(sight, line):
    """The position before each move, and after the last. It raises at an illegal move."""
    positions = [sight.stand_in]
    for move in line:
        positions.append(play_turn(positions[-1], move, sight.mode)[0])
    return positions


@pytest.mark.parametrize("game", ["wood", "klondike", "canfield"])
def test_with_a_card_hidden_the_best_move_is_the_hints_and_its_line_shows_no_card_on_the_way(game):
    marked = [(turn, mark) for turn, mark in reviewed(game, 2, most=50) if mark.is_estimate]
    for turn, mark in marked:
        hint = advise(turn.before)
        assert mark.best == hint.move
        if not hint.move:
            continue
        assert mark.best_line[0] == mark.best
        assert mark.best_reason == hint.reason if mark.move == mark.best else mark.best_reason
        for position in played_out(turn.before, mark.best_line)[:-1]:
            assert len(Sight.of(position, turn.before.mode).unseen) >= len(turn.before.unseen)
    assert any(mark.grade == "fine" and mark.best != mark.move for _, mark in marked)
    assert any(mark.theme for _, mark in marked)
    assert not any(mark.theme for _, mark in marked if not mark.cost)


def test_with_no_card_hidden_the_best_move_wins_wherever_a_win_is_known():
    grades = set()
    for number in range(1, 9):
        for turn, mark in reviewed("wave-motion", number):
            assert bool(mark.best) == bool(mark.best_reason) == (mark.before == 1)
            if mark.best:
                grades.add(mark.grade)
                assert mark.best_line[0] == mark.best
                assert woodwave.coach(played_out(turn.before, mark.best_line)[-1]).chance == 1
            assert bool(mark.runs_out) == (mark.grade == "loses" and bool(turn.after.legal_moves()))
            assert not played_out(turn.after, mark.runs_out)[-1].won or mark.grade == "fine"
    assert grades == {"fine", "loses"}


def test_a_move_that_only_came_back_is_not_offered():
    first = woodwave.coach(woodwave.deal("wave-motion", 2)).move
    there, back = f"{first.target}-t8", f"t8-{first.target}"
    marks = [mark for _, mark in reviewed("wave-motion", 2, [first, there, back])]
    assert marks[1].best
    assert str(marks[1].best) != there


def test_the_better_line_runs_until_the_card_that_its_reason_names_has_won_a_pile_back():
    deal = woodwave.deal("wave-motion", 1)
    [(turn, mark)] = [each for each in reviewed("wave-motion", 1, moves_of(beginner, deal)) if each[1].better]
    named = re.search(r"before the (.+) wins one back", mark.best_reason)[1]
    end = played_out(turn.before, mark.best_line)[-1]
    assert named in [card.name for column in end.game.columns for card in end[column]]


def test_the_line_of_a_free_move_ends_before_the_next_pile_is_spent():
    lines = [
        mark.best_line
        for number in (1, 2, 12)
        for _, mark in reviewed("wave-motion", number)
        if mark.best_reason.startswith("A free move:")
    ]
    assert lines
    assert max(map(len, lines)) <= 3


def test_a_long_plan_is_played_out_only_so_far():
    turns, marks = zip(*reviewed("spider-1-suit", 1, most=25), strict=True)
    assert max(len(mark.best_line) for mark in marks) > 8
    shown = [mark["best_line"] for mark in review_view(dict(enumerate(turns)), marks)["marks"]]
    assert max(sum(each["move"] != "s" for each in line) for line in shown) == 8
