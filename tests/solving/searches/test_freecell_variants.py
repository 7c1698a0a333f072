"""FreeCell's search on the rest of its family: other cells, columns, building and gaps."""

from collections import Counter
from random import Random

import pytest

import woodwave
from tests.support.descriptions import described
from tests.support.exhaustive import exhaustive_verdict
from tests.support.freecell import first_shorter_line, thorough_verdict
from woodwave.rules.automatic import build
from woodwave.rules.cards import PACK, SUIT_LENGTH, SUITS, Card
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.searches.freecell.least_moves import lower_bound
from woodwave.solving.solver import find_line

RELATIVES = ["freecell-3-cells", "freecell-2-cells", "bakers-game", "eight-off", "seahaven-towers"]


def cramped_ending(random, order, gap):
    """A position of a random game, with about as many cards left as its cells and columns can cope with."""
    width, cells = random.choice([2, 3, 3, 4, 4, 5, 9, 10]), random.choice([0, 1, 1, 2, 3])
    shares = [len(PACK[first::width]) for first in range(width)]
    game = described(
        f'title = "Trial"\ncells.count = {cells}\n'
        f'columns = {{ cards = {shares}, build = "{order}", lift = "supermove", gap = "{gap}" }}'
    )
    left = Counter(random.choices(SUITS, k=2 * width + cells + random.randint(2, 8)))
    piles, rest = {}, []
    for foundation, suit in zip(game.foundations, SUITS, strict=True):
        cards = [Card(rank, suit) for rank in range(1, SUIT_LENGTH + 1)]
        built = max(SUIT_LENGTH - left[suit], 0)
        piles[foundation] = cards[:built]
        rest += cards[built:]
    rest.sort(key=lambda card: card.rank + random.uniform(0, 6))
    piles |= {cell: [rest.pop()] for cell in game.cells if random.random() < 0.5}
    return Position.of(game, piles | {pile: rest[first::width] for first, pile in enumerate(game.columns)})


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("gap", ["any", "king"])
@pytest.mark.parametrize("order", ["alternating", "suit"])
def test_verdicts_equal_an_exhaustive_search(order, gap, mode):
    random, counts = Random(f"{order} {gap} {mode}"), Counter()
    for index in range(100):
        position = cramped_ending(random, order, gap)
        # Half are taken as they stand, with any building still due.
        start = build(position, mode)[0] if index % 2 else position
        if expected := exhaustive_verdict(start, mode, build_first=False, limit=120):
            assert find_line(start, mode, Budget())[0] == thorough_verdict(start, mode) == expected, start
            counts[expected] += 1
    assert min(counts["winnable"], counts["lost"]) >= 6, counts


@pytest.mark.parametrize("mode", [Mode.ALWAYS, Mode.OFF])
@pytest.mark.parametrize("name", RELATIVES)
def test_a_sweep_agrees_with_solving_each_deal(name, mode):
    game, numbers = GAMES[name], range(1, 16)
    swept = search_for(game).sweep(game, numbers, mode, Budget())
    for number, (verdict, nodes) in zip(numbers, swept, strict=True):
        start, budget = build(woodwave.deal(game, number), mode)[0], Budget()
        assert find_line(start, mode, budget)[0] == verdict, number
        assert verdict == "winnable" or budget.nodes_used == nodes, number


@pytest.mark.parametrize(("cells", "published"), [(4, 0.75), (3, 0.289), (2, 0.0425)])
def test_bakers_game_is_won_as_often_as_jerry_bryan_found(cells, published):
    game = described(f'title = "Trial"\nextends = "bakers-game"\ncells.count = {cells}')
    swept = search_for(game).sweep(game, range(1, 1001), Mode.OFF, Budget())
    share = sum(verdict == "winnable" for verdict, _ in swept) / len(swept)
    assert abs(share - published) < 3 * (published * (1 - published) / len(swept)) ** 0.5


@pytest.mark.parametrize("name", ["eight-off", "seahaven-towers"])
def test_the_beam_finds_a_short_win_and_the_bound_never_passes_it(name):
    game = GAMES[name]
    line = find_line(build(woodwave.deal(game, 1), Mode.SAFE)[0], Mode.SAFE, Budget())[1]
    short = first_shorter_line(line)
    assert short.position.won
    assert len(short.turns) < len(line.turns)
    counted = [turn.move.target.kind is not Kind.FOUNDATION for turn in short.turns]
    for turn in range(0, len(counted), 8):
        assert lower_bound(short.before(turn)) <= sum(counted[turn:])
