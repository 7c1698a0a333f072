from hypothesis import given
from hypothesis import strategies as st

from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.schedule import LEARNT, MOST_KEPT, Standing, after_answer, merged

ONE = Exercise("one", "1")
MINUTE = 60_000
DAY = 24 * 60 * MINUTE

exercises = st.builds(Exercise, st.sampled_from("abc"), st.sampled_from("12"))
histories = st.lists(st.builds(Standing, st.integers(0, 3), st.integers(0, LEARNT), exercises), max_size=5)


def test_a_miss_comes_back_three_times_at_growing_intervals():
    standing = after_answer(None, ONE, is_right=False, now=0)
    for wait in (10 * MINUTE, DAY, 7 * DAY):
        due = standing.tried_at + wait
        assert after_answer(standing, ONE, is_right=True, now=due - 1) == standing
        assert standing.is_due(due)
        standing = after_answer(standing, ONE, is_right=True, now=due)
    assert not standing.is_due(1000 * DAY)


def test_a_first_try_that_is_right_is_learnt_until_it_is_missed_even_by_a_slow_clock():
    learnt = after_answer(None, ONE, is_right=True, now=DAY)
    assert learnt.level == LEARNT
    assert [each.level for each in merged([learnt, after_answer(learnt, ONE, is_right=False, now=0)])] == [0]


@given(histories, histories, histories)
def test_merging_is_commutative_associative_and_idempotent(a, b, c):
    assert merged(a + b) == merged(b + a) == merged(merged(a + b) + b)
    assert merged(merged(a + b) + c) == merged(a + merged(b + c))
    assert sorted(each.exercise.code for each in merged(a)) == sorted({each.exercise.code for each in a})


def test_only_the_latest_are_kept():
    many = [Standing(time, 0, Exercise(str(time), "1")) for time in range(MOST_KEPT + 2)]
    assert merged(many) == many[2:]
