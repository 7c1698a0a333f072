"""Searches keep within a job's room, and take no more than its nodes can use."""

from bisect import bisect

import pytest

import woodwave
from tests.support.lent_memory import most_borrowed_for
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.job import DECIDE, FIND_SHORTER
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON
from woodwave.solving.line import Line
from woodwave.solving.search import ROOM_TO_ADVISE, ROOM_TO_SOLVE
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line

DEALS = [("wave-motion", 23, LOST), ("flow", 26, WON), ("scorpion", 5, WON), ("freecell", 11982, LOST)]


def outcome_and_bytes(line, room, nodes=None, task=DECIDE, attempt=0):
    budget = Budget(nodes=nodes)
    job = search_for(line.start.game).new_job(line, budget)
    job["solver"]["room"], job["task"], job["attempt"] = room, task, attempt
    taken = most_borrowed_for(job)
    return job["outcome"], taken


@pytest.mark.parametrize(("name", "number", "truth"), DEALS)
def test_a_search_keeps_within_its_room_and_does_not_know_without_enough(name, number, truth):
    line = Line(woodwave.deal(name, number), Mode.OFF)

    def decides(room):
        outcome, taken = outcome_and_bytes(line, room)
        assert outcome in (truth, UNKNOWN)
        assert taken <= room
        return outcome == truth

    assert 0 < bisect(range(ROOM_TO_ADVISE), False, key=decides) < ROOM_TO_ADVISE


@pytest.mark.parametrize(("name", "number"), [deal[:2] for deal in DEALS])
def test_a_search_of_few_nodes_takes_little(name, number):
    line = Line(woodwave.deal(name, number), Mode.OFF)
    assert outcome_and_bytes(line, ROOM_TO_SOLVE, nodes=1_000)[1] < 3_000_000


@pytest.mark.parametrize("name", ["wave-motion", "flow", "scorpion"])
def test_a_search_with_no_way_to_shorten_has_no_attempt(name):
    line = Line(woodwave.deal(name, 5), Mode.OFF)
    assert outcome_and_bytes(line, ROOM_TO_SOLVE, task=FIND_SHORTER)[0] == LOST


def test_freecells_attempts_to_shorten_end_when_a_beam_outgrows_the_room():
    line, room = find_line(woodwave.deal("freecell", 617), Mode.OFF, Budget())[1], 8_000_000
    attempts = [outcome_and_bytes(line, room, task=FIND_SHORTER, attempt=attempt) for attempt in range(6)]
    assert (attempts[2][0], attempts[-1][0]) == (WON, LOST)
    assert max(taken for _, taken in attempts) <= room
