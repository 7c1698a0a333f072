from woodwave.service.reviews.progress import Progress
from woodwave.storage.coaching.summaries import Standing

REVIEWED = Standing("wood", "always", won=False, helped=False, is_reviewed=True, cost=0.1, coach_won=True)


def test_bars_group_games_from_the_newest_back():
    shown = Progress.of([REVIEWED._replace(cost=number / 100) for number in range(41)])
    assert (shown.bars[0], shown.bars[1], shown.bars[-1], len(shown.bars)) == ((2, 0), (3, 3), (3, 39), 14)
    assert (shown.lately, shown.earlier) == ((10, 36), (31, 15))


def test_wins_are_compared_only_where_the_coachs_result_is_known():
    won = REVIEWED._replace(won=True)
    waiting = won._replace(is_reviewed=False, cost=None, coach_won=None)
    shown = Progress.of(
        [REVIEWED, won._replace(helped=True, coach_won=False), won._replace(coach_won=None), waiting]
    )
    assert (shown.deals, shown.wins, shown.wins_with_help, shown.coach_wins, shown.waiting) == (2, 1, 1, 1, 1)
