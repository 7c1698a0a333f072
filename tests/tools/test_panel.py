"""The panel has its own copy of the rules, so its games are replayed through the real ones."""

from random import Random

import pytest

from tools.catalogue import SEED, has_room, level_of, rebuild, share_won
from tools.panel import Panel
from woodwave.coaching.sight import Sight
from woodwave.play.catalogue import Level, catalogue, deals_at
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES, deal


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_the_panel_plays_fair_and_gave_the_catalogue_its_levels(game):
    """One test for each game, so that one worker compiles it."""
    panel, mode = Panel(game, SEED), game.default_mode
    results = set()
    for player, number in enumerate(number for level in Level for number in deals_at(game, level)[:3]):
        won, moves = panel.game_of(deal(game, number), player, number)
        position = start = build(deal(game, number), mode)[0]
        for move in moves:
            position = play_turn(position, move, mode)[0]
        assert position.won == won
        results.add(won)

        lookalike = Sight.of(start, mode).sample(Random(number))
        assert panel.game_of(lookalike, player, number)[1][:1] == moves[:1]
    assert results == {True, False}

    for number, level in list(catalogue(game).items())[::40]:
        assert level_of(share_won(panel, game, number)) is level


def test_rebuilding_keeps_the_listed_numbers_rates_them_afresh_and_fills_each_level(tmp_path):
    game, path = GAMES["wave-motion"], tmp_path / "deals.txt"
    known = catalogue(game)
    first = list(known)[:4]
    path.write_text("".join(f"{number} easy\n" for number in first))

    counts = rebuild(path, game, in_all=6, a_level=3)

    written = {int(number): level for number, level in map(str.split, path.read_text().splitlines())}
    assert list(written)[:6] == list(known)[:6]
    assert written.items() <= known.items()
    assert min(counts[level] for level in Level) == 3
    before = path.read_text()
    rebuild(path, game, in_all=6, a_level=3)
    assert path.read_text() == before


def test_a_nearly_hard_deal_joins_medium_only_while_the_level_stays_in_the_middle():
    assert has_room([0.7], 0.2, wanted=2)
    assert not has_room([0.4], 0.2, wanted=2)
    assert has_room([0.2], 0.5, wanted=2)
    assert not has_room([0.5, 0.5], 0.5, wanted=2)
    assert has_room([0.0], 0.0, wanted=2)
