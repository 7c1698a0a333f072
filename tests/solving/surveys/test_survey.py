from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, islice

import pytest

from tests.support.descriptions import described
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.solving.searches import search_for
from woodwave.solving.solver import SolverFaultError
from woodwave.solving.surveys.confidence_interval import winnable_interval
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.surveys.workers import in_batches, local_workers
from woodwave.solving.verdicts import Verdict

GAME = GAMES["wave-motion"]
WINNABLE_DEAL, LOST_DEAL = 1, 3


def test_batches_stream_in_order_from_an_endless_supply():
    with ThreadPoolExecutor(3) as executor:
        numbers = chain.from_iterable(in_batches(list, count(), executor, 3))
        assert list(islice(numbers, 50_000)) == list(range(50_000))


@pytest.mark.parametrize(
    ("numbers", "replay_all"), [([LOST_DEAL], False), ([WINNABLE_DEAL, LOST_DEAL], True)]
)
def test_a_sweeps_false_win_is_caught(monkeypatch, numbers, replay_all):
    monkeypatch.setattr(
        search_for(GAME), "sweep", lambda _game, deals, *_: [(Verdict.WINNABLE, 1)] * len(deals)
    )
    with pytest.raises(SolverFaultError, match=f"wave-motion {LOST_DEAL} "):
        Survey(GAME, Mode.OFF, 60, replay_all).decide(numbers)


def test_deals_that_no_sweep_decides_get_a_search_of_their_own(monkeypatch):
    survey = Survey(GAME, Mode.OFF, 60)
    swept = survey.decide([WINNABLE_DEAL, LOST_DEAL])
    assert [row.verdict for row in swept] == ["winnable", "lost"]
    monkeypatch.setattr(search_for(GAME), "sweep", lambda *_: None)
    assert survey.decide([WINNABLE_DEAL, LOST_DEAL]) == swept


def test_another_process_surveys_an_own_game_by_its_rules_and_not_by_its_name():
    own = described('title = "Mine"\nextends = "freecell"\ncells.count = 2', name="freecell")
    survey, numbers = Survey(own, Mode.OFF, 60), range(1, 31)
    with local_workers(survey.load, 2) as executor:
        verdicts = [row.verdict for rows in survey.run(numbers, executor, 2) for row in rows]
    alike = Survey(GAMES["freecell-2-cells"], Mode.OFF, 60).decide(list(numbers))
    assert verdicts == [row.verdict for row in alike]
    assert "lost" in verdicts


@pytest.mark.parametrize(
    ("counts", "interval"),
    [
        ((50, 50, 0), (0.4038, 0.5962)),
        ((10, 0, 0), (0.7225, 1)),
        ((0, 0, 9), (0, 1)),
        ((50, 10, 40), (0.4038, 0.9448)),
    ],
)
def test_the_interval_is_wilsons_widened_by_the_undecided(counts, interval):
    found = winnable_interval(Counter(dict(zip(Verdict, counts, strict=True))))
    assert found == pytest.approx(interval, abs=1e-4)
