"""Wood's search, held to an exhaustive search over the rules."""

from collections import Counter
from random import Random
from types import MappingProxyType

import pytest

import woodwave
from tests.support.descriptions import described
from tests.support.exhaustive import exhaustive_verdict
from tests.support.positions import arranged
from tests.support.recorded_wins import each_recorded_win, winnable_positions
from tests.support.wood_layouts import AMPLE_NODES, decide, finished, started
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.play.catalogue import catalogue
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.cards import PACK, RANKS, SUIT_LENGTH, height
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import STOCK, WASTE
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line

WOOD = GAMES["wood"]


def wood_with(columns):
    return described(f'title = "Trial"\nextends = "wood"\ncolumns.cards = {[1] * columns}')


def laid_out(random, heights, in_columns, in_reserve, in_stock, game=WOOD):
    """Foundations of these heights, and the other cards shuffled into place. The waste takes the rest."""
    base, piles, cards = started(game, random, heights)
    columns = [[] for _ in game.columns]
    for card in cards[:in_columns]:
        fitting = [run for run in columns if not run or WOOD.column_order.allows(card, run[-1], base)]
        if fitting:
            random.choice(fitting).append(card)
            cards.remove(card)
    piles |= dict(zip(game.columns, columns, strict=True))
    return finished(game, base, piles, cards, in_reserve, in_stock)


def ending(random):
    """A few cards from the end, with most of them in the reserve, where they often lock one another."""
    heights = [SUIT_LENGTH] * len(WOOD.foundations)
    left = random.randint(3, 7)
    for _ in range(left):
        heights[random.choice([0, 0, 0, 0, 1, 1, 2])] -= 1
    return laid_out(
        random, heights, random.randint(0, 2), max(1, left - random.randint(1, 3)), random.randint(0, 2)
    )


def built(random, mode):
    while (position := build(ending(random), mode)[0]).won:
        pass
    return position


def after_a_take_back(random, _mode):
    while True:
        position = ending(random)
        if take_backs := [move for move in position.legal_moves() if move.is_take_back]:
            return position.play(random.choice(take_backs))


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("start", "count"), [(built, 140), (after_a_take_back, 100)])
def test_verdicts_equal_those_of_an_exhaustive_search(mode, start, count):
    random, verdicts = Random(f"{mode} {count}"), Counter()
    while verdicts.total() < count:
        position = start(random, mode)
        if expected := exhaustive_verdict(position, mode, build_first=False, limit=40):
            assert decide(position, mode) == expected, position
            verdicts[expected] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) >= count // 10, verdicts


@pytest.mark.parametrize("mode", Mode)
def test_verdicts_with_few_columns_equal_those_of_an_exhaustive_search(mode):
    games, random, verdicts = [wood_with(columns) for columns in (1, 2, 3)], Random(mode), Counter()
    while verdicts.total() < 60:
        heights = [SUIT_LENGTH - random.choice([0, 0, 0, 3, 5]) for _ in WOOD.foundations]
        start = laid_out(random, heights, 2, random.randint(0, 2), random.randint(0, 2), random.choice(games))
        if expected := exhaustive_verdict(start, mode, build_first=False, limit=40):
            assert decide(start, mode) == expected, start
            assert mode is not Mode.ALWAYS or with_late_tests(start, AMPLE_NODES) == expected, start
            verdicts[expected] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) >= 8, verdicts


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("columns", "verdict"), [(8, "lost"), (9, "winnable")])
def test_a_ninth_column_is_used(columns, verdict, mode):
    """The tens lie under a jack and eight kings, none of which another can hold."""
    game = wood_with(columns)
    base, piles, cards = started(game, Random(1), [9] * 8)
    tens, jacks, queens, kings = (
        [card for card in cards if height(card, base) == level] for level in range(9, 13)
    )
    piles |= {WASTE: [*queens, *jacks[1:], *tens, jacks[0], *kings]}
    assert decide(Position.of(game, piles, base), mode) == verdict


@pytest.mark.parametrize(("mode", "verdict"), [("always", "lost"), ("safe", "winnable"), ("off", "winnable")])
def test_a_take_back_can_unlock_the_reserve(mode, verdict):
    """The fourth queen has no foundation until another comes down onto a king."""

    def climb(suits, size):
        return " ".join(rank + suits[level % 2] for level, rank in enumerate(RANKS[:size]))

    heights = [("CD", 10), ("CD", 11), ("SH", 11), ("SH", 11), *[("DC", 13), ("HS", 13)] * 2]
    foundations = {f"f{number}": climb(*each) for number, each in enumerate(heights, start=1)}
    position = arranged("wood", r1="JC QD QD QH QH", t1="KC", t2="KC", t3="KS", t4="KS", **foundations)
    assert decide(build(woodwave.parse(str(position)), Mode(mode))[0], Mode(mode)) == verdict


@each_recorded_win("wood")
def test_no_position_on_a_winning_line_is_called_lost(number, mode):
    """These are larger than an exhaustive search can judge, so they try the pruning where it matters."""
    for position in winnable_positions("wood", number, mode)[::-5]:
        assert decide(position, mode, 1_000) != "lost", position


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("in_stock", [0, 30, 104], ids=["all waste", "long waste", "all stock"])
def test_foundations_may_start_empty(mode, in_stock):
    """In order, the cards go straight up, from a waste or a stock longer than any deal has."""
    cards = sorted(PACK * 2, reverse=True)
    position = Position.of(WOOD, {STOCK: cards[:in_stock], WASTE: cards[in_stock:]}, base=1)
    assert decide(woodwave.parse(str(position)), mode) == "winnable"


@pytest.mark.parametrize("mode", Mode)
def test_base_cards_may_lie_anywhere(mode):
    random = Random(1)
    positions = [laid_out(random, [0, 0, 1, 4, 9, 9, 13, 13], 8, 2, 45) for _ in range(10)]
    assert [decide(position, mode, 50_000) for position in positions].count("winnable") >= 5


@pytest.mark.parametrize("mode", Mode)
def test_most_deals_are_won_quickly(mode):
    starts = [build(woodwave.deal("wood", number), mode)[0] for number in range(1001, 1021)]
    assert [decide(start, mode, 50_000) for start in starts].count("winnable") >= 12


def test_a_node_budget_gives_the_same_line_every_time():
    start = build(woodwave.deal("wood", 3), Mode.OFF)[0]
    first, second = (find_line(start, Mode.OFF, Budget(nodes=AMPLE_NODES))[1] for _ in range(2))
    assert first.turns
    assert first.turns == second.turns


@pytest.mark.parametrize("mode", Mode)
def test_a_search_that_is_cut_short_claims_nothing(mode):
    assert decide(build(woodwave.deal("wood", 1), mode)[0], mode, nodes=20) == "unknown"


def with_late_tests(position, nodes, late_tests=True):
    """The verdict under ``always``, with the tests of the late passes used in every pass or in none."""

    class Search(type(search_for(WOOD))):
        quick_nodes = -1 if late_tests else nodes

    return Search().run(Line(position, Mode.ALWAYS), Budget(nodes=nodes))


def test_the_late_tests_hold_no_position_on_a_winning_line():
    def start(number):
        return build(woodwave.deal("wood", number), Mode.ALWAYS)[0]

    winnable = catalogue(WOOD)
    assert any(
        with_late_tests(start(number), 200) == "lost" for number in range(1, 60) if number not in winnable
    )
    for number in list(winnable)[:25]:
        found, line = find_line(start(number), Mode.ALWAYS, Budget())
        assert found == "winnable", number
        assert all(with_late_tests(line.before(turn), 200) != "lost" for turn in range(0, len(line.turns), 8))


@each_recorded_win("wood")
def test_the_late_tests_hold_no_position_of_a_recorded_win(number, mode):
    class Search(type(search_for(WOOD))):
        quick_nodes = -1

    for position in winnable_positions("wood", number, mode)[::-3]:
        assert Search().run(Line(position, mode), Budget(nodes=1)) != "lost", position


@pytest.mark.parametrize("start", [built, after_a_take_back])
def test_the_late_tests_agree_with_an_exhaustive_search(start):
    random, verdicts = Random(2), Counter()
    while verdicts.total() < 100:
        position = start(random, Mode.ALWAYS)
        if expected := exhaustive_verdict(position, Mode.ALWAYS, build_first=False, limit=40):
            assert with_late_tests(position, AMPLE_NODES) == expected, position
            verdicts[expected] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) >= 10, verdicts


def crowded(random, game):
    """Enough cards left that the columns may be too few to clear the waste."""
    heights = [random.randint(3, 9) for _ in WOOD.foundations]
    position = laid_out(
        random, heights, random.randint(4, 20), random.randint(0, 3), random.randint(0, 8), game
    )
    return build(position, Mode.ALWAYS)[0]


@pytest.mark.parametrize("game", [WOOD, wood_with(9)], ids=["eight columns", "nine columns"])
def test_the_late_tests_change_no_verdict_where_columns_are_short(game):
    """These are too large for a search over the rules, so the judge is the search without those tests."""
    random, verdicts = Random(3), Counter()
    for position in (crowded(random, game) for _ in range(200)):
        expected = with_late_tests(position, 20_000, late_tests=False)
        if expected != "unknown":
            assert with_late_tests(position, AMPLE_NODES) == expected, position
            verdicts[expected] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) >= 20, verdicts


@pytest.mark.parametrize(
    ("number", "in_stock"), [(10033, 46), (20027, 78)], ids=["a buried waste", "an opening used up"]
)
def test_running_out_of_stock_proves_a_loss_that_has_too_many_states(number, in_stock):
    position = build(woodwave.deal("wood", number), Mode.ALWAYS)[0]
    while len(position[STOCK]) > in_stock:
        position = play_turn(position, beginner(Sight.of(position, Mode.ALWAYS)), Mode.ALWAYS)[0]
    assert decide(position, Mode.ALWAYS, 100_000) == "unknown"
    assert decide(position, Mode.ALWAYS, 600_000) == "lost"


@pytest.mark.parametrize("number", [200029, 200086, 200232])
def test_a_varied_beam_wins_deals_that_a_wide_one_misses(number):
    class Unvaried(type(search_for(WOOD))):
        hard_tables = MappingProxyType({})

    start = build(woodwave.deal("wood", number), Mode.ALWAYS)[0]
    assert Unvaried().run(Line(start, Mode.ALWAYS), Budget(nodes=400_000)) == "unknown"
    assert decide(start, Mode.ALWAYS, 400_000) == "winnable"
