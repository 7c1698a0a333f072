from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import woodwave
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.commands import LONGEST_CLOCK_MS, clocked
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import DamagedRecordError
from woodwave.play.saved_game import Outcome, SavedGame
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move

WOOD = GAMES["wood"]
BUILDS_AT_ONCE = next(n for n in range(1, 99) if woodwave.deal("wood", n).automatic_moves("always"))


def winning_plays(game):
    number, mode, line = WINNING_LINES[game]
    plays = [Playthrough.begin(GAMES[game], number, Mode(mode))]
    for move in line:
        plays.append(plays[-1].move(parse_move(move)))
    return plays


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
@settings(max_examples=6)
@given(number=st.integers(1, 10**6), mode=st.sampled_from(Mode))
def test_undo_restores_redo_repeats_and_a_record_resumes(game, number, mode):
    random = Random(number)
    play = Playthrough.begin(GAMES[game], number, mode)
    moments = [play.now]
    while len(moments) < 40 and (moves := play.now.position.legal_moves()):
        others = [other for other in Mode if other is not play.now.mode]
        switching = play.game.has_modes and random.random() < 0.1
        play = play.switch(random.choice(others)) if switching else play.move(random.choice(moves))
        moments.append(play.now)
        play = Playthrough.resume(play.record, Moment.from_text(play.checkpoint.to_text()))
        assert play.now == moments[-1]
    assume(len(moments) > 1)
    for moment in reversed(moments[:-1]):
        play = play.undo()
        assert play.now == moment
    assert not play.can_undo
    for moment in moments[1:]:
        play = play.redo()
        assert play.now == moment
    assert Playthrough.resume(play.record).now == play.now


def test_one_undo_takes_back_a_move_and_all_that_went_up_after_it():
    plays = winning_plays("wood")
    place = next(place for place, play in enumerate(plays) if place and len(play.played) > 5)
    undone = plays[place].undo()
    assert (undone.now, undone.played) == (plays[place - 1].now, ())


def test_restart_loses_nothing_and_a_new_move_replaces_what_was_undone():
    plays = winning_plays("wood")
    restarted = plays[30].restart()
    assert restarted.now == plays[0].now
    assert restarted.redo().redo().now == plays[2].now
    assert not restarted.move(USE_STOCK).can_redo


def test_a_switch_before_the_first_move_starts_again_from_the_cards_as_dealt():
    play = Playthrough.begin(WOOD, BUILDS_AT_ONCE, Mode.ALWAYS)
    switched = play.switch(Mode.OFF)
    assert switched.now.position == woodwave.deal("wood", BUILDS_AT_ONCE) != play.now.position
    assert switched.undo().now == play.now
    assert switched.move(USE_STOCK).restart().now == switched.now


def test_a_later_switch_builds_on_from_where_the_game_is():
    play = Playthrough.begin(WOOD, BUILDS_AT_ONCE, Mode.OFF).move(USE_STOCK)
    switched = play.switch(Mode.ALWAYS)
    assert list(switched.played) == play.now.position.automatic_moves("always") != []
    assert switched.switch(Mode.OFF).now.position == switched.now.position


def test_resuming_a_long_game_replays_only_its_last_few_steps():
    play = Playthrough.begin(GAMES["wave-motion"], 1, Mode.SAFE).move(parse_move("r1-t1"))
    for move in ["t1-t2", "t2-t1"] * 200:
        play = Playthrough.resume(play.record, play.checkpoint).move(parse_move(move))
    assert play.record.cursor - play.checkpoint.cursor < 20


@pytest.mark.parametrize(
    "damage",
    [
        {"steps": ("auto:always", "t1-r1")},
        {"steps": ("auto:always", "s t1-f1")},
        {"steps": ("auto:always", "s", "???")},
        {"steps": ("s", "s")},
        {"cursor": 9},
        {"game": "pyramid"},
        {"start": 0},
    ],
)
def test_a_damaged_record_is_refused(damage):
    record = Playthrough.begin(WOOD, 617, Mode.OFF).move(USE_STOCK).record
    with pytest.raises(DamagedRecordError):
        Playthrough.resume(replace(record, **damage))


def test_one_game_gives_one_result_and_no_win_takes_zero_seconds():
    *_, almost, won = winning_plays("wave-motion")
    game = SavedGame("id", almost, 0, 0).advanced(won, "a", now=5)
    assert (game.result.outcome, game.result.clock_ms) == (Outcome.WON, 1000)
    undone = clocked(game, 9000).advanced(almost, "b", now=9000)
    assert undone.advanced(won, "c", now=9500).result == undone.closed(9500).result == game.result


def test_the_clock_runs_neither_backwards_nor_ahead_of_real_time():
    game = clocked(SavedGame("id", Playthrough.begin(WOOD, 1, Mode.OFF), 0, 0), 4000)
    assert clocked(game, 10).clock_ms == 4000
    assert clocked(game, 10**12).clock_ms == LONGEST_CLOCK_MS


def test_a_run_of_moves_replays_none_of_them(monkeypatch):
    play = Playthrough.begin(WOOD, 1, Mode.OFF)
    monkeypatch.delattr(Moment, "replayed")
    for _ in range(60):
        play = play.move(parse_move("s"))
        assert 0 <= play.now.cursor - play.checkpoint.cursor <= 16
