"""FreeCell's search, against a plain search over the rules and against what players know of the deals."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

import woodwave
from tests.support.exhaustive import exhaustive_verdict
from tests.support.freecell import first_shorter_line, thorough_verdict
from woodwave.rules.cards import PACK, SUITS
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.searches.freecell.least_moves import lower_bound
from woodwave.solving.solver import find_line

GAME = GAMES["freecell"]
AMPLE_SECONDS = 120
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def cramped(seed, level):
    """A position with about so many ranks home, the cells nearly full, and the lowest cards deep."""
    random = Random(seed)
    heights = {suit: level + random.randint(0, 1) for suit in SUITS}
    homes = [[card for card in PACK if card.suit == suit and card.rank <= heights[suit]] for suit in SUITS]
    rest = [card for card in PACK if card.rank > heights[card.suit]]
    random.shuffle(rest)
    held = [[rest.pop()] for _ in range(random.choice((3, 4, 4, 4, 4, 4)))]
    rest.sort(key=lambda card: card.rank > level + 2)
    width = len(GAME.columns)
    piles = [
        *homes,
        *held,
        *[[]] * (len(GAME.cells) - len(held)),
        *(rest[first::width] for first in range(width)),
    ]
    return Position.of(GAME, dict(zip(GAME.piles, piles, strict=True)))


@cache
def small_positions():
    """Endings, and earlier positions in which there is little to try: the plain search is slow."""
    early = (cramped(seed, level=seed % 5) for seed in range(2_000))
    confined = (position for position in early if thorough_verdict(position, Mode.OFF, room=20) != "unknown")
    return [*(cramped(seed, level=9 + seed % 2) for seed in range(45)), *islice(confined, 110)]


@pytest.mark.parametrize("mode", Mode)
def test_verdicts_equal_an_exhaustive_search(mode):
    counts = Counter()
    for index, position in enumerate(small_positions()):
        # Half are taken as they stand, with any building still due.
        build_first = index % 4 < 2
        if expected := exhaustive_verdict(position, mode, build_first, limit=300):
            result = woodwave.solve(position, AMPLE_SECONDS, mode, build_first=build_first)
            assert result.verdict == expected, position
            assert build_first or thorough_verdict(position, mode) == expected, position
            counts[expected] += 1
    assert min(counts["winnable"], counts["lost"]) >= 40, counts


@pytest.mark.parametrize("number", LOST_DEALS)
def test_the_known_lost_deals_are_lost(number):
    assert woodwave.solve(woodwave.deal("freecell", number), AMPLE_SECONDS, "off").verdict == "lost"


def test_microsofts_deal_minus_2_is_lost():
    columns = [[rank + suit for rank in ranks] for ranks in ("AKQJT98", "765432") for suit in "SHDC"]
    position = woodwave.parse(
        "\n".join(f"t{number}: {' '.join(cards)}" for number, cards in enumerate(columns, 1)), "freecell"
    )
    assert woodwave.solve(position, AMPLE_SECONDS).verdict == "lost"


@pytest.mark.parametrize("mode", Mode)
def test_the_beam_finds_a_short_win_and_the_bound_never_passes_it(mode):
    start = woodwave.deal("freecell", 617)
    line = find_line(start, mode, Budget())[1]
    short = first_shorter_line(line)
    assert short.position.won
    assert len(list(short.moves())) < len(list(line.moves()))
    counted = [turn.move.target.kind is not Kind.FOUNDATION for turn in short.turns]
    bounds = {turn: lower_bound(short.before(turn)) for turn in range(len(counted))}
    assert all(bound <= sum(counted[turn:]) for turn, bound in bounds.items())
    assert bounds[0] > sum(counted) / 2


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("number", [1, 617])
def test_well_known_deals_are_won_by_a_short_line(number, mode):
    result = woodwave.solve(woodwave.deal("freecell", number), AMPLE_SECONDS, mode)
    assert result.verdict == "winnable"
    assert len(result.moves) < 110


def test_the_complete_search_wins_whole_deals_by_itself():
    assert {thorough_verdict(woodwave.deal("freecell", number), Mode.OFF) for number in range(1, 21)} == {
        "winnable"
    }


def test_a_sweep_finds_only_11982_lost_among_its_neighbours():
    numbers = range(11_900, 12_100)
    found = dict(zip(numbers, search_for(GAME).sweep(GAME, numbers, Mode.OFF, Budget()), strict=True))
    assert {number: row[0] for number, row in found.items() if row[0] != "winnable"} == {11982: "lost"}


def test_a_search_that_runs_out_of_nodes_stops_and_does_not_know():
    budget = Budget(nodes=5_000)
    assert search_for(GAME).run(Line(woodwave.deal("freecell", 11982), Mode.OFF), budget) == "unknown"
    assert budget.nodes_used < 5_100
