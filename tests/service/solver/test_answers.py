import threading

from woodwave.service.solver.answers import start_verdicts
from woodwave.solving import analysis

# Proving this takes far more nodes than a search does between two looks at the clock.
LOST = ("wood", 5, "always")


def test_a_deal_that_the_clock_cut_short_gets_no_verdict_to_store(monkeypatch):
    assert start_verdicts([LOST], threading.Event()) == ["lost"]
    monkeypatch.setattr(analysis, "MOST_SECONDS", 1e-6)
    assert start_verdicts([LOST, LOST], threading.Event()) == []
