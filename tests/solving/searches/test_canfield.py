"""Canfield's search agrees with a plain search over the rules."""

import random
from collections import Counter

import pytest

import woodwave
from tests.support.descriptions import described
from tests.support.exhaustive import exhaustive_verdict
from woodwave.rules.automatic import build
from woodwave.rules.cards import SUIT_LENGTH, SUITS, Card, rank_at
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import RESERVE, STOCK, WASTE
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.solver import find_line

CANFIELD = GAMES["canfield"]
DRAW_TWO = described('title = "Trial"\nextends = "canfield"\nstock.turn = 2', "draw-2")

each_mode = pytest.mark.parametrize("mode", Mode)


def small_position(seed, game):
    """An ending in which the low cards tend to be buried, so that many are lost."""
    chance = random.Random(seed)
    base = chance.randint(1, SUIT_LENGTH)
    piles, left = {}, []
    shortfalls = chance.sample([0, 1, 2, 4, 6, 8], len(SUITS))
    for foundation, suit, missing in zip(CANFIELD.foundations, SUITS, shortfalls, strict=True):
        built = SUIT_LENGTH - missing
        piles[foundation] = [Card(rank_at(level, base), suit) for level in range(built)]
        left += [(level, Card(rank_at(level, base), suit)) for level in range(built, SUIT_LENGTH)]
    left.sort(key=lambda entry: entry[0] + chance.uniform(0, 1.5))
    cards = [card for _, card in left]
    for column in CANFIELD.columns:
        piles[column] = [cards.pop()]
    for card in cards[::-1]:
        column = piles[chance.choice(CANFIELD.columns)]
        if CANFIELD.column_order.run_length((*column, card), base) > len(column):
            column.append(card)
            cards.remove(card)
    reserve_size = chance.choice([0, 4, 7, 10, 13])
    piles[RESERVE], talon = cards[:reserve_size], cards[reserve_size:]
    waste_size = chance.randint(0, len(talon))
    piles[WASTE], piles[STOCK] = talon[:waste_size], talon[waste_size:][::-1]
    return woodwave.parse(str(Position.of(game, piles, base)), game)


def verdict(position, mode, nodes=200_000):
    return find_line(position, mode, Budget(nodes=nodes))[0]


@each_mode
@pytest.mark.parametrize(
    ("game", "count"), [(CANFIELD, 200), (GAMES["canfield-draw-1"], 150), (DRAW_TWO, 60)], ids=str
)
def test_verdicts_equal_an_exhaustive_search(game, count, mode):
    tally = Counter()
    for seed in range(count):
        position = small_position(seed, game)
        # Every other position is taken with its building still due.
        start = build(position, mode)[0] if seed % 2 else position
        expected = exhaustive_verdict(start, mode, build_first=False, limit=60)
        assert expected in (verdict(start, mode), None), str(start)
        tally[expected] += 1
    assert min(tally["winnable"], tally["lost"]) >= count // 10, tally


def test_a_deal_that_is_won_with_forced_building_is_won_without():
    tally = Counter()
    for number in range(1, 31):
        dealt = woodwave.deal("canfield", number)
        modes = (Mode.ALWAYS, Mode.OFF)
        tally[tuple(verdict(build(dealt, mode)[0], mode, nodes=10_000) for mode in modes)] += 1
    assert not tally["winnable", "lost"]
    assert tally["winnable", "winnable"] >= 8


@each_mode
def test_a_whole_pack_in_the_stock_is_searched(mode):
    cards = [Card(rank, suit) for rank in range(1, SUIT_LENGTH + 1) for suit in SUITS]
    position = woodwave.parse(str(Position.of(CANFIELD, {STOCK: cards[::-1]})))
    assert verdict(position, mode) == "winnable"
