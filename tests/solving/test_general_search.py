"""The search for any description, against a plain search over the rules."""

from collections import Counter
from random import Random

import pytest

from tests.support.descriptions import described, random_game
from tests.support.endgames import random_endgame
from tests.support.exhaustive import exhaustive_verdict
from tests.support.lent_memory import most_borrowed_for
from tests.support.positions import arranged
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import NODE_LIMIT, NODES_USED, Budget
from woodwave.solving.general_search import SEARCH, GeneralSearch
from woodwave.solving.general_search.attempts import Attempt, attempts_for
from woodwave.solving.general_search.reductions import Reductions, reductions_for
from woodwave.solving.general_search.tuning import new_tuning
from woodwave.solving.job import FIND_SHORTER
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON
from woodwave.solving.kernel.compiler import on_compiling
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
# Only a few of its endgames have tidy columns.
CRAMPED_WOOD = CRAMPED[3]

# The same for games that take cards back.
TAKING_BACK = [
    described(f'title = "Cramped"\nextends = "{parent}"\ncolumns = {{ {columns}, face_down = [] }}\n{more}')
    for parent, columns, more in [
        *[("klondike", "cards = [1, 1, 1]", ""), ("klondike-draw-3", "cards = [1, 1, 1]", "")] * 2,
        *[("yukon", "cards = [13, 13, 13, 13]", ""), ("yukon", "cards = [17, 17, 18]", "")] * 2,
        ("klondike", 'cards = [1, 1], gap = "any"', ""),
        ("klondike", 'cards = [1, 1, 1], gap = "none", build = "any"', "reserves.cards = [3]"),
        ("klondike", 'cards = [1, 1, 1], lift = "supermove"', "cells.count = 1"),
        ("klondike", 'cards = [1, 1, 1], gap = "waste"', "stock.redeal = false"),
        ("klondike-draw-3", 'cards = [1, 1, 1], lift = "card"', ""),
        ("klondike-draw-3", 'cards = [1, 1], gap = "any"', "reserves.cards = [3]"),
        ("yukon", 'cards = [26, 26], gap = "any"', ""),
    ]
]
NO_REDUCTIONS = Reductions(*[False] * len(Reductions._fields))
# A job reads its budget's memory, so the budget must outlive it.
NEVER_STOPPED = Budget()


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


class OneAttempt(GeneralSearch):
    def __init__(self, attempt):
        super().__init__()
        self.attempt = attempt

    def tuning(self, game):
        return new_tuning(game, {self.attempt.mode: [self.attempt]})


def outcome_of(attempt, position, nodes):
    job = OneAttempt(attempt).new_job(Line(position, attempt.mode), NEVER_STOPPED)
    job["meter"][NODE_LIMIT] = nodes
    SEARCH.unit(job)
    return job["outcome"], job["meter"][NODES_USED]


def reductions_used(position, mode):
    game, used = position.game, reductions_for(position.game, mode)
    piles = [position[column] for column in game.columns]
    faults = (game.column_order.run_length(cards, position.base) < len(cards) for cards in piles)
    return used._replace(sorts_tidy_piles=False) if any(position.hidden) or any(faults) else used


def test_larger_losses_under_every_reduction_are_losses_without_any():
    confirmed = Counter()
    for position, mode in losses(CRAMPED * 40 + [CRAMPED_WOOD] * 60, most_left=40):
        outcome, _ = outcome_of(Attempt(position.game, mode, NO_REDUCTIONS), position, 10_000)
        assert outcome != WON, f"{position.game.description} under {mode} from\n{position}"
        confirmed.update(reductions_used(position, mode)._asdict() if outcome == LOST else {})
    assert min(confirmed[name] for name in set(Reductions._fields) - FOR_TAKE_BACKS) >= 5, confirmed


FOR_TAKE_BACKS = {
    "sends_spent_cards",
    "holds_take_backs",
    "clears_hosts_first",
    "uses_stock_at_once",
    "rotates_groups",
}


def late_position(game, random):
    """Random endgames have few runs, so a built-in game is taken from near the end of a real win."""
    if game not in GAMES.values():
        return random_endgame(game, random, most_left=random.choice([28, 40]))
    line = Line(deal(game, random.randint(1, 10**6)), Mode.OFF)
    SEARCH.run(line, Budget(nodes=2000))
    return line.before(len(line.turns) // random.randint(2, 4))


def first_proof_of_loss(game, random):
    """Where random play first comes to a position that some attempt calls lost, with that attempt."""
    position = late_position(game, random)
    proofs = [each for each in attempts_for(game, Mode.OFF) if each.proves_loss]
    for _ in range(8):
        if position.won:
            break
        for proof in proofs:
            if outcome_of(proof, position, 2000)[0] == LOST:
                yield position, proof
                return
        for _ in range(3):
            if moves := position.legal_moves():
                position = position.play(random.choice(moves))


def test_losses_where_cards_are_taken_back_are_losses_without_any_reduction():
    mattered = dict.fromkeys([*FOR_TAKE_BACKS, "forgets_hosts", "tests_deadlock", "turning one"], 0)
    games = [*TAKING_BACK, *(GAMES[name] for name in ("klondike", "klondike-draw-3", "yukon", "yukon"))]
    for seed, game in enumerate(games * 20):
        for position, proof in first_proof_of_loss(game, Random(seed)):
            outcome, _ = outcome_of(Attempt(game, Mode.OFF, NO_REDUCTIONS), position, 5000)
            assert outcome != WON, f"{proof} from\n{position}"
            mattered["turning one"] += outcome == LOST and proof.game is not game
            for name in mattered.keys() & set(Reductions._fields) if outcome == LOST else ():
                less = proof._replace(reductions=proof.reductions._replace(**{name: False}))
                mattered[name] += outcome_of(less, position, 2000) != outcome_of(proof, position, 2000)
    assert min(mattered.values()) >= 1, mattered


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", ["klondike", "klondike-draw-3", "yukon"])
def test_take_backs_do_not_keep_it_from_deciding_most_deals_at_once(name, mode):
    verdicts = [verdict_on(build(deal(name, number), mode)[0], mode, 20_000) for number in range(1, 11)]
    assert verdicts.count("unknown") <= 4


@pytest.mark.parametrize("name", GAMES)
def test_it_wins_a_whole_deal_of_every_built_in_game(name):
    mode = GAMES[name].default_mode
    starts = (build(deal(name, number), mode)[0] for number in range(1, 60))
    assert any(verdict_on(start, mode, SEARCH.quick_nodes) == "winnable" for start in starts)


def test_a_group_is_not_lost_for_having_its_host_on_top_of_it():
    game = described(
        'title = "Narrow"\nextends = "yukon"\ncolumns = { cards = [17, 17, 18], face_down = [] }'
    )
    ranks = {"H": "A2345678", "S": "A2345", "D": "A23456789TJ", "C": "A23456"}
    up = {f"f{n}": " ".join(rank + suit for rank in ranks[suit]) for n, suit in enumerate(ranks, 1)}
    long = "9S KS KD QC TH 9C QS JH TS 6S 8C 8S TC 9H"
    assert (
        verdict_on(arranged(game, **up, t1="KC QD JS 7C 7S", t2=long, t3="KH JC QH"), Mode.OFF) == "winnable"
    )


def job_in(room, name, number, nodes):
    job = SEARCH.new_job(Line(deal(name, number), Mode.OFF), NEVER_STOPPED)
    job["solver"]["room"], job["meter"][NODE_LIMIT] = room, nodes
    return job


@pytest.mark.parametrize("room", [100_000, 1_500_000, 4_000_000])
@pytest.mark.parametrize(("name", "number"), [("freecell", 11_982), ("forty-thieves", 3), ("yukon", 1)])
def test_it_keeps_to_its_room(name, number, room):
    assert most_borrowed_for(job_in(room, name, number, nodes=200_000)) <= room


@pytest.mark.parametrize("name", ["klondike", "spider"])
def test_a_small_budget_takes_little_room(name):
    assert 0 < most_borrowed_for(job_in(10**9, name, 1, nodes=1000)) < 4_000_000


def test_it_has_no_attempt_at_a_shorter_line():
    job = job_in(10**7, "klondike", 1, nodes=1000)
    job["task"] = FIND_SHORTER
    SEARCH.unit(job)
    assert (job["outcome"], job["meter"][NODES_USED]) == (LOST, 0)


def test_a_spent_budget_or_a_full_table_is_no_loss():
    start, budget = deal("freecell", 11_982), Budget(nodes=500)
    assert SEARCH.run(Line(start, Mode.OFF), budget) == "unknown"
    assert 500 < budget.nodes_used < 600
    assert verdict_on(start, Mode.OFF, nodes=10**7) == "lost"
    job = job_in(1_500_000, "freecell", 11_982, nodes=10**7)
    SEARCH.unit(job)
    assert job["outcome"] == UNKNOWN
    assert job["meter"][NODES_USED] > 0


def test_a_new_description_needs_no_compiling():
    verdict_on(deal("wood", 1), Mode.SAFE, nodes=1)
    game = described('title = "Wider"\nextends = "wood"\ncolumns = { cards = [1, 1, 1, 1, 1, 1, 1, 1, 1] }')
    with on_compiling(lambda: pytest.fail("It was compiled again.")):
        assert verdict_on(deal(game, 1), Mode.SAFE) == "winnable"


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
