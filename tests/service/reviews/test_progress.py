import pytest

from woodwave.service.reviews import findings
from woodwave.service.reviews.progress import Progress
from woodwave.storage.coaching.summaries import Standing

REVIEWED = Standing(
    "wood", "always", won=False, helped=False, is_reviewed=True, cost=0.1, coach_won=True, habits={}
)


def test_bars_group_games_from_the_newest_back():
    shown = Progress.of([REVIEWED._replace(cost=number / 100) for number in range(41)])
    assert (shown.bars[0], shown.bars[1], shown.bars[-1], len(shown.bars)) == ((2, 0), (3, 3), (3, 39), 14)
    assert (shown.given_away.overall.games, shown.given_away.trend) == (40, "worse")


def test_wins_are_compared_only_where_the_coachs_result_is_known():
    won = REVIEWED._replace(won=True)
    waiting = won._replace(is_reviewed=False, cost=None, coach_won=None)
    shown = Progress.of(
        [REVIEWED, won._replace(helped=True, coach_won=False), won._replace(coach_won=None), waiting]
    )
    assert (shown.deals, shown.wins, shown.wins_with_help, shown.coach_wins, shown.waiting) == (2, 1, 1, 1, 1)


def with_costs(*costs, theme="early-gap"):
    return [REVIEWED._replace(habits={theme: cost, "buried-card": 0.04}) for cost in costs]


def test_the_habit_is_the_one_that_cost_most_in_the_latest_games():
    habit = Progress.of(with_costs(*[1] * 30, theme="early-stock") + with_costs(*[0.2, 0] * 20)).habit
    assert (habit.theme, habit.cost.overall) == ("early-gap", (40, 10))


def test_no_habit_is_named_from_a_few_games_or_for_next_to_nothing():
    waiting = REVIEWED._replace(is_reviewed=False, cost=None)
    assert Progress.of([*with_costs(1, 1, 1, 1), waiting]).habit is None
    assert Progress.of([REVIEWED._replace(habits={"early-gap": 0.004})] * 20).habit is None


def test_a_theme_that_the_game_no_longer_has_is_passed_over():
    assert Progress.of(with_costs(*[1] * 5, theme="bygone")).habit.theme == "buried-card"


@pytest.mark.parametrize(
    ("earlier", "lately", "trend"),
    [
        ([0.3, 0.4] * 5, [0.1, 0] * 5, "better"),
        ([0.1, 0] * 5, [0.3, 0.4] * 5, "worse"),
        ([1] * 4 + [0] * 6, [1] * 2 + [0] * 8, "unclear"),
        ([0.1] * 10, [0.101] * 10, "unclear"),
        ([1] * 9, [0] * 10, None),
    ],
)
def test_a_change_is_told_only_if_it_is_clear(earlier, lately, trend):
    assert Progress.of(with_costs(*earlier, *lately)).habit.cost.trend == trend


def test_small_errors_count_and_the_costliest_of_them_are_practised():
    costs = [(0.02, "early-gap"), (0.03, None), (0.005, "early-gap"), (0.004, "buried-card")]
    marks = [
        {"cursor": cursor, "grade": "fine", "cost": cost, "theme": theme}
        for cursor, (cost, theme) in enumerate(costs)
    ]
    review = {"marks": marks, "costliest": [1, 0, 2]}
    assert findings.cost_by_theme(review) == {"early-gap": 0.025, "buried-card": 0.004}
    assert findings.to_practise(review) == [(1, 0.03, None), (0, 0.02, "early-gap")]


@pytest.mark.parametrize(("left", "told"), [(0.3, 30), (0.05, 0)])
def test_leaving_games_is_told_of_when_it_is_a_good_part_of_the_cost(left, told):
    assert Progress.of([REVIEWED._replace(cost=0.4, chance_left=left)] * 5).by_leaving == told
