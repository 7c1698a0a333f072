"""The search for Blondes and Brunettes, held to an exhaustive search over the rules."""

from collections import Counter
from random import Random

import pytest

import woodwave
from tests.support.exhaustive import exhaustive_verdict
from tests.support.recorded_wins import each_recorded_win, winnable_positions
from tests.support.wood_layouts import decide, finished, started
from woodwave.rules.automatic import build
from woodwave.rules.cards import PACK, SUIT_LENGTH, height
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import RESERVE, STOCK, WASTE
from woodwave.rules.position import Position

GAME = GAMES["blondes-and-brunettes"]


def ending(random):
    """A few cards outside the columns. These start with the highest, which are slow to make room."""
    heights = [SUIT_LENGTH] * len(GAME.foundations)
    for _ in range(len(GAME.columns) + random.randint(3, 8)):
        heights[random.choice([0, 0, 2, 2, 4, 4, 6, 1])] -= 1
    base, piles, cards = started(GAME, random, [max(0, size) for size in heights])
    cards.sort(key=lambda card: height(card, base) + 3 * random.random())
    piles |= {column: [cards.pop()] for column in GAME.columns}
    random.shuffle(cards)
    return finished(GAME, base, piles, cards, random.randint(1, 5), random.randint(0, 4))


def jammed(random):
    """Columns of one colour, which take few cards, and little stock. Nearly all of these are lost."""
    base, piles, cards = started(GAME, random, [random.randint(0, 3) for _ in GAME.foundations])
    for column, card in zip(GAME.columns, [card for card in cards if card.red], strict=False):
        piles[column] = [card]
        cards.remove(card)
    return finished(GAME, base, piles, cards, random.randint(0, 2), random.randint(0, 2))


def last_cards(random):
    """No stock and no waste, so that gaps stay empty."""
    heights = [SUIT_LENGTH] * len(GAME.foundations)
    for _ in range(random.randint(4, 10)):
        heights[random.choice([0, 0, 0, 2, 2, 1])] -= 1
    base, piles, cards = started(GAME, random, heights)
    piles |= {column: [cards.pop()] for column in random.sample(GAME.columns, random.randint(1, 3))}
    return finished(GAME, base, piles, cards, len(cards), 0)


@pytest.mark.parametrize("mode", Mode)
def test_verdicts_equal_those_of_an_exhaustive_search(mode):
    """In half of the positions, automatic moves may still be due."""
    random, verdicts = Random(str(mode)), Counter()
    for start, count, limit in [(ending, 25, 250), (jammed, 70, 30), (last_cards, 150, 60)]:
        for number in range(count):
            position = build(start(random), mode)[0] if number % 2 else start(random)
            if expected := exhaustive_verdict(position, mode, build_first=False, limit=limit):
                assert decide(position, mode) == expected, position
                verdicts[expected] += 1
    assert verdicts.total() >= 170, verdicts
    assert min(verdicts["winnable"], verdicts["lost"]) >= 50, verdicts


@each_recorded_win(GAME.slug)
def test_no_position_on_a_winning_line_is_called_lost(number, mode):
    """These are larger than an exhaustive search can judge, so they try the pruning where it matters."""
    for position in winnable_positions(GAME.slug, number, mode)[::-5]:
        assert decide(position, mode, 1_000) != "lost", position


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("in_stock", [0, 30, 95], ids=["all waste", "long waste", "all stock"])
def test_gaps_draw_every_card(mode, in_stock):
    """In order, the cards go straight up, from a waste or a stock longer than any deal has."""
    cards = sorted(PACK * 2, reverse=True)
    piles = {column: [cards.pop()] for column in GAME.columns}
    position = Position.of(GAME, piles | {STOCK: cards[:in_stock], WASTE: cards[in_stock:]}, base=1)
    assert decide(woodwave.parse(str(position)), mode) == "winnable"


@pytest.mark.parametrize("mode", Mode)
def test_a_reserve_card_is_locked_by_what_those_above_it_must_lie_on(mode):
    """The threes lie on three red twos, so the reserve's two needs the fourth black ace, which it covers."""
    cards = sorted(PACK * 2)
    reserve = [next(card for card in PACK if str(card) == name) for name in ["AC", "2H", "3C", "3C", "3S"]]
    for card in reserve:
        cards.remove(card)
    piles = {column: [cards.pop()] for column in GAME.columns}
    position = Position.of(GAME, piles | {RESERVE: reserve, STOCK: cards}, base=1)
    assert decide(woodwave.parse(str(position)), mode, 1_000) == "lost"


@pytest.mark.parametrize("mode", Mode)
def test_most_deals_are_decided_quickly(mode):
    starts = [build(woodwave.deal(GAME.slug, number), mode)[0] for number in range(1001, 1021)]
    assert [decide(start, mode, 30_000) for start in starts].count("unknown") <= 6


@pytest.mark.parametrize("mode", Mode)
def test_a_search_that_is_cut_short_claims_nothing(mode):
    assert decide(build(woodwave.deal(GAME.slug, 1001), mode)[0], mode, nodes=20) == "unknown"
