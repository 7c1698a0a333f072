"""The beginner plays by the rules, comes to an end, and goes by what it sees."""

from math import ceil
from random import Random

import pytest

from benchmarks.levels import measure
from tests.support.descriptions import described, random_game
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.play.catalogue import Level, Rating, deal_list, deals_at
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.cards import PACK
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


def games_rated_by(rating):
    return [game for game in GAMES.values() if deal_list(game).rated_by is rating]


@each_game
def test_its_games_are_legal_and_end_in_every_mode(game):
    for mode in Mode if game.has_modes else [Mode.OFF]:
        for number in range(1, 3):
            outcome = play_out(beginner, deal(game, number), mode)
            assert outcome.ending is not Ending.FAILED, (mode, number, outcome.fault)
            assert outcome.moves


def test_its_games_are_legal_and_end_whatever_the_description():
    for seed in range(170):
        chance = Random(seed)
        game = random_game(chance)
        outcome = play_out(beginner, deal(game, seed + 1), chance.choice(list(Mode)))
        assert outcome.ending is not Ending.FAILED, (seed, outcome.fault)


@pytest.mark.parametrize(
    ("columns", "move"),
    [(("KS 9H", "QH 9S", "KH 8S"), "t3-t2"), (("KS 9H", "QH 9S 8H", "KH 2S"), "t2-t1")],
    ids=["a loose card", "a card that lies on another suit"],
)
def test_it_prefers_a_cards_own_suit_where_only_suits_move_together(columns, move):
    game = GAMES["spider-2-suits"]
    cards = {str(card): card for card in PACK}
    shown = dict(zip(game.columns, (*columns, *["AS"] * 4, *["KS"] * 3), strict=True))
    piles = tuple(tuple(cards[name] for name in shown.get(pile, "").split()) for pile in game.piles)
    assert str(beginner(Sight(game, 1, Mode.OFF, piles, ()))) == move


def test_it_fills_the_gaps_that_hold_up_a_deal_and_does_not_empty_them_again():
    roomy = described(
        f"""title = "Roomy"
        extends = "spider-2-suits"
        columns = {{ cards = {[1] * 10}, face_down = [] }}"""
    )
    for game in (GAMES["spider-1-suit"], roomy):
        for number in range(1, 9):
            outcome = play_out(beginner, deal(game, number), Mode.OFF)
            assert outcome.ending is not Ending.FAILED, (number, outcome.fault)
            deals = ceil(game.description.stock_size / len(game.columns))
            assert outcome.moves.count(USE_STOCK) == deals, (game, number)


@pytest.mark.parametrize("game", games_rated_by(Rating.PROGRESS), ids=str)
def test_it_gets_further_in_easy_deals_than_in_hard_ones(game):
    assert measure(game, Level.EASY, "greedy", 10).value > measure(game, Level.HARD, "greedy", 10).value


@pytest.mark.parametrize("game", games_rated_by(Rating.WINS), ids=str)
def test_it_wins_few_hard_deals_and_more_easy_ones(game):
    def wins(level):
        starts = [deal(game, number) for number in deals_at(game, level)[:10]]
        return sum(play_out(beginner, start, game.default_mode).won for start in starts)

    hard = wins(Level.HARD)
    assert hard <= 2
    assert wins(Level.EASY) > hard


@each_game
def test_its_move_is_the_same_wherever_the_hidden_cards_lie(game):
    mode, chance = game.default_mode, Random(1)
    position = build(deal(game, deals_at(game, Level.EASY)[0]), mode)[0]
    for move in play_out(beginner, position, mode).moves[:12]:
        lookalike = Sight.of(position, mode).sample(chance)
        assert beginner(Sight.of(lookalike, mode)) == move
        position = play_turn(position, move, mode)[0]
