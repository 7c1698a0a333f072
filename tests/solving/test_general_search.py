"""The search for any description, against a plain search over the rules."""

from collections import Counter
from random import Random

import pytest

from tests.support.descriptions import described, random_game
from tests.support.endgames import random_endgame
from tests.support.exhaustive import exhaustive_verdict
from tests.support.positions import arranged
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving import general_search
from woodwave.solving.budget import Budget
from woodwave.solving.general_search import SEARCH, best_first
from woodwave.solving.general_search.reductions import Reductions, reductions_for
from woodwave.solving.line import Line

# Between them these have every reduction, and so little room that it is easy to lose.
CRAMPED = [
    described(f'title = "Cramped"\nextends = "{parent}"\ncolumns = {{ {columns} }}')
    for parent, columns in [
        ("canfield-draw-1", "cards = [1, 1]"),
        ("canfield-draw-1", 'cards = [1, 1, 1], gap = "king", refill = []'),
        ("canfield", "cards = [1, 1]"),
        ("wood", "cards = [1, 1]"),
        ("flow", "cards = [0, 0, 0, 0]"),
        ("wave-motion", "cards = [0, 0, 0, 0]"),
    ]
]


def verdict_on(position, mode, nodes=100_000):
    line = Line(position, mode)
    verdict = SEARCH.run(line, Budget(nodes=nodes))
    assert line.position.won == (verdict == "winnable"), f"under {mode} from\n{position}"
    return verdict


def first_loss(game, mode, random, most_left):
    """Where random play throws away a win, if it does. An unsound reduction would cry loss too soon."""
    position = random_endgame(game, random, most_left)
    for _ in range(12):
        verdict = "won" if position.won else verdict_on(position, mode, nodes=3000)
        if verdict != "winnable":
            return position if verdict == "lost" else None
        position, _ = play_turn(position, random.choice(position.legal_moves()), mode)
    return None


def losses(games, most_left):
    for seed, game in enumerate(games):
        random = Random(seed)
        mode = random.choice(list(Mode)) if game.has_modes else Mode.OFF
        if position := first_loss(game, mode, random, most_left):
            yield position, mode


def test_small_losses_of_random_descriptions_are_losses_to_a_plain_search():
    confirmed = Counter()
    games = [random_game(Random(seed), small=seed % 3 > 0) for seed in range(300)]
    for position, mode in losses(games + CRAMPED * 10, most_left=20):
        verdict = exhaustive_verdict(position, mode, build_first=False, limit=100, sorts_piles=False)
        assert verdict != "winnable", f"{position.game.description} under {mode} from\n{position}"
        confirmed[mode] += verdict == "lost"
    assert min(confirmed[mode] for mode in Mode) >= 5


def test_larger_losses_under_every_reduction_are_losses_without_any(monkeypatch):
    confirmed = Counter()
    found = list(losses(CRAMPED * 40, most_left=40))
    none = Reductions(*[False] * len(Reductions._fields))
    monkeypatch.setattr(general_search, "reductions_for", lambda *_: none)
    for position, mode in found:
        verdict = verdict_on(position, mode, nodes=10_000)
        assert verdict != "winnable", f"{position.game.description} under {mode} from\n{position}"
        confirmed.update(reductions_for(position, mode)._asdict() if verdict == "lost" else {})
    assert min(confirmed[name] for name in Reductions._fields) >= 5, confirmed


@pytest.mark.parametrize("name", GAMES)
def test_it_wins_a_whole_deal_of_every_built_in_game(name):
    mode = GAMES[name].default_mode
    starts = (build(deal(name, number), mode)[0] for number in range(1, 60))
    assert any(verdict_on(start, mode, SEARCH.quick_nodes) == "winnable" for start in starts)


def test_a_spent_budget_or_a_full_table_is_no_loss(monkeypatch):
    start, budget = deal("freecell", 11_982), Budget(nodes=500)
    assert SEARCH.run(Line(start, Mode.OFF), budget) == "unknown"
    assert 500 < budget.nodes_used < 600
    assert verdict_on(start, Mode.OFF, nodes=10**7) == "lost"
    monkeypatch.setattr(best_first, "_MEMORY", 100_000)
    assert verdict_on(start, Mode.OFF, nodes=10**7) == "unknown"


def test_a_new_description_needs_no_compiling():
    verdict_on(deal("wood", 1), Mode.SAFE, nodes=1)
    game = described('title = "Wider"\nextends = "wood"\ncolumns = { cards = [1, 1, 1, 1, 1, 1, 1, 1, 1] }')
    assert verdict_on(deal(game, 1), Mode.SAFE) == "winnable"
    assert len(best_first.search.signatures) == 1


def test_a_safe_card_is_kept_down_where_the_gap_that_it_leaves_would_lose():
    game = described(
        'title = "No gaps"\nstock.over_gaps = false\n'
        'columns = { cards = [1, 1], build = "suit", lift = "card", gap = "none" }'
    )
    ranks = {"C": "A23456789TJQK", "D": "A23456789TJQK", "H": "A23456789TJQ", "S": "A23456789"}
    up = {f"f{n}": " ".join(rank + suit for rank in ranks[suit]) for n, suit in enumerate(ranks, 1)}
    position = arranged(game, **up, t1="KH", t2="KS QS", s="TS JS")
    assert verdict_on(position.play("t1-f3"), Mode.OFF) == "lost"
    assert verdict_on(position, Mode.OFF) == "winnable"
