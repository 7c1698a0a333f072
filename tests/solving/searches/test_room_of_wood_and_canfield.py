"""How much memory the searches of Wood, Blondes and Brunettes, and Canfield borrow."""

import pytest

from tests.support.lent_memory import most_borrowed_for
from woodwave.rules.automatic import build
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.kernel.budget import UNKNOWN
from woodwave.solving.line import Line
from woodwave.solving.search import ROOM_TO_ADVISE
from woodwave.solving.searches import search_for

HARD_DEALS = [("wood", 7), ("blondes-and-brunettes", 7), ("canfield", 34)]


def searched(name, number, nodes, room):
    """The finished job, and the most bytes that were in use at once."""
    game, budget = GAMES[name], Budget(nodes=nodes)
    job = search_for(game).new_job(Line(build(deal(game, number), Mode.ALWAYS)[0], Mode.ALWAYS), budget)
    job["solver"]["room"] = room
    return job, most_borrowed_for(job)


@pytest.mark.parametrize(("name", "number"), HARD_DEALS)
@pytest.mark.parametrize("room", [130_000, 200_000])
def test_a_search_keeps_to_its_room_and_then_claims_nothing(name, number, room):
    job, most = searched(name, number, 100_000, room)
    assert most <= room
    assert job["outcome"] == UNKNOWN


@pytest.mark.parametrize(("name", "number"), HARD_DEALS)
def test_few_nodes_take_little_room(name, number):
    assert searched(name, number, 1_000, ROOM_TO_ADVISE)[1] < 1_000_000
