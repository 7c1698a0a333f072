from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import pytest

import woodwave
from tests.support.claims import ABOUT_THE_TABLE, Witness
from tests.support.coached import coached_game
from tests.support.positions import random_walk
from tests.support.reasons import fact_for
from tests.support.winning_lines import WINNING_LINES
from woodwave import Sight
from woodwave.coaching.advice import advise, next_move
from woodwave.coaching.models import has_coach, has_model
from woodwave.rules.automatic import build
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode

TABLES = [
    (slug, mode)
    for slug, game in GAMES.items()
    if has_coach(game)
    # A variant differs from its parent in no way that depends on the mode.
    for mode in (Mode if game.has_modes and not game.parent else [Mode.OFF])
]
WITH_HIDDEN_CARDS = [(slug, mode) for slug, mode in TABLES if has_model(GAMES[slug])]
OPEN = [table for table in TABLES if table not in WITH_HIDDEN_CARDS]


def all_of(advice):
    return advice.move, advice.chance, advice.options, advice.reason


def sample_positions(game, mode):
    return islice(random_walk(game, 2, mode, 60), 0, None, 12)


@pytest.mark.parametrize(("game", "mode"), WITH_HIDDEN_CARDS, ids=str)
def test_reshuffling_the_hidden_cards_changes_nothing(game, mode):
    random, reshuffled = Random(1), 0
    for position in sample_positions(game, mode):
        other = Sight.of(position, mode).sample(random)
        reshuffled += other != position
        advice, again = (woodwave.coach(each, mode, build_first=False) for each in (position, other))
        assert all_of(advice) == all_of(again)
    assert reshuffled


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=str)
def test_the_options_cover_every_move_and_begin_with_the_advice(game, mode):
    for position in islice(sample_positions(game, mode), 3):
        advice = woodwave.coach(position, mode, build_first=False)
        assert next_move(Sight.of(position, mode)) == advice.move
        if advice.move:
            chances = [0.5 if chance is None else chance for _, chance in advice.options]
            moves = [move for choice in advice.choices for move in (choice.move, *choice.equals)]
            assert advice.options[0] == (advice.move, advice.chance)
            assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)
            assert sorted(map(str, moves)) == sorted(map(str, position.legal_moves()))


@pytest.mark.parametrize("build_first", [True, False])
@pytest.mark.parametrize(("game", "mode"), WITH_HIDDEN_CARDS, ids=str)
def test_following_the_advice_ends_the_game_and_each_reason_is_true(game, mode, build_first):
    steps = list(coached_game(woodwave.deal(game, 1 + build_first), mode, build_first=build_first))
    for position, advice in steps[:-1:3]:
        choice = advice.choices[0]
        if (fact := fact_for(advice._sight, choice, [choice])).claim in ABOUT_THE_TABLE:
            assert Witness(position, mode, choice.plan, fact).agrees(), f"{advice.reason}\n{position}"
    end, advice = steps[-1]
    assert (advice.chance, advice.options) == (end.won, [])


@pytest.mark.parametrize("game", ["canfield", "klondike", "klondike-draw-3"])
@pytest.mark.parametrize("mode", Mode)
def test_the_advice_ends_the_game_for_one_who_never_says_that_the_stock_was_seen(game, mode):
    redeals = 0
    for number in range(1, 5):
        for position, advice in coached_game(woodwave.deal(game, number), mode, remembers=False):
            redeals += str(advice.move) == "s" and not position["s"]
    assert redeals


@pytest.mark.parametrize(("game", "mode"), OPEN, ids=str)
def test_with_no_card_hidden_the_advice_wins_a_winnable_deal(game, mode):
    steps = list(coached_game(woodwave.deal(game, WINNING_LINES[game][0]), mode))
    assert {advice.chance for _, advice in steps} == {1}
    assert steps[-1][0].won


def test_with_no_card_hidden_the_advice_ends_a_lost_deal():
    steps = list(coached_game(woodwave.deal("wave-motion", 3), Mode.OFF))
    assert {advice.chance for _, advice in steps} == {0}
    assert len(steps) > 1


def test_a_seen_stock_is_known_only_where_it_comes_round_again():
    canfield, wood = woodwave.deal("canfield", 1), woodwave.deal("wood", 1)
    assert woodwave.coach(canfield, stock_seen=True).chance != woodwave.coach(canfield).chance
    assert all_of(woodwave.coach(wood, stock_seen=True)) == all_of(woodwave.coach(wood))


def test_building_that_is_due_comes_first_unless_told_otherwise():
    position = woodwave.deal("freecell", 2)
    built, building = build(position, Mode.SAFE)
    assert woodwave.coach(position, "safe") == advise(Sight.of(built, Mode.SAFE))
    assert woodwave.coach(position, "safe", build_first=False).move == building[0]


def test_earlier_questions_change_no_answer():
    positions = list(sample_positions("wood", Mode.SAFE))
    forward = [all_of(woodwave.coach(position, "safe")) for position in positions]
    # Each thread has a planner of its own, so a new one remembers nothing.
    with ThreadPoolExecutor(1) as thread:
        backward = list(
            thread.map(lambda position: all_of(woodwave.coach(position, "safe")), positions[::-1])
        )
    assert backward[::-1] == forward


def test_a_position_with_no_move_has_no_chance():
    *_, end = random_walk("scorpion", 1)
    assert end.face_down
    assert all_of(woodwave.coach(end)) == (None, 0, [], "No move is left.")


def test_bad_input_is_refused_with_its_cause():
    with pytest.raises(woodwave.WoodwaveError, match="takes a position from deal or parse, not str"):
        woodwave.coach("wood")
    with pytest.raises(woodwave.UnknownModeError, match="sometimes"):
        woodwave.coach(woodwave.deal("wood", 1), auto="sometimes")


def test_the_last_hidden_card_is_known_by_counting_so_the_chance_is_proved():
    position = woodwave.deal("wood", 3)
    for move in woodwave.solve(position, 60, "safe").moves:
        if len(position["s"]) == 1:
            break
        position = position.play(move)
    advice = woodwave.coach(position, "safe")
    assert (advice.chance, advice.is_estimate) == (1, False)
