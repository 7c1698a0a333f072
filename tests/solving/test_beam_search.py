"""The first pass, which only looks for wins. The rules replay each of its lines."""

from random import Random

import pytest

from tests.support.descriptions import described
from tests.support.endgames import random_endgame
from woodwave.rules.automatic import build
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving.beam_search import suits_beam
from woodwave.solving.budget import Budget
from woodwave.solving.general_search import GeneralSearch
from woodwave.solving.general_search.tuning import new_tuning
from woodwave.solving.line import Line


class BeamAlone(GeneralSearch):
    def tuning(self, game):
        return new_tuning(game, {})


def beam_line(position, mode, budget):
    line = Line(position, mode)
    is_won = BeamAlone().run(line, budget) == "winnable"
    assert is_won == line.position.won == bool(line.turns), f"{mode} from\n{position}"
    return line


def wins(game, mode, nodes, deals=8):
    starts = (build(deal(game, number), mode)[0] for number in range(1, deals + 1))
    return sum(beam_line(start, mode, Budget(nodes=nodes)).position.won for start in starts)


@pytest.mark.parametrize(
    ("name", "mode", "nodes", "least"),
    [
        ("spider-1-suit", Mode.OFF, 20_000, 8),
        ("spider-2-suits", Mode.OFF, 150_000, 7),
        ("spider", Mode.OFF, 150_000, 4),
        *(("forty-thieves", mode, 80_000, 1) for mode in Mode),
    ],
)
def test_it_wins_whole_deals_in_few_nodes(name, mode, nodes, least):
    assert wins(name, mode, nodes) >= least


@pytest.mark.parametrize(
    ("parent", "change"),
    [
        ("spider-1-suit", "stock.over_gaps = true"),
        (
            "spider-1-suit",
            'columns = { cards = [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5], face_down = [], gap = "king" }',
        ),
        ("spider-2-suits", 'foundations.takes = "card"'),
        ("forty-thieves", 'stock.turn = 2\ncolumns = { build = "any", lift = "run" }'),
        ("forty-thieves", 'foundations = { base = "drawn", dealt = "all", take_back = true }'),
        ("forty-thieves", 'stock.over_gaps = false\ncolumns = { build = "alternating", lift = "any" }'),
    ],
)
def test_it_wins_other_descriptions_of_the_kind(parent, change):
    game = described(f'title = "Other"\nextends = "{parent}"\n{change}')
    assert wins(game, Mode.SAFE, 100_000, deals=4)


@pytest.mark.parametrize("name", ["spider", "forty-thieves"])
def test_an_endgame_takes_few_nodes(name):
    won = 0
    for seed in range(20):
        budget = Budget()
        won += beam_line(random_endgame(GAMES[name], Random(seed), 20), Mode.OFF, budget).position.won
        assert budget.nodes_used < 2000
    assert won >= 15


def test_the_same_budget_gives_the_same_line():
    first, second = (beam_line(deal("spider-2-suits", 1), Mode.OFF, Budget(nodes=10**6)) for _ in range(2))
    assert first.turns == second.turns != []


@pytest.mark.parametrize("nodes", [16, 100, 3000])
def test_it_leaves_nodes_for_a_proof(nodes):
    budget = Budget(nodes=nodes)
    assert not beam_line(deal("spider", 1), Mode.OFF, budget).turns
    assert 0 < budget.nodes_used < nodes


def test_it_leaves_other_kinds_of_game_alone():
    budget = Budget()
    assert not suits_beam(GAMES["klondike"].description)
    assert not beam_line(deal("wood", 1), Mode.SAFE, budget).turns
    assert budget.nodes_used == 0
