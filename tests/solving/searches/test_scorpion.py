from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

import woodwave
from tests.support.verdict_comparison import compare_both_verdicts
from woodwave.rules.cards import KING, PACK, SUITS, Card
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.searches.scorpion.moves import STOCK_SIZE
from woodwave.solving.solver import find_line

GAME = GAMES["scorpion"]


def short_runs(random, suits, spare):
    """The suits, less the spare cards, cut into runs."""
    cards = [Card(rank, suit) for suit in suits for rank in range(KING, 0, -1)]
    cuts, runs = random.sample(cards, random.randint(2, 4 * len(suits))), []
    for card in cards:
        if card.rank == KING or card in cuts or card in spare:
            runs.append([])
        if card not in spare:
            runs[-1].append(card)
    return [run for run in runs if run]


def small_position(random, stock, face_down):
    """A few runs, stacked at random: of two suits, or of one while the stock tells columns apart."""
    suits = random.sample(SUITS, 1 if stock else 2)
    spare = random.sample([card for card in PACK if card.suit in suits], STOCK_SIZE if stock else 0)
    runs = short_runs(random, suits, spare)
    random.shuffle(runs)
    columns = random.sample(GAME.columns, random.randint(1, 3 * len(suits) + 1))
    piles = {pile: [] for pile in columns}
    for place, run in enumerate(runs):
        piles[columns[place] if place < len(columns) else random.choice(columns)] += run
    dealt_down = dict(zip(GAME.columns, GAME.description.columns.face_down, strict=True))
    depths = {
        pile: min(len(cards[:-1]), dealt_down[pile], random.choice([0, 1, 1, 2]))
        for pile, cards in piles.items()
    }
    hidden = [card for pile, cards in piles.items() for card in cards[: depths[pile]]]
    position = Position.of(GAME, piles | {STOCK: spare})
    if not face_down:
        return position
    # A face-down card inside a run is an easy loss, so it changes places with a card from anywhere.
    swaps = {}
    for card in hidden:
        other = random.choice([each for cards in piles.values() for each in cards if each not in hidden])
        swaps |= {} if other in swaps else {card: other, other: card}
    swapped = {pile: tuple(swaps.get(card, card) for card in cards) for pile, cards in piles.items()}
    return replace(position.with_piles(swapped), hidden=tuple(depths.get(pile, 0) for pile in GAME.columns))


@pytest.mark.parametrize("face_down", [False, True], ids=["all face up", "some face down"])
@pytest.mark.parametrize("stock", [False, True], ids=["no stock", "stock"])
def test_verdicts_equal_an_exhaustive_search(stock, face_down):
    compare_both_verdicts(partial(small_position, Random(1), stock, face_down), each=25, limit=60)


def test_a_face_down_card_under_the_next_of_its_suit_is_a_loss():
    suits = [[Card(rank, suit) for rank in range(KING, 0, -1)] for suit in SUITS]
    in_order = Position.of(GAME, dict(zip(GAME.columns, suits, strict=False)))
    assert woodwave.solve(replace(in_order, hidden=(1, 0, 0, 0, 0, 0, 0)), 60).verdict == "lost"


def test_the_first_300_deals_are_decided():
    verdicts = Counter(
        find_line(woodwave.deal(GAME.slug, number), Mode.OFF, Budget(nodes=1_000_000))[0]
        for number in range(1, 301)
    )
    assert set(verdicts) == {"winnable", "lost"}
