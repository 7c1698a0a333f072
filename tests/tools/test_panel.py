"""The panel's games are replayed through the rules, and the catalogues are held to its results."""

from itertools import chain, repeat
from random import Random

import pytest

from tests.support.descriptions import random_game
from tools.catalogue import SEED, rank, rate, rebuild
from tools.panel import Panel
from tools.panel.tastes import LOOK_AHEAD, PLAYERS, draw_players
from woodwave.coaching.sight import Sight
from woodwave.play.catalogue import DealList, Level, Rating, catalogue, deal_list, deals_at
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES, deal
from woodwave.rules.moves import USE_STOCK


def plays_fair_and_wins(game, number, player):
    """Every move must be legal, and the same wherever the hidden cards lie, until one of them shows."""
    panel, mode = Panel(game, SEED), game.default_mode
    position = build(deal(game, number), mode)[0]
    won, moves = panel.game_of(position, player, number)
    sight = Sight.of(position, mode)
    other_moves = panel.game_of(sight.sample(Random(number)), player, number)[1]
    for turn, move in enumerate(moves):
        position = play_turn(position, move, mode)[0]
        if sight and sight.unseen:
            assert other_moves[turn] == move
            sight = sight if Sight.of(position, mode).unseen == sight.unseen else None
    assert position.won == won
    return won


def test_the_panel_plays_any_game_fairly_and_gave_the_catalogues_their_levels():
    """One test, so that one worker compiles the panel."""
    for seed in range(60):
        plays_fair_and_wins(random_game(Random(seed)), seed + 1, seed % PLAYERS)
    for game in GAMES.values():
        panel = Panel(game, SEED)
        numbers = [number for level in Level for number in deals_at(game, level)[:2]]
        results = {plays_fair_and_wins(game, number, player) for player, number in enumerate(numbers)}
        if deal_list(game).rated_by is Rating.WINS:
            assert results == {True, False}
            for number, level in list(catalogue(game).items())[::100]:
                assert rate(panel.results(deal(game, number), number)) is level, (game, number)
        else:
            scores = {number: sum(panel.scores(deal(game, number), number)) for number in numbers}
            assert rank(scores).items() <= catalogue(game).items(), game


def test_as_many_players_look_ahead_none_one_and_two_moves():
    assert sorted(draw_players(SEED)[:, LOOK_AHEAD]) == sorted([0, 1, 2] * (PLAYERS // 3))


def test_looking_further_ahead_wins_more_where_all_cards_show():
    game = GAMES["freecell"]
    results = [list(Panel(game, SEED).results(deal(game, number), number)) for number in range(1, 21)]
    none, one, two = (sum(sum(each[depth::3]) for each in results) for depth in range(3))
    assert none < one < two


def test_the_panel_fills_the_gaps_that_hold_up_a_deal():
    game = GAMES["spider-1-suit"]
    for number in range(1, 10):
        assert Panel(game, SEED).game_of(deal(game, number), number, number)[1].count(USE_STOCK) == 5


@pytest.mark.parametrize(
    ("wins", "level"), [(0, "hard"), (2, "hard"), (3, "medium"), (21, "medium"), (22, "easy")]
)
def test_a_level_depends_only_on_how_many_win(wins, level):
    results = [True] * wins + [False] * (PLAYERS - wins)
    assert rate(results) == rate(results[::-1]) == level


def test_rating_stops_once_the_level_cannot_be_a_wanted_one():
    results = chain(repeat(True, 3), repeat(False, PLAYERS - 3))
    assert rate(results, wanted=[Level.HARD]) is None
    assert len(list(results)) == PLAYERS - 3


def test_rebuilding_keeps_the_listed_numbers_rates_them_afresh_and_fills_each_level(tmp_path):
    game, path = GAMES["wave-motion"], tmp_path / "deals.txt"
    known = catalogue(game)
    first = list(known)[:4]
    path.write_text(str(DealList(dict.fromkeys(first, Level.EASY), daily=6, each_level=3)))

    counts = rebuild(path, game)

    written = DealList.parse(path.read_text()).levels
    assert list(written)[:6] == list(known)[:6]
    assert written.items() <= known.items()
    assert min(counts[level] for level in Level) == 3
    before = path.read_text()
    rebuild(path, game)
    assert path.read_text() == before


def test_rating_by_progress_gives_each_level_a_third_in_the_order_of_the_panels_scores(tmp_path):
    game, path = GAMES["wave-motion"], tmp_path / "deals.txt"
    path.write_text(str(DealList({}, daily=4, each_level=2, rated_by=Rating.PROGRESS)))

    assert rebuild(path, game) == dict.fromkeys(Level, 2)

    written = DealList.parse(path.read_text()).levels
    assert list(written) == list(catalogue(game))[:6]
    worst_first = sorted(
        written, key=lambda number: sum(Panel(game, SEED).scores(deal(game, number), number))
    )
    assert [written[number] for number in worst_first] == ["hard"] * 2 + ["medium"] * 2 + ["easy"] * 2
