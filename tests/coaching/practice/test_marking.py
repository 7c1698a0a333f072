from collections import Counter
from functools import reduce

import pytest

import woodwave
from tools.practice_positions.choosing import still_sound
from woodwave.coaching import estimates, sight_record
from woodwave.coaching.advice import next_move
from woodwave.coaching.practice.codes import from_code, to_code
from woodwave.coaching.practice.marking import mark_answer, show_answer
from woodwave.coaching.practice.prepared import prepared, puzzles
from woodwave.coaching.practice.waiting_moves import is_waiting, turn_at
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.sight import Sight
from woodwave.coaching.themes import themes_of
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move
from woodwave.solving.searches import solver_for

WOOD, WAVE = prepared("wood")[0].sight, prepared("wave-motion")[0].sight


def finding(sight, *moves):
    return mark_answer(sight, [parse_move(move) for move in moves]).finding


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.parametrize("stock_seen", [False, True])
def test_a_code_holds_the_sight_of_any_game(slug, stock_seen):
    sight = Sight.of(woodwave.deal(slug, 5), Mode.OFF, stock_seen=stock_seen)
    assert from_code(to_code(sight)) == sight


@pytest.mark.parametrize(
    "code",
    ["", "wood.off.1", to_code(WOOD) + "_", to_code(WOOD)[:-1], to_code(WAVE).replace("a.", "_.") + "a"],
)
def test_a_code_of_no_position_is_refused(code):
    with pytest.raises(WoodwaveError, match="not a position"):
        from_code(code)


@pytest.mark.parametrize("slug", [game.slug for game in GAMES.values() if not game.parent])
def test_every_parent_game_has_prepared_positions_of_several_themes(slug):
    themes = Counter(puzzle.theme for puzzle in puzzles(slug))
    assert len(set(prepared(slug))) >= {"wood": 120, "wave-motion": 120}.get(slug, 25)
    assert set(themes) <= set(themes_of(GAMES[slug]))
    assert sum(count >= 3 for count in themes.values()) >= 2


@pytest.mark.parametrize("slug", ["wood", "wave-motion", "klondike", "freecell"])
def test_a_sample_of_the_prepared_positions_still_has_one_best_idea(slug):
    for puzzle in puzzles(slug)[::40]:
        assert still_sound(puzzle) == puzzle


def test_a_tempting_move_is_wrong_though_only_a_share_of_its_drop_is_real():
    for exercise, tempting, _ in puzzles("klondike"):
        assert estimates.real_share(exercise.sight) < 1
        assert mark_answer(exercise.sight, [tempting]).finding == "wrong"


def test_an_answer_in_wave_motion_goes_on_until_the_pile_is_won_back():
    for puzzle in puzzles("wave-motion")[:3]:
        sight, idea = puzzle.exercise.sight, puzzle.answer
        marks = [mark_answer(sight, idea[: made + 1]) for made in range(len(idea))]
        assert {marked.finding for marked in marks} == {"right"}
        assert [marked.goes_on for marked in marks] == [True] * (len(idea) - 1) + [False]
        assert marks[0].reason == "Now win the build pile back."
        assert show_answer(sight, None).line == idea
        end = reduce(lambda before, move: turn_at(before, move).after, idea, sight)
        assert end.stand_in.piles[8:].count(()) >= sight.stand_in.piles[8:].count(())
        with pytest.raises(IllegalMoveError, match="already answers"):
            mark_answer(sight, [*idea, end.legal_moves()[0]])


def test_a_wrong_move_midway_comes_with_the_line_on_which_it_runs_out():
    exercise, _, (first, *_) = puzzles("wave-motion")[2]
    midway = turn_at(exercise.sight, first).after
    marks = {move: mark_answer(exercise.sight, [first, move]) for move in midway.legal_moves()}
    lines = [(move, *marked.line) for move, marked in marks.items() if marked.finding == "wrong"]
    longest = max(lines, key=len)
    assert len(longest) > 1
    assert not reduce(lambda before, move: turn_at(before, move).after, longest, midway).stand_in.won


def test_a_small_error_that_is_tried_again_is_not_praised():
    """Every move of a few positions, each as if it had been the one made."""
    met = set()
    for number in range(1, 9):
        sight = Sight.of(woodwave.deal("yukon", number), Mode.OFF)
        turns = [turn for move in sight.legal_moves() if not is_waiting(turn := turn_at(sight, move))]
        for turn in turns:
            [mark], again = judge([turn]), mark_answer(sight, [turn.move], turn.move)
            assert (again.finding == "wrong") == (mark.cost > 0)
            assert again.is_best or turn.move != mark.best
            if 0 < mark.cost < 0.02 * estimates.real_share(sight):
                met.add(mark_answer(sight, [turn.move]).is_best or "about as good")
                assert mark_answer(sight, [turn.move]).finding == "right"
                assert "coach's move leaves" in again.reason
                assert show_answer(sight, turn.move)[1:3] == (mark.best_reason, mark.best)
    assert met == {"about as good"}


def test_woods_prepared_positions_do_not_all_have_the_same_answer():
    turns_stock = [next_move(exercise.sight).uses_stock for exercise in prepared("wood")]
    assert 0.3 <= sum(turns_stock) / len(turns_stock) <= 0.7


def test_a_wrong_answer_gets_a_reason_and_not_the_best_move():
    assert mark_answer(WOOD, [parse_move("w-t2")])[:3:2] == ("wrong", None)
    assert "The coach's move leaves" in mark_answer(WOOD, [parse_move("w-t2")]).reason
    assert "9 of clubs" in mark_answer(WAVE, [parse_move("r2-t4")]).reason


def test_after_a_waiting_move_the_next_one_is_marked():
    assert finding(WOOD, "t1-t5") == "waiting"
    assert finding(WOOD, "t1-t5", "s") == "right"
    assert finding(WOOD, "t1-t5", "w-t2") == "wrong"


def test_no_move_follows_one_that_shows_a_card():
    with pytest.raises(IllegalMoveError, match="already answers"):
        finding(WOOD, "s", "s")


def test_turning_a_stock_waits_only_if_it_is_known_and_comes_round():
    position = woodwave.deal("canfield", 5)
    assert not is_waiting(turn_at(Sight.of(position, Mode.OFF), USE_STOCK))
    known = Sight(position.game, position.base, Mode.OFF, position.piles, ())
    turn = turn_at(known, USE_STOCK)
    assert is_waiting(
        turn._replace(after=Sight(position.game, position.base, Mode.OFF, position.play("s").piles, ()))
    )


@pytest.mark.parametrize("slug", ["klondike", "klondike-draw-3"])
def test_turning_a_known_stock_waits_though_cards_are_face_down(slug):
    sight = Sight.of(woodwave.deal(slug, 5), Mode.OFF, stock_seen=True)
    assert is_waiting(turn_at(sight, USE_STOCK))


def test_a_move_that_the_solver_cannot_decide_is_neither_right_nor_wrong(monkeypatch):
    sight = Sight.of(woodwave.deal("freecell", 1), Mode.SAFE)
    hurried = solver_for(sight.game).copy()
    hurried["quick_nodes"] = 1
    monkeypatch.setattr(sight_record, "solver_for", lambda _: hurried)
    marked = mark_answer(sight, [parse_move("t1-c1")])
    assert marked.finding == "undecided"
    assert "cannot tell" in marked.reason


@pytest.mark.parametrize("slug", ["wood", "wave-motion"])
def test_every_answer_is_marked_as_a_review_marks_the_move(slug):
    grades = set()
    for sight in (exercise.sight for exercise in prepared(slug)[:4]):
        for turn in (turn_at(sight, move) for move in sight.legal_moves()):
            [mark], marked = judge([turn]), mark_answer(sight, [turn.move])
            grades.add(mark.grade)
            assert marked.finding == "waiting" or (marked.finding == "right") == (mark.grade == "fine")
            if mark.better:
                assert show_answer(sight, turn.move)[:3] == ("shown", mark.reason, mark.better)
                assert marked.finding == "waiting" or mark.why_lost in marked.reason
    assert len(grades) == 2


def test_the_reason_after_a_waiting_move_is_about_the_cards_as_they_then_lie():
    waited = turn_at(WOOD, parse_move("t1-t5")).after
    for move in waited.legal_moves():
        if not is_waiting(turn_at(waited, move)):
            assert mark_answer(WOOD, [parse_move("t1-t5"), move]) == mark_answer(waited, [move])


def test_a_lost_position_has_no_answer():
    lost = turn_at(WAVE, parse_move("r2-t4")).after
    assert finding(lost, "r5-t4") == "undecided"
    assert show_answer(lost, None).best is None
