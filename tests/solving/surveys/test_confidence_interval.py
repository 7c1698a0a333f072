import random
from collections import Counter
from functools import cache

import pytest

from woodwave.solving.surveys.confidence_interval import difference_interval, share_interval


@pytest.mark.parametrize(
    ("counts", "published", "places"),
    [((1, 7, 21), (-0.517, -0.026), 3), ((6, 16, 161), (-0.1240, -0.0054), 4)],
    ids=["bentur_2009", "cavo_2012"],
)
def test_a_difference_has_the_published_interval(counts, published, places):
    """Both are worked examples of the R package contingencytables."""
    assert tuple(round(end, places) for end in difference_interval(*counts)) == published


@pytest.mark.parametrize("deals", [1, 10, 10**9])
def test_players_who_never_differ_may_do_so_as_often_as_a_thing_never_seen(deals):
    most = share_interval(0, deals)[1]
    assert difference_interval(0, 0, deals) == pytest.approx((-most, most), rel=1e-6)


@pytest.mark.parametrize("deals", [1, 2, 9])
def test_every_interval_holds_its_estimate_and_is_mirrored_for_the_other_player(deals):
    for first in range(deals + 1):
        for second in range(deals + 1 - first):
            low, high = difference_interval(first, second, deals)
            assert -1 <= low <= (first - second) / deals <= high <= 1
            assert low < high
            assert difference_interval(second, first, deals) == (-high, -low)


@pytest.mark.parametrize(
    ("deals", "only_first", "only_second"),
    [(20, 0.3, 0.1), (100, 0.02, 0), (100, 0.01, 0.01), (200, 0.5, 0.02)],
)
def test_the_interval_holds_the_true_difference_in_19_surveys_of_20(deals, only_first, only_second):
    dice, interval, surveys, held = random.Random(1), cache(difference_interval), 2000, 0
    for _ in range(surveys):
        counts = Counter(
            dice.choices("12=", (only_first, only_second, 1 - only_first - only_second), k=deals)
        )
        low, high = interval(counts["1"], counts["2"], deals)
        held += low <= only_first - only_second <= high
    assert held / surveys >= 0.935
