from collections import Counter
from random import Random

import woodwave
from tests.support.exhaustive import exhaustive_verdict
from woodwave.rules.cards import SUITS, Card
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.rules.shuffle import LAST_DEAL
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for

GAME = GAMES["wave-motion"]


def small_position(random):
    """Part of a pack: a short run on most build piles, and the cards around them in a few reserves."""
    cards = [Card(rank, suit) for suit in SUITS for rank in range(8, 14)]
    random.shuffle(cards)
    out = []
    for card in cards:
        if len(out) < 7 and all((card.rank + step, card.suit) not in out for step in (-1, 1)):
            out.append(card)
    rest = [card for card in cards if card not in out][: random.randint(6, 9)]
    reserves = random.randint(2, 4)
    piles = {pile: [card] for pile, card in zip(GAME.columns, out, strict=False)}
    return Position.of(
        GAME, piles | {GAME.reserves[place]: rest[place::reserves] for place in range(reserves)}
    )


def late_position(random):
    """A real game played carelessly, so that runs lie unjoined, until just before the piles run out."""
    position = woodwave.deal(GAME.slug, random.randint(1, LAST_DEAL))
    while sum(bool(position[pile]) for pile in GAME.columns) < 7 and not position.won:
        moves = [move for move in position.legal_moves() if move.source in GAME.reserves]
        position = position.play(random.choice(moves))
    return position


def test_verdicts_equal_an_exhaustive_search():
    random, compared = Random(1), Counter()
    for make in [small_position] * 220 + [late_position] * 20:
        position = make(random)
        if expected := exhaustive_verdict(position, Mode.OFF, limit=60):
            assert woodwave.solve(position, 60).verdict == expected, position
            compared[expected] += 1
    assert compared.total() >= 200
    assert min(compared["winnable"], compared["lost"]) >= 40


def test_the_first_32000_deals_give_the_known_count():
    found = search_for(GAME).sweep(GAME, range(1, 32_001), Mode.OFF, Budget())
    assert Counter(verdict for verdict, _ in found) == {"winnable": 11_323, "lost": 20_677}


def test_a_sweep_agrees_with_solving_each_deal():
    numbers = [first + step for first in (1, 2**31 - 10, 2**32 - 10, LAST_DEAL - 19) for step in range(20)]
    solved = [woodwave.solve(woodwave.deal(GAME.slug, number), 60) for number in numbers]
    assert search_for(GAME).sweep(GAME, numbers, Mode.OFF, Budget()) == [
        (each.verdict, each.nodes) for each in solved
    ]
