from functools import partial
from random import Random

import woodwave
from tests.support.exhaustive import exhaustive_verdict
from tests.support.verdict_comparison import compare_both_verdicts
from woodwave.rules.cards import SUITS, Card
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.rules.shuffle import LAST_DEAL
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for

GAME = GAMES["flow"]


def small_position(random):
    """The high cards of each suit: one on most build piles, and the rest in a few reserves."""
    cards = [Card(rank, suit) for suit in SUITS for rank in range(8, 14)]
    random.shuffle(cards)
    out, wanted = [], random.choice([7, 7, 8])
    for card in cards:
        if len(out) < wanted and all((card.rank + step, card.suit) not in out for step in (-1, 1)):
            out.append(card)
    rest = [card for card in cards if card not in out]
    # Cards that fit a build pile tend to lie deep, or nearly every position would be won.
    rest.sort(key=lambda card: random.random() - 0.7 * ((card.rank + 1, card.suit) in out))
    reserves = 3
    piles = {pile: [card] for pile, card in zip(GAME.columns, out, strict=False)}
    return Position.of(
        GAME, piles | {GAME.reserves[place]: rest[place::reserves] for place in range(reserves)}
    )


def careless_position(random):
    """A real game played at random, so that runs lie split and parked, until the build piles are full."""
    position = woodwave.deal(GAME.slug, random.randint(1, LAST_DEAL))
    for column in GAME.columns:
        position = position.play(
            Move(random.choice([pile for pile in GAME.reserves if position[pile]]), column)
        )
    for _ in range(random.randint(0, 4)):
        if moves := position.legal_moves():
            position = position.play(random.choice(moves))
    return position


def test_verdicts_equal_an_exhaustive_search():
    compare_both_verdicts(partial(small_position, Random(1)), each=40, limit=200)


def test_losses_in_real_games_equal_an_exhaustive_search():
    random, confirmed = Random(1), 0
    for _ in range(150):
        position = careless_position(random)
        if woodwave.solve(position, 60).verdict == "lost":
            expected = exhaustive_verdict(position, Mode.OFF, limit=40)
            assert expected != "winnable", position
            confirmed += expected == "lost"
    assert confirmed >= 5


def test_every_deal_that_wave_motion_wins_is_won():
    numbers = range(1, 101)
    harder = search_for(GAMES["wave-motion"]).sweep(GAMES["wave-motion"], numbers, Mode.OFF, Budget())
    won = [number for number, (verdict, _) in zip(numbers, harder, strict=True) if verdict == "winnable"]
    assert len(won) >= 20
    for number in won:
        assert woodwave.solve(woodwave.deal(GAME.slug, number), 60).verdict == "winnable"
