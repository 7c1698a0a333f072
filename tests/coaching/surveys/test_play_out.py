import random
import signal
import sys
import time

import pytest

import woodwave
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.surveys import play_out as referee
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.coaching.surveys.time_limit import limited
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.modes import Mode

WOOD, CANFIELD = woodwave.deal("wood", 1), woodwave.deal("canfield", 1)


def test_the_moves_of_a_won_game_win_it():
    outcomes = (play_out(beginner, woodwave.deal("flow", n), Mode.SAFE) for n in range(1, 20))
    number, outcome = next(each for each in enumerate(outcomes, start=1) if each[1].won)
    position = build(woodwave.deal("flow", number), Mode.SAFE)[0]
    for move in outcome.moves:
        position = play_turn(position, move, Mode.SAFE)[0]
    assert position.won


def test_notation_serves_as_well_as_a_move():
    def in_words(sight):
        return (move := beginner(sight)) and str(move)

    assert play_out(in_words, WOOD, Mode.ALWAYS) == play_out(beginner, WOOD, Mode.ALWAYS)


def test_giving_up_is_a_loss_and_no_fault():
    assert play_out(lambda _: None, WOOD, Mode.OFF) == (Ending.LOST, [], "")


def test_the_stock_is_hidden_until_it_has_been_gone_through():
    sights = []
    outcome = play_out(lambda sight: sights.append(sight) or "s", CANFIELD, Mode.OFF)
    stocks = [sight["s"] for sight in sights]
    through = stocks.index(())
    assert all(set(stock) == {None} for stock in stocks[:through])
    assert stocks[through + 1] == CANFIELD["s"]
    assert (outcome.ending, outcome.fault) == (Ending.FAILED, "endless game: it met one position 100 times")


def test_a_game_that_wanders_for_ever_is_ended(monkeypatch):
    monkeypatch.setattr(referee, "MOST_MOVES", 5)
    outcome = play_out(lambda _: "s", CANFIELD, Mode.OFF)
    assert (outcome.ending, outcome.fault) == (Ending.FAILED, "endless game: not over after 5 moves")


def stubborn(_):
    while True:
        try:
            time.sleep(60)
        except Exception:  # noqa: BLE001
            continue


@pytest.mark.parametrize(
    ("player", "fault"),
    [
        (lambda _: "t1-t1", "illegal move 't1-t1': "),
        (lambda _: "t99-f1", "illegal move 't99-f1': "),
        (lambda _: "", "illegal move '': "),
        (lambda sight: sight.legal_moves(), "returned list, not a move"),
        (lambda _: False, "returned bool, not a move"),
        (lambda _: 1 / 0, "raised ZeroDivisionError: division by zero (test_play_out.py, line "),
        (lambda _: random.choice([]), "empty sequence (test_play_out.py, line "),
        (lambda _: sys.exit(3), "raised SystemExit: 3"),
        (lambda: None, "raised TypeError"),
        (limited(stubborn, 0.01), "no answer within 0.01 s"),
    ],
)
def test_a_fault_fails_the_game_and_is_named(player, fault):
    outcome = play_out(player, WOOD, Mode.OFF)
    assert (outcome.ending, outcome.moves) == (Ending.FAILED, [])
    assert outcome.fault.startswith("move 1: ")
    assert fault in outcome.fault


def test_a_system_without_alarms_stops_a_player_that_loops(monkeypatch):
    def looping(_):
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            pass
        ran_out.append(True)

    ran_out, handler = [], signal.getsignal(signal.SIGTERM)
    monkeypatch.delattr(signal, "setitimer", raising=False)
    assert "no answer within 0.01 s" in play_out(limited(looping, 0.01), WOOD, Mode.OFF).fault
    assert (ran_out, signal.getsignal(signal.SIGTERM)) == ([], handler)


def test_ctrl_c_is_no_fault_of_the_player():
    def interrupted(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_out(interrupted, WOOD, Mode.OFF)
